//! Who has asked for a rematch, and the room that it is played in.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::RoomId;
use crate::Seat;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Rematch {
    /// The seats that have asked for one.
    pub wanted: Vec<Seat>,
    /// Made when every person has asked, or when those present go on alone. Their keys open their seats there.
    pub room: Option<RoomId>,
}

impl Rematch {
    pub fn is_unasked(&self) -> bool {
        self.wanted.is_empty()
    }
}
