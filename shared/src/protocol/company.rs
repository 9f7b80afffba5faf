//! What passes between the people in a room, apart from the game.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Fault, Refusal, RoomId};
use crate::{Seat, letters};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct ChatLine {
    pub seat: Seat,
    pub text: String,
}

impl ChatLine {
    pub const LONGEST: usize = 300;
    /// A room keeps only its latest lines.
    pub const KEPT: usize = 100;

    pub fn new(seat: Seat, typed: &str) -> Result<Self, Refusal> {
        let text = letters::one_line(typed, Self::LONGEST).ok_or(Fault::BadChat { most: Self::LONGEST })?;
        Ok(Self { seat, text })
    }

    pub fn add_to(self, chat: &mut Vec<Self>) {
        chat.drain(..(chat.len() + 1).saturating_sub(Self::KEPT));
        chat.push(self);
    }
}

/// Somebody without a seat's key asks to have that seat back.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Petition {
    /// Shown to the asker and to the players, so that they can tell that it is who they think.
    pub code: u16,
    pub agreed: Vec<Seat>,
}

/// `POST /api/rooms/{room}/petitions`. No `Debug`: it holds a key.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
pub struct NewPetition {
    pub seat: Seat,
    /// A new key, which opens the seat once the others agree.
    pub key: String,
}

/// `POST /api/rooms/{room}/erase`. No `Debug`: it holds a key.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
pub struct Erasure {
    pub key: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Rematch {
    /// The seats that have asked for one.
    pub wanted: Vec<Seat>,
    /// Made when every person has asked. The same keys open the same seats there.
    pub room: Option<RoomId>,
}

impl Rematch {
    pub fn is_unasked(&self) -> bool {
        self.wanted.is_empty()
    }
}
