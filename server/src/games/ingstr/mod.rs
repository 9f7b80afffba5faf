//! ingStr's hints, reviews and daily puzzle.

mod daily;

use std::sync::Arc;

use axum::{Extension, Json, Router, extract::State, http::StatusCode, routing::get};
use daily::DailyPuzzles;
use shared::{
    games::ingstr::{
        MoveError, Options,
        analysis::{Hint, Review},
        daily::{Daily, Puzzle},
    },
    protocol::{Phase, Refusal, RoomCreated, ServerError},
    room::RoomError,
};

use crate::{
    http::{ApiResult, App, AppState, RoomPath},
    limits::Address,
    store::today,
};

type Puzzles = Extension<Arc<DailyPuzzles>>;

pub fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/api/rooms/{room}/hint", get(hint))
        .route("/api/rooms/{room}/review", get(review))
        .route("/api/daily", get(todays_puzzle).post(attempt_daily).layer(Extension(Arc::<DailyPuzzles>::default())))
}

async fn hint(State(app): AppState, address: Address, RoomPath(room): RoomPath) -> ApiResult<Json<Hint>> {
    app.rate_limits.admit_read(address)?;
    let room = app.rooms.open(room).await?.snapshot().await?;
    if !Options::is_practice(&room.setup) {
        return Err(Refusal::from(MoveError::OnlyInPractice).into());
    }
    let no_turn = Refusal::from(if room.phase == Phase::Over { RoomError::GameOver } else { RoomError::NotStarted });
    let dictionary = app.services.dictionaries.for_searches(room.setup.dictionary.as_deref());
    Ok(Json(app.services.searches.run(move || Hint::of(&room, dictionary.vocabulary())).await?.ok_or(no_turn)?))
}

async fn review(State(app): AppState, address: Address, RoomPath(room): RoomPath) -> ApiResult<Json<Review>> {
    let game = app.rooms.replay(room, || app.rate_limits.admit_read(address)).await?;
    let daily = Options::of(&game.start.setup).ok_or(Refusal::from(RoomError::WrongGame))?.daily;
    if game.at(game.updates.len()).phase != Phase::Over {
        return Err(ServerError::NotOver.into());
    }
    let dictionary = app.services.dictionaries.for_searches(game.start.setup.dictionary.as_deref());
    let mut review = app.services.searches.run(move || Review::of(&game, dictionary.vocabulary())).await?;
    if let Some(Daily { day, .. }) = daily {
        review.solution =
            app.services.store.puzzle::<Puzzle>(day).await.map_err(ServerError::from)?.map(|puzzle| puzzle.solution);
    }
    Ok(Json(review))
}

async fn todays_puzzle(State(app): AppState, Extension(puzzles): Puzzles) -> ApiResult<Json<Daily>> {
    let day = today();
    Ok(Json(puzzles.of_day(day, &app.services).await?.of_day(day)))
}

async fn attempt_daily(
    State(app): AppState,
    Extension(puzzles): Puzzles,
    address: Address,
) -> ApiResult<(StatusCode, Json<RoomCreated>)> {
    app.rate_limits.admit_room(address)?;
    let day = today();
    let setup = puzzles.of_day(day, &app.services).await?.room(day);
    Ok((StatusCode::CREATED, Json(RoomCreated { room: app.rooms.create(setup).await? })))
}
