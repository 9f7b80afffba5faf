//! What a player may ask for.

use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize, de::Error};
use serde_json::Value;
use strum::VariantNames;

use crate::{Seat, bots::Level, games::GameCommand};

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, JsonSchema)]
#[serde(untagged)]
pub enum Command {
    Room(RoomCommand),
    Game(GameCommand),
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

impl Command {
    pub const RESIGN: Self = Self::Room(RoomCommand::Resign);
    pub const UNDO: Self = Self::Room(RoomCommand::Undo);
    pub const CLOSE: Self = Self::Room(RoomCommand::Close);

    /// Whatever a player wrote freely in it.
    pub fn text(&self) -> Option<&str> {
        if let Self::Game(command) = self { command.text() } else { None }
    }

    /// The one spelling that is judged and logged.
    #[must_use]
    pub fn normalised(self) -> Self {
        match self {
            Self::Game(command) => Self::Game(command.normalised()),
            room @ Self::Room(_) => room,
        }
    }
}

// Chosen by tag, since an untagged enum could only say "nothing matched" where this names the missing field.
impl<'de> Deserialize<'de> for Command {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let value = Value::deserialize(deserializer)?;
        let tag = value["type"].as_str().ok_or_else(|| D::Error::custom("a command is an object with a `type`"))?;
        let command = if RoomCommand::VARIANTS.contains(&tag) {
            RoomCommand::deserialize(&value).map(Self::Room)
        } else {
            let unknown = || D::Error::custom(format_args!("unknown command `{tag}`"));
            GameCommand::from_tagged(tag, &value).ok_or_else(unknown)?.map(Self::Game)
        };
        command.map_err(D::Error::custom)
    }
}

impl From<RoomCommand> for Command {
    fn from(command: RoomCommand) -> Self {
        Self::Room(command)
    }
}
