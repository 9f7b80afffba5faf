//! A real server with a folder of its own.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::atomic::{AtomicU64, Ordering},
    time::Duration,
};

use reqwest::{Method, RequestBuilder};
use rustix::process::Signal;
use serde_json::Value;
use tempfile::TempDir;
use tokio::{io::AsyncWriteExt, net::TcpStream};
use tokio_tungstenite::tungstenite::ClientRequestBuilder;

use super::{Client, Nats, Postgres, Program, ingstr, key_of, run, with_timeout};

pub struct Server {
    pub program: Program,
    /// Without a final slash.
    pub url: String,
    builder: ServerBuilder,
    http: reqwest::Client,
}

/// How a server is started.
pub struct ServerBuilder {
    home: TempDir,
    args: Vec<String>,
    env: Vec<(String, String)>,
    /// How far its clock is ahead, which a restart keeps.
    ahead_ms: AtomicU64,
}

impl ServerBuilder {
    pub fn file(self, name: &str, content: impl AsRef<[u8]>) -> Self {
        let path = self.home.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
        self
    }

    pub fn env(mut self, name: &str, value: &str) -> Self {
        self.env.push((name.into(), value.into()));
        self
    }

    pub async fn start(self) -> Server {
        let (program, url) = self.spawn("127.0.0.1:0").await;
        let http = reqwest::Client::builder().no_proxy().tls_certs_only([]).pool_max_idle_per_host(0).build().unwrap();
        Server { program, url, builder: self, http }
    }

    /// The one line with which it refuses to start.
    pub async fn startup_error(&self) -> String {
        let (status, output) = run(self.command("127.0.0.1:0").env("INGSTR_LOG", "off"), "").await;
        assert!(status > 0 && output.lines().count() == 1, "{status}: {output}");
        output
    }

    pub fn home(&self) -> &Path {
        self.home.path()
    }

    fn command(&self, address: &str) -> tokio::process::Command {
        let mut command = ingstr(self.home(), &["serve"]);
        command.arg(format!("--test-clock={}", self.ahead_ms.load(Ordering::Relaxed)));
        command.args(&self.args).env("INGSTR_LISTEN", address).envs(self.env.clone());
        command
    }

    async fn spawn(&self, address: &str) -> (Program, String) {
        let mut program = Program::start(&mut self.command(address));
        let url = program.expect("ingstr is ready at ").await.trim_end_matches('/').to_owned();
        (program, url)
    }
}

impl Server {
    pub fn with(flags: &str) -> ServerBuilder {
        ServerBuilder {
            home: TempDir::new().unwrap(),
            args: flags.split_whitespace().map(String::from).collect(),
            env: Vec::new(),
            ahead_ms: AtomicU64::new(0),
        }
    }

    pub async fn start(flags: &str) -> Self {
        Self::with(flags).start().await
    }

    pub fn address(&self) -> &str {
        self.url.split('/').nth(2).unwrap()
    }

    pub fn home(&self) -> &Path {
        self.builder.home()
    }

    pub fn database(&self) -> PathBuf {
        self.home().join(".local/share/ingstr/ingstr.db")
    }

    pub async fn stop(&mut self, signal: Signal) -> i32 {
        self.program.signal(signal);
        self.program.finish().await.0
    }

    /// On a new port: another test may have taken the old one meanwhile.
    pub async fn resume(&mut self) {
        (self.program, self.url) = self.builder.spawn("127.0.0.1:0").await;
    }

    /// Crashes, and stays down for so many seconds.
    pub async fn be_down_for(&mut self, seconds: u64) {
        self.stop(Signal::KILL).await;
        self.builder.ahead_ms.fetch_add(1000 * seconds, Ordering::Relaxed);
        self.resume().await;
    }

    /// Moves its clock on. What has fallen due follows a moment later.
    pub async fn skip(&self, seconds: u64) {
        self.move_clock(&format!("skip {}", 1000 * seconds)).await;
    }

    /// To a later time, such as `2100-01-01T23:00:00Z`.
    pub async fn set_time(&self, time: &str) {
        self.move_clock(&format!("set {time}")).await;
    }

    async fn move_clock(&self, line: &str) {
        let ahead_ms = self.program.ask(line, "clock ahead by ").await;
        self.builder.ahead_ms.store(ahead_ms.parse().unwrap(), Ordering::Relaxed);
    }

    pub async fn crash_and_resume(&mut self) {
        self.stop(Signal::KILL).await;
        self.resume().await;
    }

    /// What one of the operator's commands prints.
    pub async fn operate(&self, words: &str) -> String {
        run(&mut ingstr(self.home(), &words.split(' ').collect::<Vec<_>>()), "").await.1
    }

    pub fn set_flags(&mut self, flags: &str) {
        self.builder.args = flags.split_whitespace().map(String::from).collect();
    }

    pub fn request(&self, method: Method, path: &str) -> RequestBuilder {
        self.http.request(method, format!("{}{path}", self.url))
    }

    pub async fn answer(request: RequestBuilder) -> (u16, Value) {
        let response = request.send().await.unwrap();
        let (status, text) = (response.status().as_u16(), response.text().await.unwrap());
        (status, serde_json::from_str(&text).unwrap_or(Value::String(text)))
    }

    pub async fn get(&self, path: &str) -> (u16, Value) {
        Self::answer(self.request(Method::GET, path)).await
    }

    pub async fn post(&self, path: &str, body: Value) -> (u16, Value) {
        Self::answer(self.request(Method::POST, path).json(&body)).await
    }

    /// Sends a request as if a proxy had forwarded it from `address`, and reads nothing.
    pub async fn begin_get(&self, address: &str, path: &str) -> TcpStream {
        let mut connection = TcpStream::connect(self.address()).await.unwrap();
        let request = format!("GET {path} HTTP/1.1\r\nhost: localhost\r\nx-forwarded-for: {address}\r\n\r\n");
        connection.write_all(request.as_bytes()).await.unwrap();
        connection
    }

    pub async fn summary(&self, room: &str) -> Value {
        self.post("/api/summaries", serde_json::json!([room])).await.1[0].take()
    }

    /// All of SQLite's files, as text.
    pub fn stored_bytes(&self) -> String {
        self.stored_bytes_in(".local/share/ingstr")
    }

    pub fn stored_bytes_in(&self, folder: &str) -> String {
        let paths = fs::read_dir(self.home().join(folder)).unwrap().map(|file| file.unwrap().path());
        let files = paths.filter(|path| path.is_file()).map(|path| fs::read(path).unwrap());
        files.map(|bytes| String::from_utf8_lossy(&bytes).into_owned()).collect()
    }

    pub async fn try_create(&self, request: &Value) -> (u16, Value) {
        Self::answer(self.request(Method::POST, "/api/rooms").json(request)).await
    }

    pub async fn create(&self, request: Value) -> String {
        let (status, body) = self.try_create(&request).await;
        assert_eq!(status, 201, "{body}");
        body["room"].as_str().unwrap().to_owned()
    }

    /// The day and the letters of a new attempt at the daily puzzle.
    pub async fn daily_puzzle(&self, query: &str) -> (Value, String) {
        let (_, made) = self.post(&format!("/api/daily{query}"), Value::Null).await;
        let client = self.join(made["room"].as_str().unwrap(), "Ada").await;
        (client.last("snapshot")["options"]["daily"]["day"].clone(), super::text(&client.state()["text"]))
    }

    pub async fn snapshot(&self, room: &str) -> Value {
        let (status, body) = self.get(&format!("/api/rooms/{room}")).await;
        assert_eq!(status, 200, "{body}");
        body
    }

    pub async fn metric(&self, name: &str) -> u64 {
        let (_, text) = self.get("/metrics").await;
        text.as_str()
            .unwrap()
            .lines()
            .find_map(|line| line.strip_prefix(&format!("ingstr_{name} "))?.parse().ok())
            .unwrap()
    }

    pub async fn socket(&self, room: &str, role: &str) -> Client {
        Client::connect(format!("{}/ws/{room}/{role}", self.url.replacen("http", "ws", 1))).await
    }

    /// As if a proxy had forwarded it from `address`.
    pub async fn socket_from(&self, address: &str, room: &str, role: &str) -> Client {
        let url = format!("ws://{}/ws/{room}/{role}", self.address());
        Client::connect(ClientRequestBuilder::new(url.parse().unwrap()).with_header("x-forwarded-for", address)).await
    }

    /// Asks for a quick match, and reads nothing.
    pub async fn seek(&self, name: &str) -> Client {
        let mut client = Client::connect(format!("ws://{}/ws/match", self.address())).await;
        client.send(serde_json::json!({ "type": "seek", "game": "ingstr", "name": name, "key": key_of(name) })).await;
        client
    }

    /// The same name gets the same key.
    pub async fn join(&self, room: &str, name: &str) -> Client {
        let mut client = self.socket(room, "play").await;
        client.join(name).await;
        client
    }

    /// Tries until it gets its seat, as a real client does.
    pub async fn rejoin(&self, room: &str, name: &str) -> Client {
        let attempts = async {
            loop {
                let mut client = self.socket(room, "play").await;
                client.send(serde_json::json!({ "type": "join", "name": name, "key": key_of(name) })).await;
                if client.try_next().await.is_some_and(|frame| frame["type"] == "seated")
                    && client.try_next().await.is_some()
                {
                    return client;
                }
                tokio::time::sleep(Duration::from_millis(50)).await;
            }
        };
        with_timeout("a seat", attempts).await
    }

    pub async fn watch(&self, room: &str) -> Client {
        let mut client = self.socket(room, "watch").await;
        assert_eq!(client.next().await["type"], "snapshot");
        client
    }

    /// A room with Ada in seat 0 and Bo in seat 1, with nothing left for either to read.
    pub async fn duel(&self, request: Value) -> (String, Client, Client) {
        let room = self.create(request).await;
        let (mut ada, bo) = (self.join(&room, "Ada").await, self.join(&room, "Bo").await);
        ada.wait_for("update").await;
        (room, ada, bo)
    }

    pub async fn solo(&self, request: Value) -> (String, Client) {
        let room = self.create(super::with(request, serde_json::json!({ "humans": 1 }))).await;
        let ada = self.join(&room, "Ada").await;
        (room, ada)
    }
}

/// What nodes share.
pub struct Cluster {
    pub postgres: Postgres,
    pub nats: Nats,
}

impl Cluster {
    pub async fn start() -> Self {
        Self { postgres: Postgres::start().await, nats: Nats::start().await }
    }

    pub fn flags(&self) -> String {
        format!("--database {} --nats {}", self.postgres.url(), self.nats.url())
    }

    pub async fn node(&self, flags: &str) -> Server {
        Server::start(&format!("{} --rate-limits off {flags}", self.flags())).await
    }
}
