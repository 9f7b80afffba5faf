//! Chat between the players of a room.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    Seat, letters,
    refusal::{Refusal, ServerError},
};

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
        let text = letters::one_line(typed, Self::LONGEST).ok_or(ServerError::BadChat { most: Self::LONGEST })?;
        Ok(Self { seat, text })
    }

    pub fn add_to(self, chat: &mut Vec<Self>) {
        chat.drain(..(chat.len() + 1).saturating_sub(Self::KEPT));
        chat.push(self);
    }
}
