//! The routes that list rooms.

use axum::{Json, body::Body, extract::State};
use shared::{ids::RoomId, protocol::Lobby, refusal::ServerError, room::Summary};

use super::{app::AppState, error::ApiResult, request::read_json};
use crate::support::limits::{Address, SUMMARIES_PER_REQUEST};

pub async fn lobby(State(app): AppState) -> ApiResult<Json<Lobby>> {
    Ok(Json(app.rooms.lobby().ok_or(ServerError::LobbyOff)?.view()))
}

pub async fn summaries(State(app): AppState, address: Address, body: Body) -> ApiResult<Json<Vec<Summary>>> {
    let rooms: Vec<RoomId> = read_json(body).await?;
    if rooms.len() > Summary::MOST_AT_ONCE {
        return Err(
            ServerError::BadRequest { detail: format!("at most {} rooms at once", Summary::MOST_AT_ONCE) }.into()
        );
    }
    app.rate_limits.admit_request(address, rooms.len() / SUMMARIES_PER_REQUEST)?;
    Ok(Json(app.rooms.summaries(&rooms, address).await?))
}
