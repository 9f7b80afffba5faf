//! The routes that describe the server and its protocol.

use std::sync::LazyLock;

use axum::{Json, extract::State, http::header, response::IntoResponse};
use shared::protocol::{self, ServerInfo};

use super::AppState;

pub async fn server(State(app): AppState) -> Json<ServerInfo> {
    Json(app.info.clone())
}

pub async fn schema() -> impl IntoResponse {
    static SCHEMA: LazyLock<String> = LazyLock::new(|| protocol::schema().to_string());
    ([(header::CONTENT_TYPE, "application/json")], SCHEMA.as_str())
}
