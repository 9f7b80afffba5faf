//! What this browser has done in the campaign. A stored format.

use serde::{Deserialize, Serialize};
use shared::protocol::RoomId;

use crate::browser::storage::Scope;

#[derive(Default, Serialize, Deserialize)]
pub struct Record {
    /// The fewest steps in a clear that the server has judged.
    pub best: Option<usize>,
    /// The last room made for the stage, which may be unfinished.
    pub room: Option<RoomId>,
}

pub fn of(stage: &str) -> Record {
    Scope::Browser.get(&format!("stage.{stage}")).unwrap_or_default()
}

pub fn record_room(stage: &str, room: RoomId) {
    Scope::Browser.set(&format!("stage.{stage}"), &Record { room: Some(room), ..of(stage) });
}

pub fn record_clear(stage: &str, steps: usize) {
    let record = of(stage);
    Scope::Browser
        .set(&format!("stage.{stage}"), &Record { best: Some(record.best.unwrap_or(steps).min(steps)), ..record });
}
