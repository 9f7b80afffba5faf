//! One room's sockets, playing a real game of ingStr.

use std::time::Duration;

use anyhow::{Context, Result, bail};
use futures_util::{SinkExt, StreamExt, future::try_join_all};
use serde_json::{Value, json};
use tokio::{net::TcpStream, time::timeout};
use tokio_tungstenite::{
    MaybeTlsStream, WebSocketStream, connect_async_with_config,
    tungstenite::{ClientRequestBuilder, Message, protocol::WebSocketConfig},
};

use crate::support::key_of;

/// Nothing is waited for longer than this, so every scenario ends.
const TIMEOUT: Duration = Duration::from_secs(30);
const WORDS: usize = 12;

type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

pub struct Game {
    pub room: String,
    /// The two players, and then the spectators.
    sockets: Vec<Socket>,
    _feeds: Vec<Socket>,
    /// Wordless turns before each word, which set the length of the game. An even number under 18.
    idle_turns: usize,
    played: usize,
}

async fn wait_for(socket: &mut Socket, kind: &str) -> Result<()> {
    let opening = format!(r#"{{"type":"{kind}""#);
    loop {
        match timeout(TIMEOUT, socket.next()).await?.context("a socket closed")?? {
            Message::Text(text) if text.starts_with(&opening) => return Ok(()),
            Message::Text(text) if text.starts_with(r#"{"type":"refused""#) => bail!("{text}"),
            _ => {}
        }
    }
}

async fn open_socket(url: &str, path: &str, token: Option<&str>) -> Result<Socket> {
    let mut request = ClientRequestBuilder::new(format!("{}/ws/{path}", url.replacen("http", "ws", 1)).parse()?);
    if let Some(token) = token {
        request = request.with_header("authorization", format!("Bearer {token}"));
    }
    let config = WebSocketConfig::default().read_buffer_size(2048);
    Ok(timeout(TIMEOUT, connect_async_with_config(request, Some(config), true)).await??.0)
}

async fn post(http: &reqwest::Client, url: String, body: Value, field: &str) -> Result<String> {
    let made: Value = http.post(url).json(&body).send().await?.error_for_status()?.json().await?;
    Ok(made[field].as_str().context("nothing was made")?.to_owned())
}

async fn connect(url: &str, room: &str, name: Option<&str>, token: Option<&str>) -> Result<Socket> {
    let mut socket =
        open_socket(url, &format!("{room}/{}", if name.is_some() { "play" } else { "watch" }), token).await?;
    if let Some(name) = name {
        socket.send(Message::text(json!({ "type": "join", "name": name, "key": key_of(name) }).to_string())).await?;
    }
    wait_for(&mut socket, "snapshot").await?;
    Ok(socket)
}

impl Game {
    pub async fn open(http: &reqwest::Client, url: &str, spectators: usize, idle_turns: usize) -> Result<Self> {
        Self::open_with(http, url, spectators, idle_turns, false).await
    }

    pub async fn open_with(
        http: &reqwest::Client,
        url: &str,
        spectators: usize,
        idle_turns: usize,
        with_players: bool,
    ) -> Result<Self> {
        let request =
            json!({ "game": "ingstr", "first": 0, "public": true, "options": { "field": ["XTACX".repeat(WORDS)] } });
        let room = post(http, format!("{url}/api/rooms"), request, "room").await?;
        let (mut sockets, mut feeds) = (Vec::new(), Vec::new());
        for name in ["Ada", "Bo"] {
            let mut token = None;
            if with_players {
                token = Some(post(http, format!("{url}/api/players"), json!({ "name": name }), "token").await?);
                let mut feed = open_socket(url, "feed", token.as_deref()).await?;
                feed.send(Message::text(json!({ "type": "subscribe", "lobby": false, "except": room }).to_string()))
                    .await?;
                feeds.push(feed);
            }
            sockets.push(connect(url, &room, Some(name), token.as_deref()).await?);
        }
        wait_for(&mut sockets[0], "update").await?;
        for _ in 0..spectators {
            sockets.push(connect(url, &room, None, None).await?);
        }
        Ok(Self { room, sockets, _feeds: feeds, idle_turns, played: 0 })
    }

    /// All of its sockets at once.
    pub async fn reconnect(&mut self, url: &str) -> Result<()> {
        let count = std::mem::take(&mut self.sockets).len();
        self.sockets =
            try_join_all((0..count).map(|place| connect(url, &self.room, ["Ada", "Bo"].get(place).copied(), None)))
                .await?;
        Ok(())
    }

    pub fn is_over(&self) -> bool {
        self.played == WORDS * 3 * (self.idle_turns + 1) + 2
    }

    /// The next command and its seat: flips that cancel out, then a cut, a flip and a claim of CAT; at last, `end`.
    fn next_command(&self) -> (usize, Value) {
        let round = 3 * (self.idle_turns + 1);
        let (word, step) = (self.played / round, self.played % round);
        let command = match round - step {
            _ if word == WORDS => return (step, json!({ "type": "end" })),
            3 => json!({ "type": "substring", "string": 0, "low": 2 * word + 1, "high": 2 * word + 3 }),
            2 => json!({ "type": "reverse", "string": 1 }),
            1 => json!({ "type": "identify", "string": 1 }),
            _ => json!({ "type": "reverse", "string": 0 }),
        };
        (self.played / 3 % 2, command)
    }

    /// Returns once every socket has the update.
    pub async fn play(&mut self) -> Result<()> {
        let (seat, command) = self.next_command();
        let frame = json!({ "type": "command", "id": self.played.to_string(), "command": command });
        self.played += 1;
        self.sockets[seat].send(Message::text(frame.to_string())).await?;
        wait_for(&mut self.sockets[seat], "update").await?;
        for (_, socket) in self.sockets.iter_mut().enumerate().filter(|&(place, _)| place != seat) {
            wait_for(socket, "update").await?;
        }
        Ok(())
    }
}
