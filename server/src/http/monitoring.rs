//! `/healthz` and `/metrics`.

use std::net::SocketAddr;

use axum::{
    extract::{ConnectInfo, State},
    http::{HeaderMap, header},
    response::IntoResponse,
};
use headers::{HeaderMapExt, Host};
use sha2::{Digest, Sha256};
use shared::{links, refusal::ServerError};

use super::{app::AppState, error::ApiError};

pub async fn health(State(app): AppState) -> Result<&'static str, ApiError> {
    app.rooms.check_health().await?;
    Ok("ok\n")
}

/// With a token set, a loopback connection needs it too: a proxy that adds no header looks like one.
pub async fn metrics(
    State(app): AppState,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    headers: HeaderMap,
) -> Result<impl IntoResponse, ApiError> {
    let given = headers.get(header::AUTHORIZATION).and_then(|value| value.as_bytes().strip_prefix(b"Bearer "));
    let is_allowed = match &app.metrics_token {
        // Hashes are compared, so the time taken says nothing of the token.
        Some(token) => given.map(Sha256::digest) == Some(Sha256::digest(token)),
        None => is_direct_on_loopback(peer, &headers),
    };
    if !is_allowed {
        return Err(ServerError::Unauthorized.into());
    }
    let content_type = "application/openmetrics-text; version=1.0.0; charset=utf-8";
    Ok(([(header::CONTENT_TYPE, content_type)], app.metrics.render()))
}

/// A proxy on this machine connects on loopback too, but adds a header of its own or passes on the public `Host`.
fn is_direct_on_loopback(peer: SocketAddr, headers: &HeaderMap) -> bool {
    let is_from_proxy =
        |name: &str| name.starts_with("x-forwarded-") || ["forwarded", "x-real-ip", "via"].contains(&name);
    peer.ip().to_canonical().is_loopback()
        && headers.typed_get::<Host>().is_none_or(|host| links::is_loopback(host.hostname()))
        && !headers.keys().any(|name| is_from_proxy(name.as_str()))
}
