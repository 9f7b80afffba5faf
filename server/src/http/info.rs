//! The routes that describe the server, its protocol and word lists.

use std::sync::LazyLock;

use axum::{
    Json,
    extract::{Path, State, rejection::PathRejection},
    http::header,
    response::IntoResponse,
};
use shared::{letters, protocol, protocol::ServerInfo, refusal::ServerError};

use super::{app::AppState, error::ApiResult};
use crate::support::limits::Address;

pub async fn server(State(app): AppState) -> Json<ServerInfo> {
    Json(app.info.clone())
}

pub async fn schema() -> impl IntoResponse {
    static SCHEMA: LazyLock<String> = LazyLock::new(|| protocol::schema().to_string());
    ([(header::CONTENT_TYPE, "application/json")], SCHEMA.as_str())
}

pub async fn words(
    State(app): AppState,
    address: Address,
    id: Result<Path<String>, PathRejection>,
) -> ApiResult<impl IntoResponse> {
    let Path(id) = id?;
    let unknown = || ServerError::NoSuchDictionary { name: letters::quote(&id) };
    let dictionary = app.dictionaries.get(&id).ok_or_else(unknown)?.clone();
    let text = app.pools.replays.run(Some(address), move || dictionary.public_text()).await?;
    Ok(([(header::CONTENT_TYPE, "text/plain; charset=utf-8")], text.ok_or(ServerError::NotFound)?))
}
