//! One room's sockets, playing a real game of ingStr.

use anyhow::{Context, Result};
use futures_util::SinkExt;
use serde_json::{Value, json};
use tokio::time::Instant;
use tokio_tungstenite::tungstenite::Message;

use crate::{
    socket::{self, Socket, wait_for},
    spectators::Spectators,
};

const WORDS: usize = 12;

pub struct Game {
    pub room: String,
    pub spectators: Spectators,
    seats: Vec<Socket>,
    _feeds: Vec<Socket>,
    /// Wordless turns before each word, which set the length of the game. An even number under 18.
    idle_turns: usize,
    played: usize,
}

async fn post(http: &reqwest::Client, url: String, body: Value, field: &str) -> Result<String> {
    let made: Value = http.post(url).json(&body).send().await?.error_for_status()?.json().await?;
    Ok(made[field].as_str().context("nothing was made")?.to_owned())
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
        let mut seats = Vec::new();
        let mut feeds = Vec::new();
        for name in ["Ada", "Bo"] {
            let mut token = None;
            if with_players {
                token = Some(post(http, format!("{url}/api/players"), json!({ "name": name }), "token").await?);
                let mut feed = socket::open(url, "feed", token.as_deref()).await?;
                feed.send(Message::text(json!({ "type": "subscribe", "lobby": false, "except": room }).to_string()))
                    .await?;
                feeds.push(feed);
            }
            seats.push(socket::join(url, &room, name, token.as_deref()).await?);
        }
        wait_for(&mut seats[0], "update").await?;
        let spectators = Spectators::open(url, &room, spectators).await?;
        Ok(Self { room, spectators, seats, _feeds: feeds, idle_turns, played: 0 })
    }

    /// All of its sockets at once.
    pub async fn reconnect(&mut self, url: &str) -> Result<()> {
        self.seats.clear();
        let count = std::mem::take(&mut self.spectators).count();
        let (ada, bo, spectators) = tokio::try_join!(
            socket::join(url, &self.room, "Ada", None),
            socket::join(url, &self.room, "Bo", None),
            Spectators::open(url, &self.room, count)
        )?;
        self.seats = vec![ada, bo];
        self.spectators = spectators;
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

    /// Returns once both players have the update. The spectators' delays count from `sent_at`.
    pub async fn play(&mut self, sent_at: Instant) -> Result<()> {
        let (seat, command) = self.next_command();
        let frame = json!({ "type": "command", "id": self.played.to_string(), "command": command });
        self.played += 1;
        self.spectators.expect_move(sent_at);
        self.seats[seat].send(Message::text(frame.to_string())).await?;
        wait_for(&mut self.seats[seat], "update").await?;
        wait_for(&mut self.seats[1 - seat], "update").await
    }

    pub async fn play_to_the_end(&mut self) -> Result<()> {
        while !self.is_over() {
            self.play(Instant::now()).await?;
        }
        self.spectators.take_delays().await.map(drop)
    }
}
