//! The routes that list rooms.

use axum::{Json, body::Body, extract::State};
use shared::protocol::{Lobby, RoomId, ServerError, Summary};

use super::{ApiResult, AppState, read_json};
use crate::limits::{Address, SUMMARIES_PER_REQUEST};

pub async fn lobby(State(app): AppState) -> ApiResult<Json<Lobby>> {
    Ok(Json(app.services.lobby.as_ref().ok_or(ServerError::LobbyOff)?.view()))
}

pub async fn summaries(State(app): AppState, address: Address, body: Body) -> ApiResult<Json<Vec<Summary>>> {
    let rooms: Vec<RoomId> = read_json(body).await?;
    if rooms.len() > Summary::MOST_AT_ONCE {
        return Err(
            ServerError::BadRequest { detail: format!("at most {} rooms at once", Summary::MOST_AT_ONCE) }.into()
        );
    }
    app.services.rate_limits.admit_request(address, rooms.len() / SUMMARIES_PER_REQUEST)?;
    Ok(Json(app.rooms.summaries(&rooms, address).await?))
}
