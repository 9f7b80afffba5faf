//! The routes by which people find or recover a seat, or erase their name and chat from one.

use axum::{Json, body::Body, extract::State, http::StatusCode};
use shared::protocol::{Erasure, NewPetition, Petition, RoomId, SeatFound, SeatQuery, ServerError};
use tokio::time::timeout;

use super::{ApiResult, AppState, IdPath, hash_key, read_json};
use crate::limits::{Address, SCRUB_TIMEOUT};

pub async fn find(
    State(app): AppState,
    address: Address,
    IdPath(room): IdPath,
    body: Body,
) -> ApiResult<Json<SeatFound>> {
    let key_hash = hash_key(&read_json::<SeatQuery>(body).await?.key)?;
    app.players.check_key(room, &key_hash).await?;
    Ok(Json(SeatFound { seat: app.open_room(room, address).await?.seat_of(key_hash).await? }))
}

pub async fn petition(
    State(app): AppState,
    address: Address,
    IdPath(room): IdPath,
    body: Body,
) -> ApiResult<(StatusCode, Json<Petition>)> {
    app.services.rate_limits.admit_read(address, 1)?;
    let NewPetition { seat, key } = read_json(body).await?;
    let petition = app.open_room(room, address).await?.petition(seat, hash_key(&key)?).await?;
    Ok((StatusCode::ACCEPTED, Json(petition)))
}

/// Goes on into the rematches, whose seats the server gave to the same key. Answers with the rooms done, once nothing
/// of what was erased is left in the database's files.
pub async fn erase(
    State(app): AppState,
    address: Address,
    IdPath(room): IdPath,
    body: Body,
) -> ApiResult<Json<Vec<RoomId>>> {
    app.services.rate_limits.admit_read(address, 1)?;
    let key_hash = hash_key(&read_json::<Erasure>(body).await?.key)?;
    let erase_in = async |room| {
        app.players.check_key(room, &key_hash).await?;
        ApiResult::Ok(app.open_room_for_snapshot(room, address).await?.erase(key_hash.clone()).await?)
    };
    let mut erased = Vec::new();
    let mut next = Some(room);
    while let Some(room) = next {
        next = match erase_in(room).await {
            // The rematch has been deleted, or the key no longer opens it.
            Err(error) if error.refusal.is_final() && !erased.is_empty() => break,
            rematch => rematch?,
        };
        erased.push(room);
    }
    timeout(SCRUB_TIMEOUT, app.services.store.scrub()).await.map_err(|_| ServerError::ErasurePending)??;
    Ok(Json(erased))
}
