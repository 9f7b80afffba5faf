//! `/healthz` and `/metrics`.

use axum::{
    extract::State,
    http::{HeaderMap, header},
    response::IntoResponse,
};
use sha2::{Digest, Sha256};
use shared::protocol::ServerError;

use super::{ApiError, AppState};

pub async fn health(State(app): AppState) -> Result<&'static str, ApiError> {
    app.services.check_health().await?;
    Ok("ok\n")
}

pub async fn metrics(State(app): AppState, headers: HeaderMap) -> Result<impl IntoResponse, ApiError> {
    let given = headers.get(header::AUTHORIZATION).and_then(|value| value.as_bytes().strip_prefix(b"Bearer "));
    // Hashes are compared, so the time taken says nothing of the token.
    if app.metrics_token.as_ref().is_some_and(|token| given.map(Sha256::digest) != Some(Sha256::digest(token))) {
        return Err(ServerError::Unauthorized.into());
    }
    let content_type = "application/openmetrics-text; version=1.0.0; charset=utf-8";
    Ok(([(header::CONTENT_TYPE, content_type)], app.services.metrics.render()))
}
