//! Serving the page at each of its addresses, with the title and description that messengers show for a room's link.

use std::time::Duration;

use axum::{
    extract::State,
    http::{HeaderMap, Method, StatusCode, Uri, header},
    response::{IntoResponse, Response},
};
use shared::{
    engine::Phase,
    ids::RoomId,
    language::Language,
    pages::{Page, PathError},
    refusal::ServerError,
    room::Summary,
    t,
};
use tokio::time::timeout;

use super::{
    app::{App, AppState},
    error::ApiResult,
    request::language_of,
};
use crate::support::limits::Address;

/// A plain title is better than a slow page.
const PREVIEW_TIMEOUT: Duration = Duration::from_millis(300);

pub async fn index(State(app): AppState, headers: HeaderMap) -> ApiResult<Response> {
    Ok(app.assets.index(&headers).ok_or(ServerError::NoPage)?)
}

pub async fn page_or_asset(
    State(app): AppState,
    address: Address,
    method: Method,
    uri: Uri,
    headers: HeaderMap,
) -> ApiResult<Response> {
    let page = Page::parse(uri.path());
    let asset = app.assets.serve(uri.path().trim_start_matches('/'), &headers);
    // A mistyped code or game still gets the page, which says what is wrong with it.
    if page == Err(PathError::NotFound) && asset.is_none() {
        return not_found(State(app), headers).await;
    }
    if method != Method::GET && method != Method::HEAD {
        return Err(ServerError::MethodNotAllowed.into());
    }
    if let Some(asset) = asset {
        return Ok(asset);
    }
    if let Some(room) = page.ok().and_then(Page::room)
        && let Some(response) = with_preview(&app, room, address, language_of(&headers)).await
    {
        return Ok(response);
    }
    index(State(app), headers).await
}

/// A browser gets the page, which says so in its own language and leads on.
pub async fn not_found(State(app): AppState, headers: HeaderMap) -> ApiResult<Response> {
    let wants_html = headers.get(header::ACCEPT).is_some_and(|accept| accept.as_bytes().starts_with(b"text/html"));
    match app.assets.index(&HeaderMap::new()) {
        Some(page) if wants_html => Ok((StatusCode::NOT_FOUND, page).into_response()),
        _ => Err(ServerError::NotFound.into()),
    }
}

async fn with_preview(app: &App, room: RoomId, address: Address, language: Language) -> Option<Response> {
    app.rate_limits.admit_request(address, 1).ok()?;
    let summary = timeout(PREVIEW_TIMEOUT, app.rooms.summaries(&[room], address)).await.ok()?.ok()?.pop()?;
    let (title, description) = describe(&summary, language);
    app.assets.titled_index(&title, &description)
}

fn describe(room: &Summary, language: Language) -> (String, String) {
    let game = room.game;
    let names: Vec<&str> = room.seats.iter().map(|seat| seat.name.as_str()).collect();
    match (room.phase, names.first()) {
        (Phase::Waiting, Some(host)) => {
            (t!(language, "invited-by", name = *host, game = game.title(language)), game.pitch(language))
        }
        (_, None) => (game.title(language), game.pitch(language)),
        _ => (
            format!("{} · {}", names.join(", "), game.title(language)),
            format!("{}. {}", room.status(language), game.pitch(language)),
        ),
    }
}
