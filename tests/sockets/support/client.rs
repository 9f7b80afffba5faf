//! A socket that checks, on every frame, that no update is missed or repeated.

use std::sync::atomic::{AtomicUsize, Ordering};

use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio_tungstenite::{
    MaybeTlsStream, WebSocketStream, connect_async_with_config,
    tungstenite::{Message, client::IntoClientRequest},
};

use super::with_timeout;

pub struct Client {
    pub socket: WebSocketStream<MaybeTlsStream<TcpStream>>,
    /// Every frame so far.
    pub received: Vec<Value>,
    pub rev: u64,
    pub close_code: Option<u16>,
}

pub fn key_of(name: &str) -> String {
    format!("secret-key-{}", name.bytes().map(|byte| format!("{byte:02x}")).collect::<String>()) + "-0000"
}

impl Client {
    pub async fn connect(request: impl IntoClientRequest + Unpin) -> Self {
        let (socket, _) = connect_async_with_config(request, None, true).await.unwrap();
        Self { socket, received: Vec::new(), rev: 0, close_code: None }
    }

    /// A closed socket shows when it is next read.
    pub async fn send(&mut self, frame: Value) {
        self.socket.send(Message::text(frame.to_string())).await.ok();
    }

    async fn next_text(&mut self) -> Option<Value> {
        loop {
            match self.socket.next().await?.ok()? {
                Message::Text(text) => return Some(serde_json::from_str(&text).unwrap()),
                Message::Close(frame) => self.close_code = frame.map(|frame| frame.code.into()),
                _ => {}
            }
        }
    }

    /// `None` once the socket has closed.
    pub async fn try_next(&mut self) -> Option<Value> {
        let frame = with_timeout("a frame", self.next_text()).await?;
        match frame["type"].as_str().unwrap() {
            "snapshot" => self.rev = frame["rev"].as_u64().unwrap(),
            "update" => {
                self.rev += 1;
                assert_eq!(frame["rev"], self.rev, "a gap or a repeat");
            }
            _ => {}
        }
        self.received.push(frame.clone());
        Some(frame)
    }

    /// Passes over the count of spectators, which comes at a time of its own.
    pub async fn next(&mut self) -> Value {
        loop {
            let frame = self.try_next().await.expect("the socket closed");
            if frame["type"] != "watchers" {
                return frame;
            }
        }
    }

    pub async fn wait_until(&mut self, wanted: impl Fn(&Value) -> bool) -> Value {
        loop {
            let frame = self.next().await;
            if wanted(&frame) {
                return frame;
            }
        }
    }

    pub async fn wait_for(&mut self, kind: &str) -> Value {
        self.wait_until(|frame| frame["type"] == kind).await
    }

    /// The next update with an event of this kind, and that event.
    pub async fn wait_for_event(&mut self, kind: &str) -> Value {
        let find = |frame: &Value| frame["events"].as_array()?.iter().find(|event| event["type"] == kind).cloned();
        find(&self.wait_until(|frame| find(frame).is_some()).await).unwrap()
    }

    pub async fn wait_for_close(&mut self) -> Option<u16> {
        while self.try_next().await.is_some() {}
        self.close_code
    }

    pub fn last(&self, kind: &str) -> &Value {
        self.received.iter().rfind(|frame| frame["type"] == kind).unwrap()
    }

    pub async fn join(&mut self, name: &str) {
        self.send(json!({ "type": "join", "name": name, "key": key_of(name) })).await;
        assert_eq!(self.next().await["type"], "seated", "{:?}", self.received);
        assert_eq!(self.next().await["type"], "snapshot");
    }

    /// "chat" if the line is passed on, or the code of the refusal.
    pub async fn say(&mut self, text: &str) -> String {
        self.send(json!({ "type": "chat", "text": text, "id": "line" })).await;
        let answer = self.wait_until(|frame| frame["text"] == text || frame["id"] == "line").await;
        answer.get("code").unwrap_or(&answer["type"]).as_str().unwrap().to_owned()
    }

    /// Sends a command under a new id, and returns the id.
    pub async fn begin(&mut self, command: Value) -> String {
        static NEXT_ID: AtomicUsize = AtomicUsize::new(0);
        let id = format!("c{}", NEXT_ID.fetch_add(1, Ordering::Relaxed));
        self.send(json!({ "type": "command", "id": id, "command": command })).await;
        id
    }

    pub async fn answer_to(&mut self, id: &str) -> Value {
        self.wait_until(|frame| frame["id"] == id).await
    }

    /// "accepted", or the code of the refusal.
    pub async fn attempt(&mut self, command: Value) -> String {
        let id = self.begin(command).await;
        let answer = self.answer_to(&id).await;
        answer.get("code").unwrap_or(&answer["type"]).as_str().unwrap().to_owned()
    }

    /// Returns the command's update.
    pub async fn play(&mut self, command: Value) -> Value {
        assert_eq!(self.attempt(command.clone()).await, "accepted", "{command}");
        self.last("update").clone()
    }

    /// Whether the dictionary accepts an ingStr string.
    pub async fn claims(&mut self, string: usize) -> bool {
        let update = self.play(super::identify(string)).await;
        update["events"].as_array().unwrap().iter().any(|event| event["type"] == "word_claimed")
    }
}
