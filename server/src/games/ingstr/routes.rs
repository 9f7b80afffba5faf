//! The routes of hints and reviews.

use std::sync::Arc;

use axum::{
    Extension, Json, Router,
    extract::{Path, State, rejection::PathRejection},
    http::StatusCode,
    routing::{get, post},
};
use shared::{games::ingstr::analysis::Hint, protocol::RoomCreated};

use super::analysis;
use crate::{
    db::Db,
    http::{ApiResult, App, AppState, IdPath, JsonText},
    support::limits::Address,
};

type RoomAnswer = ApiResult<(StatusCode, Json<RoomCreated>)>;

pub fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/api/rooms/{room}/hint", get(hint))
        .route("/api/rooms/{room}/review", get(review))
        .route("/api/rooms/{room}/review/{turn}/practice", post(practise_turn))
}

async fn hint(State(app): AppState, address: Address, IdPath(room): IdPath) -> ApiResult<Json<Hint>> {
    Ok(Json(analysis::hint(&app, room, address).await?))
}

async fn review(
    State(app): AppState,
    Extension(db): Extension<Db>,
    address: Address,
    IdPath(room): IdPath,
) -> ApiResult<JsonText> {
    let (review, _) = analysis::review(&app, &db, room, address).await?;
    Ok(JsonText::of(&review))
}

async fn practise_turn(
    State(app): AppState,
    Extension(db): Extension<Db>,
    address: Address,
    path: Result<Path<(String, usize)>, PathRejection>,
) -> RoomAnswer {
    let Path((room, turn)) = path?;
    app.rate_limits.admit_room(address)?;
    let (review, setup) = analysis::review(&app, &db, room.parse()?, address).await?;
    let room = analysis::practise(&app, &review, &setup, turn, address).await?;
    Ok((StatusCode::CREATED, Json(RoomCreated { room })))
}
