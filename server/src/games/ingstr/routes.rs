//! The routes of hints, reviews and the daily puzzle.

use std::sync::Arc;

use axum::{
    Extension, Json, Router,
    body::Body,
    extract::{Path, State, rejection::PathRejection},
    http::{HeaderMap, StatusCode},
    routing::{get, post},
};
use shared::{
    games::ingstr::{
        analysis::Hint,
        daily::{Daily, DailyRecord},
    },
    ids::RoomId,
    protocol::{PlayerName, RoomCreated},
    t,
};

use super::{
    analysis,
    daily::{AttemptRoom, DailyPuzzles},
};
use crate::{
    dictionary::Dictionary,
    http::{ApiResult, App, AppState, IdPath, JsonText, Params, WordLanguage, language_of, read_json_or_default},
    players::queries::Caller,
    support::limits::Address,
};

type Puzzles = Extension<Arc<DailyPuzzles>>;
type RoomAnswer = ApiResult<(StatusCode, Json<RoomCreated>)>;

pub fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/api/rooms/{room}/hint", get(hint))
        .route("/api/rooms/{room}/review", get(review))
        .route("/api/rooms/{room}/review/{turn}/practice", post(practise_turn))
        .route("/api/daily", get(todays_puzzle).post(attempt))
        .route("/api/daily/record", get(record))
        .route("/api/daily/{day}/practice", post(practise_day))
}

fn created(room: RoomId) -> (StatusCode, Json<RoomCreated>) {
    (StatusCode::CREATED, Json(RoomCreated { room }))
}

fn dictionary_of<'a>(app: &'a App, language: &WordLanguage) -> ApiResult<&'a Arc<Dictionary>> {
    Ok(app.dictionaries.in_language(language.tag()?.as_ref())?)
}

async fn hint(State(app): AppState, address: Address, IdPath(room): IdPath) -> ApiResult<Json<Hint>> {
    Ok(Json(analysis::hint(&app, room, address).await?))
}

async fn review(
    State(app): AppState,
    Extension(puzzles): Puzzles,
    address: Address,
    caller: Option<Caller>,
    IdPath(room): IdPath,
) -> ApiResult<JsonText> {
    let (review, _) = analysis::review(&app, &puzzles, room, caller.map(|caller| caller.player), address).await?;
    Ok(JsonText::of(&review))
}

async fn practise_turn(
    State(app): AppState,
    Extension(puzzles): Puzzles,
    address: Address,
    caller: Option<Caller>,
    path: Result<Path<(String, usize)>, PathRejection>,
) -> RoomAnswer {
    let Path((room, turn)) = path?;
    app.rate_limits.admit_room(address)?;
    let (review, setup) =
        analysis::review(&app, &puzzles, room.parse()?, caller.map(|caller| caller.player), address).await?;
    Ok(created(analysis::practise(&app, &review, &setup, turn, address).await?))
}

async fn todays_puzzle(
    State(app): AppState,
    Extension(puzzles): Puzzles,
    Params(language): Params<WordLanguage>,
) -> ApiResult<Json<Daily>> {
    Ok(Json(puzzles.today(&app, dictionary_of(&app, &language)?).await?))
}

async fn attempt(
    State(app): AppState,
    Extension(puzzles): Puzzles,
    address: Address,
    caller: Option<Caller>,
    Params(language): Params<WordLanguage>,
    headers: HeaderMap,
    body: Body,
) -> RoomAnswer {
    let request = read_json_or_default::<Option<PlayerName>>(body).await?.unwrap_or_default();
    app.rate_limits.admit_room(address)?;
    let dictionary = dictionary_of(&app, &language)?;
    let Some(caller) = caller else { return Ok(created(puzzles.anonymous_attempt(&app, dictionary, address).await?)) };

    let typed = request.name.and_then(|name| app.dictionaries.parse_name(&name).ok());
    let name = match typed.or_else(|| caller.name.parse().ok()) {
        Some(name) => name,
        None => t!(language_of(&headers), "guest").parse()?,
    };
    Ok(match puzzles.attempt(&app, dictionary, &caller, name, address).await? {
        AttemptRoom::New(room) => created(room),
        AttemptRoom::Earlier(room) => (StatusCode::OK, Json(RoomCreated { room })),
    })
}

async fn record(
    State(app): AppState,
    Extension(puzzles): Puzzles,
    caller: Option<Caller>,
    Params(language): Params<WordLanguage>,
) -> ApiResult<Json<DailyRecord>> {
    let dictionary = &dictionary_of(&app, &language)?.referee().id;
    Ok(Json(puzzles.record(&app, dictionary, caller.map(|caller| caller.player)).await?))
}

async fn practise_day(
    State(app): AppState,
    Extension(puzzles): Puzzles,
    address: Address,
    caller: Option<Caller>,
    day: Result<Path<u32>, PathRejection>,
    Params(language): Params<WordLanguage>,
) -> RoomAnswer {
    let Path(day) = day?;
    app.rate_limits.admit_room(address)?;
    let player = caller.map(|caller| caller.player);
    Ok(created(puzzles.practise(&app, dictionary_of(&app, &language)?, day, player, address).await?))
}
