//! ingStr's hints and reviews.

use std::sync::Arc;

use axum::{
    Json, Router,
    extract::{Path, State, rejection::PathRejection},
    http::StatusCode,
    routing::{get, post},
};
use shared::{
    games::{
        Library,
        ingstr::{
            MoveError, Options,
            analysis::{Hint, Review},
            daily::{Daily, Puzzle},
        },
    },
    protocol::{Phase, Refusal, RoomCreated, RoomId, ServerError},
    room::{RoomError, Setup},
};

use super::daily_routes::has_finished_today;
use crate::{
    http::{ApiResult, App, AppState, IdPath, JsonText},
    limits::Address,
    store::{Caller, today},
};

pub fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/api/rooms/{room}/hint", get(hint))
        .route("/api/rooms/{room}/review", get(review))
        .route("/api/rooms/{room}/review/{turn}/practice", post(practise))
}

async fn hint(State(app): AppState, address: Address, IdPath(room): IdPath) -> ApiResult<Json<Hint>> {
    let handle = app.open_room_for_snapshot(room, address).await?;
    let room = handle.snapshot().await?;
    if !Options::is_practice(&room.setup) {
        return Err(Refusal::from(MoveError::OnlyInPractice).into());
    }
    let no_turn = Refusal::from(if room.phase == Phase::Over { RoomError::GameOver } else { RoomError::NotStarted });
    let dictionary = app.services.dictionaries.for_searches(&handle.setup().await?);
    let hint = app.services.search_pool.run(Some(address), move || Hint::of(&room, &dictionary.vocabulary())).await?;
    Ok(Json(hint.ok_or(no_turn)?))
}

async fn review(
    State(app): AppState,
    address: Address,
    caller: Option<Caller>,
    IdPath(room): IdPath,
) -> ApiResult<JsonText> {
    Ok(JsonText::of(&read_review(&app, address, caller, room).await?.0))
}

/// A room for one turn of the review, counted from 0. The server makes it, since only it knows the room's own words.
async fn practise(
    State(app): AppState,
    address: Address,
    caller: Option<Caller>,
    path: Result<Path<(String, usize)>, PathRejection>,
) -> ApiResult<(StatusCode, Json<RoomCreated>)> {
    let Path((room, turn)) = path?;
    app.services.rate_limits.admit_room(address)?;
    let (review, setup) = read_review(&app, address, caller, room.parse()?).await?;
    let turn = review.turns.into_iter().nth(turn).ok_or(ServerError::NotFound)?;
    let services = Arc::clone(&app.services);
    let set_up = move || services.dictionaries.set_up(turn.retry(&setup), &Library::default());
    let setup = app.services.request_pool.run(Some(address), set_up).await??;
    Ok((StatusCode::CREATED, Json(RoomCreated { room: app.rooms.create(setup, address).await? })))
}

/// With the room's setup, own words and all.
async fn read_review(app: &App, address: Address, caller: Option<Caller>, room: RoomId) -> ApiResult<(Review, Setup)> {
    // A replay's setup has no own words, and a review of a sprint would give its answers away.
    let setup = app.services.store.setup(room).await?.ok_or(ServerError::NoSuchRoom)?;
    if let Some(event) = &setup.event
        && app.events.is_running_sprint(event).await?
    {
        return Err(ServerError::RoundRunning.into());
    }
    let dictionary = app.services.dictionaries.for_searches(&setup);
    let reviewing = app.with_replay(room, address, move |game| {
        let daily = Options::of(&game.start.setup).ok_or(RoomError::WrongGame)?.daily;
        if game.at(game.updates.len()).phase != Phase::Over {
            return Err(Refusal::from(ServerError::NotOver));
        }
        Ok((Review::of(&game, &dictionary.vocabulary()), daily.zip(game.start.setup.dictionary)))
    });
    let (mut review, daily) = reviewing.await??;
    if let Some((Daily { day, .. }, dictionary)) = daily {
        if day == today() && !may_see_solution(app, caller, room, &dictionary).await? {
            return Err(ServerError::DailyUnplayed.into());
        }
        review.solution = app.services.store.puzzle::<Puzzle>(day, &dictionary).await?.map(|puzzle| puzzle.solution);
    }
    Ok((review, setup))
}

/// Today's solution is for those who have finished an attempt. Someone who has no player can show that only by the link
/// to a room that has none either.
async fn may_see_solution(app: &App, caller: Option<Caller>, room: RoomId, dictionary: &str) -> ApiResult<bool> {
    let records = app.services.store.seat_records(room).await?;
    let Some(Caller { player, .. }) = caller else { return Ok(records.is_empty()) };
    Ok(records.iter().any(|record| record.player == player) || has_finished_today(app, player, dictionary).await?)
}
