//! The routes that make a room and read it.

use axum::{
    Json,
    body::Body,
    extract::{Path, State, rejection::PathRejection},
    http::{HeaderMap, StatusCode},
    response::IntoResponse,
};
use shared::{
    letters,
    protocol::{Definition, NewRoom, Replay, RoomCreated, ServerError, ServerInfo, ServerMessage},
    room::Setup,
};

use super::{ApiResult, AppState, RoomPath, language_of, read_json};
use crate::limits::Address;

pub async fn server(State(app): AppState) -> Json<ServerInfo> {
    Json(app.info.clone())
}

pub async fn create_room(State(app): AppState, address: Address, body: Body) -> ApiResult<impl IntoResponse> {
    let setup = Setup::new(read_json::<NewRoom>(body).await?, &app.library)?;
    if let Some(name) = setup.dictionary.as_ref().filter(|id| app.services.dictionaries.get(id).is_none()) {
        return Err(ServerError::NoSuchDictionary { name: letters::quote(name) }.into());
    }
    app.rate_limits.admit_room(address)?;
    Ok((StatusCode::CREATED, Json(RoomCreated { room: app.rooms.create(setup).await? })))
}

pub async fn snapshot(State(app): AppState, RoomPath(room): RoomPath) -> ApiResult<Json<ServerMessage>> {
    Ok(Json(ServerMessage::Snapshot(Box::new(app.rooms.open(room).await?.snapshot().await?))))
}

pub async fn replay(State(app): AppState, address: Address, RoomPath(room): RoomPath) -> ApiResult<Json<Replay>> {
    Ok(Json(app.rooms.replay(room, || app.rate_limits.admit_read(address)).await?))
}

pub async fn transcript(
    State(app): AppState,
    address: Address,
    RoomPath(room): RoomPath,
    headers: HeaderMap,
) -> ApiResult<String> {
    Ok(app.rooms.replay(room, || app.rate_limits.admit_read(address)).await?.transcript(language_of(&headers)))
}

pub async fn schema() -> Json<serde_json::Value> {
    Json(shared::protocol::schema())
}

/// While the game lasts, only for words already won in it, so that it cannot be used to try a string first.
pub async fn definition(
    State(app): AppState,
    address: Address,
    path: Result<Path<(String, String)>, PathRejection>,
) -> ApiResult<Json<Definition>> {
    let Path((room, word)) = path?;
    app.rate_limits.admit_read(address)?;
    let word = letters::fold(&word);
    let dictionary = app.rooms.open(room.parse()?).await?.dictionary_of_claimed(word.clone()).await?;
    Ok(Json(app.services.dictionaries.define(dictionary.as_deref(), word).await?))
}
