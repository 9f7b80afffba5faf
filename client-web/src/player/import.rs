//! Giving a player what this browser has kept by itself: seats, daily results and cleared stages.

use std::time::Duration;

use serde::Deserialize;
use shared::protocol::{Import, ImportedAttempt, ImportedSeat, Refusal, ServerErrorCode};
use yew::platform::time::sleep;

use crate::browser::{
    api,
    storage::{self, Scope},
};

/// Few enough that the longest keys fit in a request.
const AT_ONCE: usize = 25;
const PAUSE_WHEN_LIMITED: Duration = Duration::from_secs(1);

/// As earlier releases stored it.
#[derive(Deserialize)]
struct StageRecord {
    best: Option<usize>,
}

/// Seats come first, since an attempt at the daily puzzle is checked against its seat.
pub fn pending() -> Vec<Import> {
    let mut seats = Vec::new();
    for room in storage::names_after("seats.").iter().filter_map(|room| room.parse().ok()) {
        seats.extend(storage::seats(room).into_iter().map(|seat| ImportedSeat { room, key: seat.key }));
    }
    let daily: Vec<ImportedAttempt> = Scope::Browser.get("daily").unwrap_or_default();
    let clear = |stage: String| Some((Scope::Browser.get::<StageRecord>(&format!("stage.{stage}"))?.best?, stage));
    let stages: Vec<_> =
        storage::names_after("stage.").into_iter().filter_map(clear).map(|(steps, id)| (id, steps)).collect();

    let mut requests = Vec::new();
    requests.extend(seats.chunks(AT_ONCE).map(|seats| Import { seats: seats.to_vec(), ..Import::default() }));
    requests.extend(daily.chunks(AT_ONCE).map(|daily| Import { daily: daily.to_vec(), ..Import::default() }));
    requests.extend(
        stages.chunks(AT_ONCE).map(|some| Import { stages: some.iter().cloned().collect(), ..Import::default() }),
    );
    requests
}

pub async fn send(requests: Vec<Import>) -> Result<(), Refusal> {
    for request in requests {
        while let Err(refusal) = api::post::<()>("me/import", &request).await {
            if !refusal.has_code(ServerErrorCode::RateLimited) {
                return Err(refusal);
            }
            sleep(PAUSE_WHEN_LIMITED).await;
        }
    }
    Ok(())
}
