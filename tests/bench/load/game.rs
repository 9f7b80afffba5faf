//! One room's sockets, playing a real game of ingStr.

use std::time::Duration;

use anyhow::{Context, Result, bail};
use futures_util::{SinkExt, StreamExt, future::try_join_all};
use serde_json::{Value, json};
use tokio::{net::TcpStream, time::timeout};
use tokio_tungstenite::{
    MaybeTlsStream, WebSocketStream, connect_async_with_config,
    tungstenite::{Message, protocol::WebSocketConfig},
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

async fn connect(url: &str, room: &str, name: Option<&str>) -> Result<Socket> {
    let url = format!("{}/ws/{room}/{}", url.replacen("http", "ws", 1), if name.is_some() { "play" } else { "watch" });
    let config = WebSocketConfig::default().read_buffer_size(2048);
    let (mut socket, _) = timeout(TIMEOUT, connect_async_with_config(url, Some(config), true)).await??;
    if let Some(name) = name {
        socket.send(Message::text(json!({ "type": "join", "name": name, "key": key_of(name) }).to_string())).await?;
    }
    wait_for(&mut socket, "snapshot").await?;
    Ok(socket)
}

impl Game {
    pub async fn open(http: &reqwest::Client, url: &str, spectators: usize, idle_turns: usize) -> Result<Self> {
        let request =
            json!({ "game": "ingstr", "first": 0, "public": true, "options": { "field": ["XTACX".repeat(WORDS)] } });
        let made: Value =
            http.post(format!("{url}/api/rooms")).json(&request).send().await?.error_for_status()?.json().await?;
        let room = made["room"].as_str().context("no room was made")?.to_owned();
        let mut sockets = vec![connect(url, &room, Some("Ada")).await?, connect(url, &room, Some("Bo")).await?];
        wait_for(&mut sockets[0], "update").await?;
        for _ in 0..spectators {
            sockets.push(connect(url, &room, None).await?);
        }
        Ok(Self { room, sockets, idle_turns, played: 0 })
    }

    /// All of its sockets at once.
    pub async fn reconnect(&mut self, url: &str) -> Result<()> {
        let count = std::mem::take(&mut self.sockets).len();
        self.sockets =
            try_join_all((0..count).map(|place| connect(url, &self.room, ["Ada", "Bo"].get(place).copied()))).await?;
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
