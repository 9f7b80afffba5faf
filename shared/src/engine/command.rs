//! What a player may ask for.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::VariantNames;

use super::Level;
use crate::Seat;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, JsonSchema)]
#[serde(untagged)]
pub enum Command<C> {
    Room(RoomCommand),
    Game(C),
}

/// Commands that mean the same in every game that has them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, VariantNames, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum RoomCommand {
    Resign,
    Undo,
    /// Ends an untimed game, with no winner, when another player has long been gone.
    Close,
    /// After the game. When every person has asked, the server makes the next room.
    Rematch,
    WithdrawRematch,
    /// From someone who has asked, once all who are online have: the rematch goes on without the others.
    StartRematch,
    /// Before the start: a guest gives up their seat, and the host cancels the game.
    Leave,
    /// From the host, who has seat 0, before the start: a bot takes the last free seat.
    AddBot {
        level: Level,
    },
    /// From the host, before the start: a guest or a bot gives up its seat, and those after it move up.
    FreeSeat {
        seat: Seat,
    },
    /// From the host: begins with those who are there.
    Start,
    /// From the key that first took the seat: the keys that petitions have added no longer open it.
    RevokeKeys,
}

impl<C> Command<C> {
    pub const RESIGN: Self = Self::Room(RoomCommand::Resign);
    pub const UNDO: Self = Self::Room(RoomCommand::Undo);
    pub const CLOSE: Self = Self::Room(RoomCommand::Close);

    pub fn map<D>(self, convert: impl FnOnce(C) -> D) -> Command<D> {
        match self {
            Self::Room(command) => Command::Room(command),
            Self::Game(command) => Command::Game(convert(command)),
        }
    }
}

impl<C> From<RoomCommand> for Command<C> {
    fn from(command: RoomCommand) -> Self {
        Self::Room(command)
    }
}
