//! A room's page, with the title and description that messengers show for a link to it.

use std::time::Duration;

use axum::{extract::State, http::HeaderMap, response::Response};
use shared::{
    language::Language,
    protocol::{Phase, Snapshot},
    t,
};

use super::{ApiResult, AppState, RoomPath, assets, language_of};
use crate::limits::Address;

/// A plain title is better than a slow page.
const PATIENCE: Duration = Duration::from_millis(300);

pub async fn room_page(
    State(app): AppState,
    address: Address,
    room: ApiResult<RoomPath>,
    headers: HeaderMap,
) -> ApiResult<Response> {
    let pay = || app.rate_limits.admit_read(address);
    if let Ok(RoomPath(id)) = room
        && pay().is_ok()
        && let Ok(Ok(room)) = tokio::time::timeout(PATIENCE, app.rooms.peek(id, pay)).await
    {
        let (title, description) = describe(&room, language_of(&headers));
        if let Some(page) = app.page.titled(&title, &description) {
            return Ok(page);
        }
    }
    assets::index(State(app), headers).await
}

fn describe(room: &Snapshot, language: Language) -> (String, String) {
    let game = room.setup.game.kind();
    let names: Vec<&str> = room.seats.iter().map(|seat| seat.name.as_str()).collect();
    match (room.phase, names.first()) {
        (Phase::Waiting, Some(host)) => {
            (t!(language, "invited-by", name = *host, game = game.title(language)), game.pitch(language))
        }
        (_, None) => (game.title(language), game.pitch(language)),
        _ => (
            format!("{} · {}", names.join(", "), game.title(language)),
            format!("{}. {}", room.status(None, language), game.pitch(language)),
        ),
    }
}
