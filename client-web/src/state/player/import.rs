//! Giving a player what this browser has kept by itself: its seats, and its progress in each game.

use std::time::Duration;

use shared::{
    protocol::{Import, ImportedSeat},
    refusal::{Refusal, ServerErrorCode},
};
use yew::platform::time::sleep;

use crate::{api, state::seats};

/// How many items go in one request: few enough that the longest keys fit.
pub const IMPORTED_AT_ONCE: usize = 25;
const PAUSE_WHEN_LIMITED: Duration = Duration::from_secs(1);

pub fn held_seats() -> Vec<Import> {
    let mut imported = Vec::new();
    for (room, held) in seats::all_held() {
        imported.extend(held.into_iter().map(|seat| ImportedSeat { room, key: seat.key }));
    }
    imported.chunks(IMPORTED_AT_ONCE).map(|seats| Import { seats: seats.to_vec(), ..Import::default() }).collect()
}

pub async fn send(requests: Vec<Import>) -> Result<(), Refusal> {
    for request in requests {
        while let Err(refusal) = api::players::import(&request).send().await {
            if !refusal.has_code(ServerErrorCode::RateLimited) {
                return Err(refusal);
            }
            sleep(PAUSE_WHEN_LIMITED).await;
        }
    }
    Ok(())
}
