//! The routes by which people find games, and look after their own seats.

use axum::{
    Json,
    body::Body,
    extract::State,
    http::{StatusCode, Uri, header},
    response::IntoResponse,
};
use qrcode::{QrCode, render::svg};
use shared::protocol::{Erasure, Lobby, NewPetition, Petition, RoomId, ServerError, Summary};

use super::{ApiResult, AppState, RoomPath, hash_key, read_json};
use crate::limits::Address;

const LONGEST_LINK: usize = 300;

pub async fn lobby(State(app): AppState) -> ApiResult<Json<Lobby>> {
    Ok(Json(app.services.lobby.as_ref().ok_or(ServerError::LobbyOff)?.view()))
}

/// Rooms that are gone or damaged are left out.
pub async fn summaries(State(app): AppState, address: Address, body: Body) -> ApiResult<Json<Vec<Summary>>> {
    app.rate_limits.admit_read(address)?;
    let rooms: Vec<RoomId> = read_json(body).await?;
    if rooms.len() > Summary::MOST_AT_ONCE {
        return Err(
            ServerError::BadRequest { detail: format!("at most {} rooms at once", Summary::MOST_AT_ONCE) }.into()
        );
    }
    let mut summaries = Vec::new();
    for id in rooms {
        match app.rooms.peek(id, || app.rate_limits.admit_read(address)).await {
            Ok(room) => summaries.push(Summary::of(id, room)),
            Err(refusal) if refusal.is_final() => {}
            Err(refusal) => return Err(refusal.into()),
        }
    }
    Ok(Json(summaries))
}

pub async fn petition(
    State(app): AppState,
    address: Address,
    RoomPath(room): RoomPath,
    body: Body,
) -> ApiResult<(StatusCode, Json<Petition>)> {
    app.rate_limits.admit_read(address)?;
    let NewPetition { seat, key } = read_json(body).await?;
    Ok((StatusCode::ACCEPTED, Json(app.rooms.open(room).await?.petition(seat, hash_key(&key)?).await?)))
}

/// Goes on into the rematches, whose seats the server gave to the same key. Answers with the rooms done.
pub async fn erase(
    State(app): AppState,
    address: Address,
    RoomPath(room): RoomPath,
    body: Body,
) -> ApiResult<Json<Vec<RoomId>>> {
    app.rate_limits.admit_read(address)?;
    let key_hash = hash_key(&read_json::<Erasure>(body).await?.key)?;
    let (mut next, mut erased) = (Some(room), Vec::new());
    while let Some(room) = next {
        next = match async { app.rooms.open(room).await?.erase(key_hash.clone()).await }.await {
            Err(refusal) if refusal.is_final() && !erased.is_empty() => break,
            next => next?,
        };
        erased.push(room);
    }
    Ok(Json(erased))
}

/// Only the page knows the address at which others reach it, so that comes as the query: `?https://example.org`.
pub async fn qr_code(RoomPath(room): RoomPath, uri: Uri) -> ApiResult<impl IntoResponse> {
    let home = uri.query().filter(|home| home.starts_with("http") && home.len() <= LONGEST_LINK);
    let code = home.and_then(|home| QrCode::new(format!("{home}/r/{room}")).ok());
    let code = code.ok_or(ServerError::BadRequest { detail: "the query is the home page's address".into() })?;
    Ok(([(header::CONTENT_TYPE, "image/svg+xml")], code.render::<svg::Color<'_>>().build()))
}
