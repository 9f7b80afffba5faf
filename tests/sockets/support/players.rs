//! Requests and sockets that carry a player's token.

use reqwest::Method;
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::ClientRequestBuilder;

use super::{Client, Server, bare, word};

/// A player on one device.
#[derive(Clone)]
pub struct Player {
    pub id: String,
    pub name: String,
    pub token: String,
}

pub fn rated_chain() -> Value {
    json!({ "game": "chain", "turn_seconds": 600, "first": 0, "rated": true })
}

impl Player {
    pub fn of(name: &str, answer: &Value) -> Self {
        let text = |field: &str| answer[field].as_str().unwrap_or_else(|| panic!("{answer}")).to_owned();
        Self { id: text("player"), name: name.to_owned(), token: text("token") }
    }
}

impl Server {
    pub async fn player(&self, name: &str) -> Player {
        Player::of(name, &self.post("/api/players", json!({ "name": name })).await.1)
    }

    pub async fn players<const N: usize>(&self, names: [&str; N]) -> [Player; N] {
        let players = futures_util::future::join_all(names.map(|name| self.player(name))).await;
        players.try_into().ok().unwrap()
    }

    /// `route` is a method and what follows `/api/`, such as `POST me/link`.
    pub async fn call(&self, player: &Player, route: &str, body: Value) -> (u16, Value) {
        let (method, path) = route.split_once(' ').unwrap();
        let request = self.request(Method::from_bytes(method.as_bytes()).unwrap(), &format!("/api/{path}"));
        let request = if body.is_null() { request } else { request.json(&body) };
        Self::answer(request.bearer_auth(&player.token)).await
    }

    /// The answer to a request that must succeed.
    pub async fn ok(&self, player: &Player, route: &str, body: Value) -> Value {
        let (status, answer) = self.call(player, route, body).await;
        assert!(status < 300, "{route}: {status} {answer}");
        answer
    }

    pub async fn read(&self, player: &Player, path: &str) -> Value {
        self.ok(player, &format!("GET {path}"), Value::Null).await
    }

    /// The same player, on a further device.
    pub async fn add_device(&self, player: &Player) -> Player {
        let code = self.ok(player, "POST me/link", Value::Null).await["code"].take();
        Player::of(&player.name, &self.post("/api/players/sign-in", json!({ "code": code })).await.1)
    }

    /// `path` is what follows `/ws/`.
    pub async fn socket_with(&self, path: &str, headers: &[(&str, &str)]) -> Client {
        let url = format!("{}/ws/{path}", self.url.replacen("http", "ws", 1));
        let mut request = ClientRequestBuilder::new(url.parse().unwrap());
        for (name, value) in headers {
            request = request.with_header(*name, *value);
        }
        Client::connect(request).await
    }

    pub async fn socket_as(&self, player: &Player, path: &str) -> Client {
        self.socket_with(path, &[("authorization", &format!("Bearer {}", player.token))]).await
    }

    /// Sends `join` with a key that was never used before, and reads the first answer.
    pub async fn try_sit(&self, player: &Player, room: &str) -> (Client, Value) {
        self.try_key(Some(player), room, &format!("{:032x}", rand::random::<u128>())).await
    }

    pub async fn try_key(&self, player: Option<&Player>, room: &str, key: &str) -> (Client, Value) {
        let mut client = match player {
            Some(player) => self.socket_as(player, &format!("{room}/play")).await,
            None => self.socket(room, "play").await,
        };
        let name = player.map_or("Nobody", |player| &player.name);
        client.send(json!({ "type": "join", "name": name, "key": key })).await;
        let answer = client.next().await;
        (client, answer)
    }

    /// Signs `present`'s device in as `player`, asking for a merge. Returns the answer.
    pub async fn merge(&self, present: &Player, player: &Player) -> Value {
        let code = self.ok(player, "POST me/link", Value::Null).await["code"].take();
        self.call(present, "POST players/sign-in", json!({ "code": code })).await.1
    }

    pub async fn sit(&self, player: &Player, room: &str) -> Client {
        let (mut client, answer) = self.try_sit(player, room).await;
        assert_eq!(answer["type"], "seated", "{answer}");
        client.wait_for("snapshot").await;
        client
    }

    /// A chain in which both have played a word, and that the first is to go on with.
    pub async fn begin_chain(&self, request: Value, players: [&Player; 2]) -> (String, [Client; 2]) {
        let room = self.create(request).await;
        let mut clients = [self.sit(players[0], &room).await, self.sit(players[1], &room).await];
        clients[0].play(word("cat")).await;
        clients[1].play(word("tiger")).await;
        (room, clients)
    }

    /// A whole game of chain.
    pub async fn beat(&self, request: Value, winner: &Player, loser: &Player) -> String {
        let (room, [_winner, mut loser]) = self.begin_chain(request, [winner, loser]).await;
        loser.play(bare("resign")).await;
        room
    }
}
