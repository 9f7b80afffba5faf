//! The JSON routes.

use axum::{
    Json,
    body::{Body, Bytes, HttpBody, to_bytes},
    extract::{Path, State, rejection::PathRejection},
    http::{HeaderMap, StatusCode},
    response::IntoResponse,
};
use serde::de::DeserializeOwned;
use shared::{
    games::interplayer::Listing,
    letters,
    protocol::{Definition, Fault, NewRoom, Replay, RoomCreated, ServerInfo, ServerMessage},
    room::Setup,
};

use super::{Answer, AppState, RoomPath, language_of};
use crate::limits::{Address, LARGEST_BODY, REQUEST_TIMEOUT};

pub async fn server(State(app): AppState) -> Json<ServerInfo> {
    Json(app.info.clone())
}

pub async fn stages(State(app): AppState) -> Json<Vec<Listing>> {
    Json(app.library.campaign.stages().iter().map(|stage| stage.listing.clone()).collect())
}

pub async fn create_room(State(app): AppState, address: Address, body: Body) -> Answer<impl IntoResponse> {
    let setup = Setup::new(read_json::<NewRoom>(body).await?, &app.library)?;
    if let Some(name) = setup.dictionary.as_ref().filter(|id| app.services.dictionaries.get(id).is_none()) {
        return Err(Fault::NoSuchDictionary { name: letters::quote(name) }.into());
    }
    app.gate.admit_room(address)?;
    Ok((StatusCode::CREATED, Json(RoomCreated { room: app.rooms.create(setup).await? })))
}

pub async fn snapshot(State(app): AppState, RoomPath(room): RoomPath) -> Answer<Json<ServerMessage>> {
    Ok(Json(ServerMessage::Snapshot(Box::new(app.rooms.open(room).await?.snapshot().await?))))
}

pub async fn replay(State(app): AppState, address: Address, RoomPath(room): RoomPath) -> Answer<Json<Replay>> {
    app.gate.admit_enquiry(address)?;
    Ok(Json(app.rooms.replay(room, || app.gate.admit_enquiry(address)).await?))
}

pub async fn transcript(
    State(app): AppState,
    address: Address,
    RoomPath(room): RoomPath,
    headers: HeaderMap,
) -> Answer<String> {
    app.gate.admit_enquiry(address)?;
    Ok(app.rooms.replay(room, || app.gate.admit_enquiry(address)).await?.transcript(language_of(&headers)))
}

pub async fn schema() -> Json<serde_json::Value> {
    Json(shared::protocol::schema())
}

/// While the game lasts, only for words already won in it, so that it cannot be used to try a string first.
pub async fn definition(
    State(app): AppState,
    address: Address,
    path: Result<Path<(String, String)>, PathRejection>,
) -> Answer<Json<Definition>> {
    let Path((room, word)) = path?;
    app.gate.admit_enquiry(address)?;
    let word = letters::fold(&word);
    let dictionary = app.rooms.open(room.parse()?).await?.dictionary_of_claimed(word.clone()).await?;
    Ok(Json(app.services.dictionaries.define(dictionary.as_deref(), word).await?))
}

/// Whatever its `Content-Type`, so that a bare `curl -d` works.
pub(super) async fn read_json<T: DeserializeOwned>(body: Body) -> Result<T, Fault> {
    serde_json::from_slice(&read_body(body).await?)
        .map_err(|error| Fault::BadRequest { detail: letters::quote(&error.to_string()) })
}

async fn read_body(body: Body) -> Result<Bytes, Fault> {
    let too_large = Fault::TooLarge { bytes: LARGEST_BODY };
    if body.size_hint().lower() > LARGEST_BODY as u64 {
        return Err(too_large);
    }
    let read = tokio::time::timeout(REQUEST_TIMEOUT, to_bytes(body, LARGEST_BODY)).await;
    read.map_err(|_| Fault::BadRequest { detail: "the body did not arrive in time".into() })?.map_err(|_| too_large)
}
