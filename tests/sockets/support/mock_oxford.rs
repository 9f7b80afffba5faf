//! A loopback imitation of the Oxford Dictionaries API. A test answers each call by hand, or leaves it hanging.

use std::future::IntoFuture;

use axum::{
    Router,
    extract::Request,
    http::{HeaderMap, StatusCode},
    response::{IntoResponse, Response},
};
use serde_json::{Value, json};
use tokio::{
    net::TcpListener,
    sync::{mpsc, oneshot},
};

use super::{Server, server::ServerBuilder, with_timeout};

pub struct MockOxford {
    pub url: String,
    calls: mpsc::UnboundedReceiver<Call>,
}

pub struct Call {
    pub uri: String,
    pub headers: HeaderMap,
    reply: oneshot::Sender<Response>,
}

pub struct Reply;

impl MockOxford {
    pub const APP_ID: &str = "id-7c1f0e";
    pub const APP_KEY: &str = "key-95ab3d";

    pub async fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url = format!("http://{}/api/v2", listener.local_addr().unwrap());
        let (sender, calls) = mpsc::unbounded_channel();
        let forward = async move |request: Request| {
            let (reply, response) = oneshot::channel();
            sender.send(Call { uri: request.uri().to_string(), headers: request.headers().clone(), reply }).ok();
            response.await.unwrap_or_else(|_| StatusCode::BAD_GATEWAY.into_response())
        };
        tokio::spawn(axum::serve(listener, Router::new().fallback(forward)).into_future());
        Self { url, calls }
    }

    /// Look-ups never time out unless `flags` says so.
    pub fn referee(&self, flags: &str) -> ServerBuilder {
        let builder = Server::with(&format!("--dictionary oxford --oxford-url {} {flags}", self.url));
        builder
            .env("INGSTR_OXFORD_TIMEOUT", "1h")
            .env("OXFORD_APP_ID", Self::APP_ID)
            .env("OXFORD_APP_KEY", Self::APP_KEY)
    }

    pub async fn call(&mut self) -> Call {
        with_timeout("a call to the dictionary", self.calls.recv()).await.unwrap()
    }

    pub fn has_no_call(&self) -> bool {
        self.calls.is_empty()
    }
}

impl Call {
    pub fn answer(self, response: impl IntoResponse) {
        self.reply.send(response.into_response()).ok();
    }
}

impl Reply {
    pub fn readings(readings: Value) -> Response {
        axum::Json(json!({ "results": [{ "word": "cat", "lexicalEntries": readings }] })).into_response()
    }

    pub fn word() -> Response {
        let entries = json!([{ "senses": [{ "definitions": ["a small furry animal"] }, {}] }]);
        Self::readings(json!([{ "lexicalCategory": { "id": "noun", "text": "Noun" }, "entries": entries }]))
    }

    pub fn status(status: u16) -> Response {
        (StatusCode::from_u16(status).unwrap(), axum::Json(json!({ "error": "as the status says" }))).into_response()
    }
}
