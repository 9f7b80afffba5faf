//! The routes of the path and of the daily puzzle.

use std::sync::Arc;

use axum::{
    Extension, Json, Router,
    body::Body,
    extract::{Path, State, rejection::PathRejection},
    http::{HeaderMap, StatusCode},
    routing::{get, post},
};
use shared::{
    games::puzzle::{
        daily::{DailyInfo, DailyRecord},
        levels::LevelList,
    },
    ids::RoomId,
    protocol::{PlayerName, RoomCreated},
    t,
};

use super::{
    daily::{AttemptRoom, DailyPuzzles, DayRequest},
    levels,
};
use crate::{
    db::Db,
    http::{ApiResult, App, AppState, Params, Today, WordLanguage, language_of, read_json_or_default},
    players::queries::Caller,
    support::limits::Address,
};

type Puzzles = Extension<Arc<DailyPuzzles>>;
type RoomAnswer = ApiResult<(StatusCode, Json<RoomCreated>)>;

pub fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/api/levels", get(list_levels))
        .route("/api/daily", get(todays_puzzle).post(attempt))
        .route("/api/daily/record", get(record))
        .route("/api/daily/{day}/practice", post(practise))
}

fn created(room: RoomId) -> (StatusCode, Json<RoomCreated>) {
    (StatusCode::CREATED, Json(RoomCreated { room }))
}

fn day_request<'a>(app: &'a App, language: &WordLanguage, day: u32, client: Address) -> ApiResult<DayRequest<'a>> {
    Ok(DayRequest { dictionary: app.dictionaries.in_language(language.tag()?.as_ref())?, day, client })
}

async fn list_levels(
    State(app): AppState,
    Extension(db): Extension<Db>,
    caller: Option<Caller>,
    Params(language): Params<WordLanguage>,
) -> ApiResult<Json<LevelList>> {
    let dictionary = app.dictionaries.in_language(language.tag()?.as_ref())?;
    Ok(Json(levels::progress(&db, &app.players, caller.map(|caller| caller.player), dictionary.language()).await?))
}

async fn todays_puzzle(
    State(app): AppState,
    Extension(puzzles): Puzzles,
    address: Address,
    Params(language): Params<WordLanguage>,
    Today(today): Today,
) -> ApiResult<Json<DailyInfo>> {
    Ok(Json(puzzles.info(&app, day_request(&app, &language, today, address)?).await?))
}

#[expect(clippy::too_many_arguments, reason = "they are axum's extractors")]
async fn attempt(
    State(app): AppState,
    Extension(puzzles): Puzzles,
    address: Address,
    caller: Option<Caller>,
    Params(language): Params<WordLanguage>,
    Today(today): Today,
    headers: HeaderMap,
    body: Body,
) -> RoomAnswer {
    let PlayerName { name } = read_json_or_default::<Option<PlayerName>>(body).await?.unwrap_or_default();
    app.rate_limits.admit_room(address)?;
    let request = day_request(&app, &language, today, address)?;
    let Some(caller) = caller else { return Ok(created(puzzles.anonymous_attempt(&app, request).await?)) };
    let typed = name.and_then(|name| app.dictionaries.parse_name(&name).ok());
    let name = match typed.or_else(|| caller.name.parse().ok()) {
        Some(name) => name,
        None => t!(language_of(&headers), "guest").parse()?,
    };
    Ok(match puzzles.attempt(&app, request, &caller, name).await? {
        AttemptRoom::New(room) => created(room),
        AttemptRoom::Earlier(room) => (StatusCode::OK, Json(RoomCreated { room })),
    })
}

async fn record(
    State(app): AppState,
    Extension(puzzles): Puzzles,
    address: Address,
    caller: Option<Caller>,
    Params(language): Params<WordLanguage>,
    Today(today): Today,
) -> ApiResult<Json<DailyRecord>> {
    let request = day_request(&app, &language, today, address)?;
    Ok(Json(puzzles.record(&app, request, caller.map(|caller| caller.player)).await?))
}

async fn practise(
    State(app): AppState,
    Extension(puzzles): Puzzles,
    address: Address,
    caller: Option<Caller>,
    day: Result<Path<u32>, PathRejection>,
    Params(language): Params<WordLanguage>,
) -> RoomAnswer {
    let Path(day) = day?;
    app.rate_limits.admit_room(address)?;
    let request = day_request(&app, &language, day, address)?;
    Ok(created(puzzles.practise(&app, request, caller.map(|caller| caller.player)).await?))
}
