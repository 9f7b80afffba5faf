//! The routes of a group's events, and the check that keeps their rooms to the group.

use std::sync::Arc;

use axum::{
    Json, RequestPartsExt, Router,
    body::Body,
    extract::{RawPathParams, Request, State},
    http::{StatusCode, Uri, header},
    middleware::Next,
    response::{IntoResponse, Response},
    routing::{get, post},
};
use shared::{
    language::Language,
    protocol::{
        AddTime, EventCreated, EventId, EventPhase, EventView, GroupId, NewEvent, ReplayRound, RoomId, ServerError,
        WhichRound,
    },
};

use super::{ApiResult, App, AppState, IdPath, JsonText, read_json, read_json_or_default, request::WordListBody};
use crate::{
    events::{CheckedEvent, to_csv},
    groups::Viewer,
    limits::{Address, RESULTS_PER_REQUEST},
    store::Caller,
};

pub fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/api/groups/{group}/events", post(create))
        .route("/api/events/{event}", get(view))
        .route("/api/events/{event}/rounds", post(start_round))
        .route("/api/events/{event}/end-round", post(end_round))
        .route("/api/events/{event}/add-time", post(add_time))
        .route("/api/events/{event}/replay-round", post(replay_round))
        .route("/api/events/{event}/end", post(end))
        .route("/api/events/{event}/entry", post(enter).delete(withdraw))
        .route("/api/events/{event}/results", post(set_result))
        .route("/api/events/{event}/results.csv", get(report))
}

/// Around every route that has a `{room}`, so that none can forget it.
pub async fn guard_event_rooms(State(app): AppState, request: Request, next: Next) -> ApiResult<Response> {
    let (mut parts, body) = request.into_parts();
    let params = parts.extract::<RawPathParams>().await.ok();
    let room = params.iter().flatten().find(|(name, _)| *name == "room").and_then(|(_, id)| id.parse::<RoomId>().ok());
    if let Some(room) = room
        && let Some(event) = app.rooms.event_of(room).await?
    {
        let caller: Option<Caller> = parts.extract_with_state(&app).await?;
        app.events.check_access(room, &event, caller.map(|caller| Viewer::Player(caller.player))).await?;
    }
    Ok(next.run(Request::from_parts(parts, body)).await)
}

async fn create(
    State(app): AppState,
    address: Address,
    caller: Caller,
    IdPath(group): IdPath<GroupId>,
    body: Body,
) -> ApiResult<impl IntoResponse> {
    let host = app.groups.require_host(group, &caller).await?;
    let body = WordListBody::read(&app, address, body).await?;
    app.services.rate_limits.admit_rooms(address, 1 + body.cost())?;
    let request: NewEvent = body.parse(&app).await?;
    let in_options = request.room.get("options").and_then(|options| options["stage"].as_str());
    let stages = request.stages.iter().take(*NewEvent::ROUNDS.end()).map(String::as_str).chain(in_options);
    let library = app.stages.library_with(stages.collect()).await?;
    let services = Arc::clone(&app.services);
    let check = move || CheckedEvent::new(&request, address.origin(), &services.dictionaries, &library);
    let event = app.events.create(host, body.run(&app, check).await??).await?;
    Ok((StatusCode::CREATED, Json(EventCreated { event })))
}

async fn view(
    State(app): AppState,
    address: Address,
    caller: Caller,
    IdPath(id): IdPath<EventId>,
) -> ApiResult<JsonText> {
    with_view(&app, address, id, &caller, |view| JsonText::of(&view)).await
}

/// `encode` runs on a pool if the view is large.
async fn with_view<T: Send + 'static>(
    app: &App,
    address: Address,
    id: EventId,
    caller: &Caller,
    encode: impl FnOnce(EventView) -> T + Send + 'static,
) -> ApiResult<T> {
    let player = caller.player;
    app.events.for_member(id, player).await?;
    let report = app.events.report(id).await?;
    let cost = report.results_shown_to(player) / RESULTS_PER_REQUEST;
    app.services.rate_limits.admit_request(address, cost)?;
    Ok(app.services.run_sized(Some(address), cost > 0, move || encode(report.view(player))).await?)
}

async fn start_round(
    State(app): AppState,
    address: Address,
    caller: Caller,
    IdPath(id): IdPath<EventId>,
    body: Body,
) -> ApiResult<impl IntoResponse> {
    let WhichRound { round } = read_json_or_default(body).await?;
    let event = app.events.for_host(id, &caller).await?;
    if round.is_some_and(|round| round != event.round + 1) {
        return Err(ServerError::WrongRound.into());
    }
    let planned = app.events.plan_round(event, Some(address)).await?;
    app.events.admit_round(&planned)?;
    let round = app.events.start_round(planned, Some(address)).await?;
    Ok((StatusCode::CREATED, Json(WhichRound { round: Some(round) })))
}

async fn end_round(
    State(app): AppState,
    caller: Caller,
    IdPath(id): IdPath<EventId>,
    body: Body,
) -> ApiResult<StatusCode> {
    let WhichRound { round } = read_json_or_default(body).await?;
    let event = app.events.for_host(id, &caller).await?;
    if event.phase != EventPhase::Playing || round.is_some_and(|round| round != event.round) {
        return Err(ServerError::NoRoundRunning.into());
    }
    app.events.end_round(&event).await?;
    Ok(StatusCode::NO_CONTENT)
}

async fn add_time(
    State(app): AppState,
    caller: Caller,
    IdPath(id): IdPath<EventId>,
    body: Body,
) -> ApiResult<StatusCode> {
    let request: AddTime = read_json(body).await?;
    app.events.for_host(id, &caller).await?;
    app.events.add_time(id, &request).await?;
    Ok(StatusCode::NO_CONTENT)
}

async fn replay_round(
    State(app): AppState,
    caller: Caller,
    IdPath(id): IdPath<EventId>,
    body: Body,
) -> ApiResult<StatusCode> {
    let ReplayRound { round } = read_json(body).await?;
    app.events.void_round(app.events.for_host(id, &caller).await?, round).await?;
    Ok(StatusCode::NO_CONTENT)
}

async fn end(State(app): AppState, caller: Caller, IdPath(id): IdPath<EventId>) -> ApiResult<StatusCode> {
    app.events.end(app.events.for_host(id, &caller).await?).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// In a sprint it also gives a room in the round that is running.
async fn enter(State(app): AppState, caller: Caller, IdPath(id): IdPath<EventId>) -> ApiResult<StatusCode> {
    let group = set_entered(&app, id, &caller, true).await?;
    app.events.seat_latecomer(group, caller.player).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// From the next round on.
async fn withdraw(State(app): AppState, caller: Caller, IdPath(id): IdPath<EventId>) -> ApiResult<StatusCode> {
    set_entered(&app, id, &caller, false).await?;
    Ok(StatusCode::NO_CONTENT)
}

async fn set_entered(app: &App, id: EventId, caller: &Caller, is_entered: bool) -> ApiResult<GroupId> {
    let event = app.events.for_member(id, caller.player).await?;
    if event.phase == EventPhase::Over {
        return Err(ServerError::EventOver.into());
    }
    app.groups.set_entered(event.group, caller.player, is_entered).await?;
    Ok(event.group)
}

async fn set_result(
    State(app): AppState,
    caller: Caller,
    IdPath(id): IdPath<EventId>,
    body: Body,
) -> ApiResult<StatusCode> {
    let ruling = read_json(body).await?;
    app.events.set_result(app.events.for_host(id, &caller).await?, &ruling).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// `?ru` gives Russian headings, and the separators that a Russian spreadsheet expects.
async fn report(
    State(app): AppState,
    address: Address,
    caller: Caller,
    IdPath(id): IdPath<EventId>,
    uri: Uri,
) -> ApiResult<impl IntoResponse> {
    app.events.for_host(id, &caller).await?;
    let language = uri.query().and_then(Language::from_tag).unwrap_or_default();
    let csv = with_view(&app, address, id, &caller, move |view| to_csv(&view, language)).await?;
    let headers = [
        (header::CONTENT_TYPE, "text/csv; charset=utf-8".to_owned()),
        (header::CONTENT_DISPOSITION, format!("attachment; filename=\"results-{id}.csv\"")),
    ];
    Ok((headers, csv))
}
