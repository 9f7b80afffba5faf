//! The routes that make a room and read it.

use std::sync::Arc;

use axum::{
    Json,
    body::Body,
    extract::{Path, State, rejection::PathRejection},
    http::{HeaderMap, StatusCode, Uri, header},
    response::{IntoResponse, Response},
};
use serde::Serialize;
use shared::{
    language::Language,
    letters,
    pages::Page,
    protocol::{Definition, NewRoom, Role, RoomCreated, RoomId, ServerMessage, Snapshot},
};

use super::{ApiResult, App, AppState, IdPath, language_of, qr, request::WordListBody};
use crate::{
    limits::{Address, EVENTS_PER_UNIT},
    store::Caller,
};

/// JSON that has been encoded already, so that the work can be done on a pool.
pub struct JsonText(String);

impl JsonText {
    pub fn of(value: &impl Serialize) -> Self {
        Self(serde_json::to_string(value).expect("responses have only string keys"))
    }
}

impl IntoResponse for JsonText {
    fn into_response(self) -> Response {
        ([(header::CONTENT_TYPE, "application/json")], self.0).into_response()
    }
}

pub async fn create(
    State(app): AppState,
    address: Address,
    caller: ApiResult<Caller>,
    body: Body,
) -> ApiResult<impl IntoResponse> {
    let body = WordListBody::read(&app, address, body).await?;
    // A long request is counted before it is checked, since checking its words is the costly part.
    app.services.rate_limits.admit_rooms(address, body.cost())?;
    let request: NewRoom = body.parse(&app).await?;
    let stage = request.options.as_ref().and_then(|options| options.get("stage")?.as_str());
    let library = app.stages.library_with(Vec::from_iter(stage)).await?;
    let services = Arc::clone(&app.services);
    let mut setup = body.run(&app, move || services.dictionaries.set_up(request, &library)).await??;
    if let (Ok(caller), Some(stage)) = (caller, setup.stage())
        && app.stages.is_in_sprint(caller.player, &stage).await?
    {
        setup.hide_hint();
    }
    app.services.rate_limits.admit_room(address)?;
    Ok((StatusCode::CREATED, Json(RoomCreated { room: app.rooms.create(setup, address).await? })))
}

pub async fn snapshot(
    State(app): AppState,
    address: Address,
    caller: ApiResult<Caller>,
    IdPath(room): IdPath,
) -> ApiResult<JsonText> {
    let mut snapshot = app.open_room_for_snapshot(room, address).await?.snapshot().await?;
    if !is_insider(&app, room, &snapshot, caller.ok()).await {
        snapshot = snapshot.for_outsider();
    }
    let is_long = snapshot.history.len() >= EVENTS_PER_UNIT;
    let encode = move || JsonText::of(&ServerMessage::Snapshot(Box::new(snapshot)));
    Ok(if is_long { app.services.replay_pool.run(Some(address), encode).await? } else { encode() })
}

/// Whether the caller has a seat in the room, or is a host of its group.
async fn is_insider(app: &App, room: RoomId, snapshot: &Snapshot, caller: Option<Caller>) -> bool {
    let Some(Caller { player, .. }) = caller else { return false };
    if let Some(event) = snapshot.setup.event
        && app.groups.role_of(event.group, player).await == Ok(Role::Host)
    {
        return true;
    }
    let records = app.services.store.seat_records(room).await.unwrap_or_default();
    let Some(record) = records.iter().find(|record| record.player == player && record.seat.is_some()) else {
        return false;
    };
    // A seat that is not their own lasts only as long as the key that they came by.
    record.is_owner || app.players.check_key(room, &record.key_hash).await.is_ok()
}

pub async fn replay(State(app): AppState, address: Address, IdPath(room): IdPath) -> ApiResult<JsonText> {
    app.with_replay(room, address, |replay| JsonText::of(&replay)).await
}

pub async fn transcript(
    State(app): AppState,
    address: Address,
    IdPath(room): IdPath,
    uri: Uri,
    headers: HeaderMap,
) -> ApiResult<String> {
    let language = uri.query().and_then(Language::from_tag).unwrap_or_else(|| language_of(&headers));
    app.with_replay(room, address, move |replay| replay.transcript(language)).await
}

/// While the game lasts, only for words already won in it, so that it cannot be used to try a string first.
pub async fn definition(
    State(app): AppState,
    address: Address,
    path: Result<Path<(String, String)>, PathRejection>,
) -> ApiResult<Json<Definition>> {
    let Path((room, word)) = path?;
    app.services.rate_limits.admit_read(address, 1)?;
    let word = letters::fold(&word);
    let dictionary = app.open_room(room.parse()?, address).await?.dictionary_for(word.clone()).await?;
    Ok(Json(app.services.dictionaries.define(dictionary.as_deref(), word, address).await?))
}

pub async fn qr_code(State(app): AppState, address: Address, IdPath(room): IdPath, uri: Uri) -> ApiResult<Response> {
    qr::of_link(&app, address, format!("{}{}", qr::home_in(&uri)?, Page::Room(room).path())).await
}
