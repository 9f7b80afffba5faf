//! The daily puzzle: today's, one attempt at it for each player, their record, and past ones to practise.

use std::sync::Arc;

use axum::{
    Extension, Json, Router,
    body::Body,
    extract::{Path, State, rejection::PathRejection},
    http::{HeaderMap, StatusCode, Uri},
    routing::{get, post},
};
use shared::{
    games::ingstr::daily::{Daily, DailyRecord, PastPuzzle, Puzzle, streaks},
    protocol::{PlayerId, PlayerName, RoomCreated, RoomId, ServerError},
    room::Setup,
    t,
};

use super::daily_puzzles::DailyPuzzles;
use crate::{
    dictionary::Dictionary,
    http::{ApiResult, App, AppState, language_of, read_json_or_default, word_language},
    limits::Address,
    players::check_not_banned,
    rooms::{Entrant, announce_room, draft_room},
    store::{Attempt, Caller, StoreError, today},
};

const DAYS_LISTED: u64 = 60;

type Puzzles = Extension<Arc<DailyPuzzles>>;
type RoomAnswer = ApiResult<(StatusCode, Json<RoomCreated>)>;

pub fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/api/daily", get(todays_puzzle).post(attempt).layer(Extension(Arc::<DailyPuzzles>::default())))
        .route("/api/daily/record", get(record))
        .route("/api/daily/{day}/practice", post(practise))
}

fn dictionary_of<'a>(app: &'a App, uri: &Uri) -> ApiResult<&'a Arc<Dictionary>> {
    Ok(app.services.dictionaries.in_language(word_language(uri)?.as_ref())?)
}

fn with_dictionary(mut setup: Setup, dictionary: &Dictionary) -> Setup {
    setup.dictionary = Some(dictionary.referee().id.clone());
    setup.language = dictionary.language().cloned();
    setup
}

async fn attempt_on(app: &App, player: PlayerId, day: u32, dictionary: &str) -> Result<Option<Attempt>, StoreError> {
    let attempts = app.services.store.attempts(player, day).await?;
    Ok(attempts.into_iter().find(|attempt| attempt.day == day && attempt.dictionary == dictionary))
}

pub async fn has_finished_today(app: &App, player: PlayerId, dictionary: &str) -> Result<bool, StoreError> {
    app.players.count_results_of(player).await?;
    Ok(attempt_on(app, player, today(), dictionary).await?.is_some_and(|attempt| attempt.score.is_some()))
}

async fn todays_puzzle(State(app): AppState, Extension(puzzles): Puzzles, uri: Uri) -> ApiResult<Json<Daily>> {
    let day = today();
    Ok(Json(puzzles.of_day(day, dictionary_of(&app, &uri)?, &app.services).await?.of_day(day)))
}

/// A player gets the same room however often they ask. Anyone else gets a new one, which does not count.
async fn attempt(
    State(app): AppState,
    Extension(puzzles): Puzzles,
    address: Address,
    caller: Option<Caller>,
    uri: Uri,
    headers: HeaderMap,
    body: Body,
) -> RoomAnswer {
    let request = read_json_or_default::<Option<PlayerName>>(body).await?.unwrap_or_default();
    app.services.rate_limits.admit_room(address)?;
    let day = today();
    let dictionary = dictionary_of(&app, &uri)?;
    let setup = with_dictionary(puzzles.of_day(day, dictionary, &app.services).await?.room(day), dictionary);
    let Some(caller) = caller else { return Ok(created(app.rooms.create(setup, address).await?)) };
    check_not_banned(&caller)?;

    let typed = request.name.and_then(|name| app.services.dictionaries.parse_name(&name).ok());
    let name =
        typed.or_else(|| caller.name.parse().ok()).map_or_else(|| t!(language_of(&headers), "guest").parse(), Ok)?;
    let draft =
        draft_room(&app.services, setup, vec![Entrant::reserved(caller.player, name)], None, Some(address)).await?;
    let id = &dictionary.referee().id;
    let attempt = Attempt { day, dictionary: id.clone(), room: Some(draft.summary.room), score: None, is_judged: true };
    match app.services.store.begin_attempt(caller.player, &attempt, &draft).await {
        Ok(()) => Ok(created(announce_room(&app.services, &draft))),
        Err(StoreError::Duplicate) => {
            let earlier = attempt_on(&app, caller.player, day, id).await?.and_then(|attempt| attempt.room);
            Ok((StatusCode::OK, Json(RoomCreated { room: earlier.ok_or(ServerError::NoSuchRoom)? })))
        }
        Err(error) => Err(error.into()),
    }
}

fn created(room: RoomId) -> (StatusCode, Json<RoomCreated>) {
    (StatusCode::CREATED, Json(RoomCreated { room }))
}

/// It draws no puzzle, so today is among its days only once somebody has asked for that.
async fn record(State(app): AppState, caller: Option<Caller>, uri: Uri) -> ApiResult<Json<DailyRecord>> {
    let store = &app.services.store;
    let today = today();
    let dictionary = &dictionary_of(&app, &uri)?.referee().id;
    let puzzles: Vec<(u32, Puzzle)> = store.latest_puzzles(dictionary, DAYS_LISTED).await?;
    let mut attempts = Vec::new();
    let mut finished_days = Vec::new();
    if let Some(Caller { player, .. }) = caller {
        app.players.count_results_of(player).await?;
        attempts = store.attempts(player, puzzles.last().map_or(today, |&(day, _)| day)).await?;
        finished_days = store.finished_days(player).await?;
    }
    let past = |(day, puzzle): (u32, Puzzle)| {
        let attempt = attempts.iter().find(|attempt| attempt.day == day && attempt.dictionary == *dictionary);
        PastPuzzle {
            puzzle: puzzle.of_day(day),
            room: attempt.and_then(|attempt| attempt.room),
            score: attempt.and_then(|attempt| attempt.score),
        }
    };
    let (streak, best_streak) = streaks(&finished_days, today);
    let scores = store.daily_scores(today, dictionary).await?;
    Ok(Json(DailyRecord { today, streak, best_streak, scores, days: puzzles.into_iter().map(past).collect() }))
}

async fn practise(
    State(app): AppState,
    address: Address,
    caller: Option<Caller>,
    day: Result<Path<u32>, PathRejection>,
    uri: Uri,
) -> RoomAnswer {
    let Path(day) = day?;
    app.services.rate_limits.admit_room(address)?;
    let dictionary = dictionary_of(&app, &uri)?;
    let id = &dictionary.referee().id;
    let puzzle: Puzzle = app.services.store.puzzle(day, id).await?.ok_or(ServerError::NotFound)?;
    let is_allowed = match caller {
        _ if day < today() => true,
        Some(caller) => has_finished_today(&app, caller.player, id).await?,
        None => false,
    };
    if !is_allowed {
        return Err(ServerError::DailyUnplayed.into());
    }
    Ok(created(app.rooms.create(with_dictionary(puzzle.practice_room(), dictionary), address).await?))
}
