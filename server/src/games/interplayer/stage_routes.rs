//! Listing, publishing, searching and helping with stages.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use axum::{
    Json, Router,
    body::Body,
    extract::{Path, State, rejection::PathRejection},
    http::StatusCode,
    response::IntoResponse,
    routing::{get, post},
};
use shared::{
    games::interplayer::{
        HelpRequest, Listing, MoveError, OwnStage, PlayableStage, Route, SearchReport, StageError, StageFile,
        StageHelp, StageInfo, StagePublished,
        search::{SearchOutcome, shortest_route_until},
    },
    language::Language,
    protocol::{Refusal, ServerError, StageId},
};

use crate::{
    http::{ApiResult, App, AppState, IdPath, read_body, read_json_or_default},
    limits::Address,
    players::check_not_banned,
    store::Caller,
    text_file,
};

/// Each takes about 250 bytes.
const SEARCHED_POSITIONS: usize = 100_000;
const SEARCH_TIME: Duration = Duration::from_secs(1);
/// In reads, for the rate limit.
const SEARCH_COST: usize = 10;

type StagePath = Result<Path<String>, PathRejection>;

pub fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/api/stages", get(listings).post(publish))
        .route("/api/stage-search", post(search))
        .route("/api/stages/{stage}", get(info).delete(withdraw))
        .route("/api/stages/{stage}/help", post(help))
        .route("/api/me/stages", get(own))
}

async fn listings(State(app): AppState) -> Json<Vec<Listing>> {
    Json(app.stages.library().campaign.stages().iter().map(|stage| stage.listing.clone()).collect())
}

async fn info(State(app): AppState, caller: Option<Caller>, path: StagePath) -> ApiResult<Json<StageInfo>> {
    let mut stage = app.stages.get(&path?.0).await?.stage;
    let mut clear = None;
    if let Some(Caller { player, .. }) = caller {
        app.players.count_results_of(player).await?;
        clear = app.services.store.stage_clears(player).await?.remove(&stage.listing.id);
        if app.stages.is_in_sprint(player, &stage.listing.id).await? {
            stage.hide_hint();
        }
    }
    Ok(Json(StageInfo { stage: Arc::new(stage), clear }))
}

async fn own(State(app): AppState, caller: Caller) -> ApiResult<Json<Vec<OwnStage>>> {
    Ok(Json(app.services.store.stages_of(caller.player).await?))
}

fn refuse(mistake: &StageError) -> Refusal {
    MoveError::BadStage { mistake: mistake.to_string() }.into()
}

/// Replays the file's route, if it has one.
async fn read_stage(app: &App, address: Address, body: Body) -> ApiResult<PlayableStage> {
    let bytes = read_body(body, StageFile::LARGEST).await?;
    let parse = move || {
        let (text, _) =
            text_file::decode(&bytes).map_err(|error| MoveError::BadStage { mistake: error.to_string() })?;
        PlayableStage::parse("new", &text, Language::ENGLISH).map_err(|mistakes| refuse(&mistakes[0]))
    };
    Ok(app.services.replay_pool.run(Some(address), parse).await??)
}

async fn publish(
    State(app): AppState,
    address: Address,
    caller: Option<Caller>,
    body: Body,
) -> ApiResult<impl IntoResponse> {
    if let Some(caller) = &caller {
        check_not_banned(caller)?;
    }
    app.services.rate_limits.admit_read(address, 1)?;
    let file = read_stage(&app, address, body).await?.solved(Language::ENGLISH).map_err(|mistake| refuse(&mistake))?;
    app.services.rate_limits.admit_stage(address)?;
    let stage = app.stages.publish(file, caller.map(|caller| caller.player), address.origin()).await?;
    Ok((StatusCode::CREATED, Json(StagePublished { stage })))
}

/// Rooms have their own copy, so their games go on.
async fn withdraw(State(app): AppState, caller: Caller, IdPath(id): IdPath<StageId>) -> ApiResult<StatusCode> {
    if !app.services.store.delete_stage(id, Some(caller.player)).await? {
        return Err(ServerError::NotFound.into());
    }
    Ok(StatusCode::NO_CONTENT)
}

async fn search(State(app): AppState, address: Address, body: Body) -> ApiResult<Json<SearchReport>> {
    app.services.rate_limits.admit_read(address, SEARCH_COST)?;
    let PlayableStage { stage, route } = read_stage(&app, address, body).await?;
    let shorter_than = route.and_then(Result::ok).map_or(Route::LONGEST + 1, |route| route.steps().len());
    let search = move || {
        let deadline = Instant::now() + SEARCH_TIME;
        shortest_route_until(&stage, shorter_than, &|positions| {
            positions >= SEARCHED_POSITIONS || Instant::now() >= deadline
        })
    };
    Ok(Json(match app.services.replay_pool.run(Some(address), search).await? {
        SearchOutcome::Route(route) => SearchReport { route: Some(route), ruled_out: None },
        SearchOutcome::None => SearchReport { route: None, ruled_out: None },
        SearchOutcome::NoneUpTo(steps) => SearchReport { route: None, ruled_out: Some(steps) },
    }))
}

/// Tells of the author's program, and never of their route.
async fn help(State(app): AppState, caller: Caller, path: StagePath, body: Body) -> ApiResult<Json<StageHelp>> {
    let StageFile { stage, route: solution } = app.stages.get(&path?.0).await?;
    let HelpRequest { route } = read_json_or_default(body).await?;
    let store = &app.services.store;
    if app.stages.is_in_sprint(caller.player, &stage.listing.id).await? {
        return Err(Refusal::from(MoveError::NoHelpInSprint).into());
    }
    let program_of =
        |route: &Route| stage.map.walk(route).map(|walker| stage.map.program(&walker)).map_err(Refusal::from);
    let help = StageHelp::new(&program_of(&solution)?, route.as_ref().map(program_of).transpose()?.as_deref());
    store.mark_helped(caller.player, &stage.listing.id).await?;
    Ok(Json(help))
}
