//! The routes of groups, their members and their word lists.

use std::sync::Arc;

use axum::{
    Json, Router,
    body::Body,
    extract::{
        Path, Query, State,
        rejection::{PathRejection, QueryRejection},
    },
    http::{StatusCode, Uri},
    response::{IntoResponse, Response},
    routing::{get, patch, post},
};
use shared::{
    letters,
    links::group_link,
    pages::Page,
    protocol::{
        GroupCode, GroupCreated, GroupId, GroupListing, GroupRecords, GroupView, JoinGroup, ListChange, ListChoices,
        ListListing, NewGroup, PlayerId, Refusal, SavedList, ServerError,
    },
};

use super::{ApiResult, App, AppState, IdPath, JsonText, qr, read_json, request::WordListBody, word_language};
use crate::{
    groups::{PASS_LENGTH, Viewer, pass_of},
    limits::{Address, Guesser},
    players::hash_secret,
    store::{Caller, Group},
};

/// A group's id, and a player's or a list's.
type TwoIds = Result<Path<(String, String)>, PathRejection>;

pub fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/api/me/groups", get(own))
        .route("/api/groups", post(create))
        .route("/api/groups/find", post(find))
        .route("/api/groups/join", post(join))
        .route("/api/groups/{group}", get(view).patch(change).delete(delete))
        .route("/api/groups/{group}/code", post(change_code))
        .route("/api/groups/{group}/records", get(records))
        .route("/api/groups/{group}/members/{player}", patch(change_member).delete(remove_member))
        .route("/api/groups/{group}/lists", get(lists).post(save_list))
        .route("/api/groups/{group}/lists/{list}", get(list).patch(rename_list).delete(delete_list))
        .route("/api/word-lists/read", post(read_list))
        .route("/api/codes/{code}/qr", get(qr_code))
        .route("/api/codes/{code}/qr/{pass}", get(qr_code_with_pass))
}

async fn own(State(app): AppState, caller: Caller) -> ApiResult<Json<Vec<GroupListing>>> {
    Ok(Json(app.services.store.groups_of(caller.player).await?))
}

async fn create(State(app): AppState, address: Address, caller: Caller, body: Body) -> ApiResult<impl IntoResponse> {
    let request: NewGroup = read_json(body).await?;
    app.services.rate_limits.admit_room(address)?;
    Ok((StatusCode::CREATED, Json(app.groups.create(&caller, request).await?)))
}

async fn find(
    State(app): AppState,
    address: Address,
    caller: Option<Caller>,
    body: Body,
) -> ApiResult<Json<GroupListing>> {
    let player = caller.map(|caller| caller.player);
    let group = group_with_code(&app, address, player, &read_json(body).await?).await?;
    Ok(Json(app.groups.preview(group, player).await?))
}

async fn join(State(app): AppState, address: Address, caller: Caller, body: Body) -> ApiResult<Json<GroupListing>> {
    let request: JoinGroup = read_json(body).await?;
    let group = group_with_code(&app, address, Some(caller.player), &request).await?;
    let joined = app.groups.join(group, &caller, request.name.as_deref()).await?;
    app.events.seat_latecomer(joined.group, caller.player).await?;
    Ok(Json(joined))
}

async fn group_with_code(
    app: &App,
    address: Address,
    player: Option<PlayerId>,
    request: &JoinGroup,
) -> ApiResult<Group> {
    let group = app.groups.with_code(&request.code).await?;
    let is_no_guess = match (&group, player) {
        (Some(group), _) if request.pass == Some(pass_of(group)) => true,
        (Some(group), Some(player)) => app.groups.role_of(group.id, player).await.is_ok(),
        _ => false,
    };
    if !is_no_guess {
        let visitor = request.visitor.as_deref().map(|visitor| Guesser::Visitor(hash_secret(visitor)));
        let guesser = player.map(Guesser::Player).or(visitor).unwrap_or(Guesser::Unnamed);
        app.services.rate_limits.admit_guess(address, guesser, group.is_some())?;
    }
    Ok(group.ok_or(ServerError::NoSuchGroup)?)
}

async fn view(State(app): AppState, caller: Caller, IdPath(group): IdPath<GroupId>) -> ApiResult<Json<GroupView>> {
    app.groups.role_of(group, caller.player).await?;
    Ok(Json(app.groups.roster(group).await?.view(Viewer::Player(caller.player), usize::MAX)))
}

async fn change(
    State(app): AppState,
    caller: Caller,
    IdPath(group): IdPath<GroupId>,
    body: Body,
) -> ApiResult<StatusCode> {
    let host = app.groups.require_host(group, &caller).await?;
    app.groups.change(host, read_json(body).await?).await?;
    Ok(StatusCode::NO_CONTENT)
}

async fn delete(State(app): AppState, caller: Caller, IdPath(group): IdPath<GroupId>) -> ApiResult<StatusCode> {
    app.groups.delete(app.groups.require_host(group, &caller).await?).await?;
    Ok(StatusCode::NO_CONTENT)
}

async fn change_code(
    State(app): AppState,
    caller: Caller,
    IdPath(group): IdPath<GroupId>,
) -> ApiResult<Json<GroupCreated>> {
    Ok(Json(app.groups.change_code(app.groups.require_host(group, &caller).await?).await?))
}

async fn records(
    State(app): AppState,
    caller: Caller,
    IdPath(group): IdPath<GroupId>,
) -> ApiResult<Json<GroupRecords>> {
    app.players.count_results_of(caller.player).await?;
    Ok(Json(app.groups.records(group, caller.player).await?))
}

async fn change_member(State(app): AppState, caller: Caller, path: TwoIds, body: Body) -> ApiResult<StatusCode> {
    let Path((group, player)) = path?;
    let host = app.groups.require_host(group.parse()?, &caller).await?;
    app.groups.change_member(host, player.parse()?, read_json(body).await?).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Removing oneself is leaving, which anybody may.
async fn remove_member(State(app): AppState, caller: Caller, path: TwoIds) -> ApiResult<StatusCode> {
    let Path((group, player)) = path?;
    let group = group.parse()?;
    let player = player.parse()?;
    if caller.player == player {
        app.groups.leave(group, player).await?;
    } else {
        app.groups.remove(app.groups.require_host(group, &caller).await?, player).await?;
    }
    // They are out of the group either way, and the round has its own limit.
    app.events.forfeit_seat(group, player).await.ok();
    Ok(StatusCode::NO_CONTENT)
}

async fn lists(
    State(app): AppState,
    caller: Caller,
    IdPath(group): IdPath<GroupId>,
) -> ApiResult<Json<Vec<ListListing>>> {
    app.groups.require_host(group, &caller).await?;
    Ok(Json(app.services.store.word_lists(group).await?))
}

async fn save_list(
    State(app): AppState,
    address: Address,
    caller: Caller,
    IdPath(group): IdPath<GroupId>,
    body: Body,
) -> ApiResult<impl IntoResponse> {
    let host = app.groups.require_host(group, &caller).await?;
    let body = WordListBody::read(&app, address, body).await?;
    app.services.rate_limits.admit_rooms(address, 1 + body.cost())?;
    let list: SavedList = body.parse(&app).await?;
    let list = body.run(&app, move || list.checked()).await?.map_err(Refusal::from)?;
    Ok((StatusCode::CREATED, Json(app.groups.save_word_list(host, list).await?)))
}

async fn list(State(app): AppState, caller: Caller, path: TwoIds) -> ApiResult<Json<SavedList>> {
    let Path((group, list)) = path?;
    let host = app.groups.require_host(group.parse()?, &caller).await?;
    Ok(Json(app.services.store.word_list(host.group(), list.parse()?).await?.ok_or(ServerError::NotFound)?))
}

async fn rename_list(State(app): AppState, caller: Caller, path: TwoIds, body: Body) -> ApiResult<StatusCode> {
    let Path((group, list)) = path?;
    let host = app.groups.require_host(group.parse()?, &caller).await?;
    let ListChange { name } = read_json(body).await?;
    app.groups.rename_word_list(host, list.parse()?, &name).await?;
    Ok(StatusCode::NO_CONTENT)
}

async fn delete_list(State(app): AppState, caller: Caller, path: TwoIds) -> ApiResult<StatusCode> {
    let Path((group, list)) = path?;
    let host = app.groups.require_host(group.parse()?, &caller).await?;
    app.services.store.delete_word_list(host.group(), list.parse()?).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// The body is a file as it was saved, in any encoding. Nothing is stored.
async fn read_list(
    State(app): AppState,
    address: Address,
    choices: Result<Query<ListChoices>, QueryRejection>,
    uri: Uri,
    body: Body,
) -> ApiResult<JsonText> {
    let Query(choices) =
        choices.map_err(|error| ServerError::BadRequest { detail: letters::quote(&error.body_text()) })?;
    let language = word_language(&uri)?;
    let body = WordListBody::read(&app, address, body).await?;
    app.services.rate_limits.admit_read(address, 1 + body.cost())?;
    let services = Arc::clone(&app.services);
    let read = move || {
        services.dictionaries.read_upload(&body.bytes, choices, language.as_ref()).map(|read| JsonText::of(&read))
    };
    Ok(app.services.replay_pool.run(Some(address), read).await??)
}

/// Of any code, so that it does not tell which are in use.
async fn qr_code(
    State(app): AppState,
    address: Address,
    IdPath(code): IdPath<GroupCode>,
    uri: Uri,
) -> ApiResult<Response> {
    qr::of_link(&app, address, format!("{}{}", qr::home_in(&uri)?, Page::Join(code).path())).await
}

async fn qr_code_with_pass(State(app): AppState, address: Address, path: TwoIds, uri: Uri) -> ApiResult<Response> {
    let Path((code, pass)) = path?;
    if pass.len() != PASS_LENGTH {
        return Err(ServerError::NotFound.into());
    }
    qr::of_link(&app, address, group_link(qr::home_in(&uri)?, code.parse()?, &pass)).await
}
