//! The routes by which people find or recover a seat, erase their name and chat from one, or report one.

use axum::{Json, body::Body, extract::State, http::StatusCode};
use shared::{
    engine::Petition,
    ids::RoomId,
    protocol::{Erasure, NewPetition, SeatFound, SeatQuery},
};

use super::{
    app::AppState,
    error::ApiResult,
    request::{IdPath, read_json},
};
use crate::{
    players::{hash_key, queries::Caller},
    support::limits::Address,
};

pub async fn find(
    State(app): AppState,
    address: Address,
    IdPath(room): IdPath,
    body: Body,
) -> ApiResult<Json<SeatFound>> {
    let SeatQuery { key } = read_json(body).await?;
    Ok(Json(SeatFound { seat: app.players.find_seat(room, &key, address).await? }))
}

pub async fn petition(
    State(app): AppState,
    address: Address,
    IdPath(room): IdPath,
    body: Body,
) -> ApiResult<(StatusCode, Json<Petition>)> {
    app.rate_limits.admit_read(address, 1)?;
    let NewPetition { seat, key } = read_json(body).await?;
    let petition = app.rooms.open_for(room, address).await?.petition(seat, hash_key(&key)?).await?;
    Ok((StatusCode::ACCEPTED, Json(petition)))
}

pub async fn erase(
    State(app): AppState,
    address: Address,
    IdPath(room): IdPath,
    body: Body,
) -> ApiResult<Json<Vec<RoomId>>> {
    app.rate_limits.admit_read(address, 1)?;
    let Erasure { key } = read_json(body).await?;
    Ok(Json(app.players.erase_with_key(room, &key, address).await?))
}

pub async fn report(
    State(app): AppState,
    address: Address,
    caller: Caller,
    IdPath(room): IdPath,
    body: Body,
) -> ApiResult<StatusCode> {
    app.players.report(caller.player, room, read_json(body).await?, address).await?;
    Ok(StatusCode::CREATED)
}
