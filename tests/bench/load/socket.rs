//! A bare WebSocket client that parses nothing, so that one core can hold thousands.

use std::time::Duration;

use anyhow::{Context, Result, bail};
use futures_util::{SinkExt, StreamExt};
use serde_json::json;
use tokio::{net::TcpStream, time::timeout};
use tokio_tungstenite::{
    MaybeTlsStream, WebSocketStream, connect_async_with_config,
    tungstenite::{ClientRequestBuilder, Message, protocol::WebSocketConfig},
};

use crate::support::key_of;

/// Nothing is waited for longer than this, so every scenario ends.
pub const TIMEOUT: Duration = Duration::from_secs(30);

pub type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

pub async fn open(url: &str, path: &str, token: Option<&str>) -> Result<Socket> {
    let mut request = ClientRequestBuilder::new(format!("{}/ws/{path}", url.replacen("http", "ws", 1)).parse()?);
    if let Some(token) = token {
        request = request.with_header("authorization", format!("Bearer {token}"));
    }
    let config = WebSocketConfig::default().read_buffer_size(2048);
    Ok(timeout(TIMEOUT, connect_async_with_config(request, Some(config), true)).await??.0)
}

pub async fn join(url: &str, room: &str, name: &str, token: Option<&str>) -> Result<Socket> {
    let mut socket = open(url, &format!("{room}/play"), token).await?;
    socket.send(Message::text(json!({ "type": "join", "name": name, "key": key_of(name) }).to_string())).await?;
    wait_for(&mut socket, "snapshot").await?;
    Ok(socket)
}

pub async fn wait_for(socket: &mut Socket, kind: &str) -> Result<()> {
    timeout(TIMEOUT, read_until(socket, kind)).await?
}

/// With no time limit.
pub async fn read_until(socket: &mut Socket, kind: &str) -> Result<()> {
    let opening = format!(r#"{{"type":"{kind}""#);
    loop {
        match socket.next().await.context("a socket closed")?? {
            Message::Text(text) if text.starts_with(&opening) => return Ok(()),
            Message::Text(text) if text.starts_with(r#"{"type":"refused""#) => bail!("{text}"),
            _ => {}
        }
    }
}
