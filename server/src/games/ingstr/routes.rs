//! ingStr's hints, reviews and daily puzzle.

use std::sync::Arc;

use axum::{
    Extension, Json, Router,
    extract::State,
    http::{StatusCode, Uri},
    routing::get,
};
use shared::{
    games::ingstr::{
        MoveError, Options,
        analysis::{Hint, Review},
        daily::{Daily, Puzzle},
    },
    protocol::{Phase, Refusal, RoomCreated, ServerError},
    room::RoomError,
};

use super::daily::DailyPuzzles;
use crate::{
    http::{ApiResult, App, AppState, JsonText, RoomPath, word_language},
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
    let room = app.open_room_for_snapshot(room, address).await?.snapshot().await?;
    if !Options::is_practice(&room.setup) {
        return Err(Refusal::from(MoveError::OnlyInPractice).into());
    }
    let no_turn = Refusal::from(if room.phase == Phase::Over { RoomError::GameOver } else { RoomError::NotStarted });
    let dictionary = app.services.dictionaries.for_searches(&room.setup);
    let hint = app.services.search_pool.run(Some(address), move || Hint::of(&room, dictionary.vocabulary())).await?;
    Ok(Json(hint.ok_or(no_turn)?))
}

async fn review(State(app): AppState, address: Address, RoomPath(room): RoomPath) -> ApiResult<JsonText> {
    let services = Arc::clone(&app.services);
    let reviewing = app.with_replay(room, address, move |game| {
        let daily = Options::of(&game.start.setup).ok_or(RoomError::WrongGame)?.daily;
        if game.at(game.updates.len()).phase != Phase::Over {
            return Err(Refusal::from(ServerError::NotOver));
        }
        let dictionary = services.dictionaries.for_searches(&game.start.setup);
        Ok((Review::of(&game, dictionary.vocabulary()), daily.zip(game.start.setup.dictionary)))
    });
    let (mut review, daily) = reviewing.await??;
    if let Some((Daily { day, .. }, dictionary)) = daily {
        review.solution = app.services.store.puzzle::<Puzzle>(day, &dictionary).await?.map(|puzzle| puzzle.solution);
    }
    Ok(JsonText::of(&review))
}

async fn todays_puzzle(State(app): AppState, Extension(puzzles): Puzzles, uri: Uri) -> ApiResult<Json<Daily>> {
    let day = today();
    let dictionary = app.services.dictionaries.in_language(word_language(&uri)?.as_ref())?;
    Ok(Json(puzzles.of_day(day, dictionary, &app.services).await?.of_day(day)))
}

async fn attempt_daily(
    State(app): AppState,
    Extension(puzzles): Puzzles,
    address: Address,
    uri: Uri,
) -> ApiResult<(StatusCode, Json<RoomCreated>)> {
    app.rate_limits.admit_room(address)?;
    let day = today();
    let dictionary = app.services.dictionaries.in_language(word_language(&uri)?.as_ref())?;
    let mut setup = puzzles.of_day(day, dictionary, &app.services).await?.room(day);
    setup.dictionary = Some(dictionary.referee().id.clone());
    setup.language = dictionary.language().cloned();
    Ok((StatusCode::CREATED, Json(RoomCreated { room: app.rooms.create(setup, address).await? })))
}
