//! Commands, events and views of any game.

use serde::{Deserialize, Deserializer, de::Error};
use serde_json::Value;
use strum::VariantNames;

use super::{
    Command, Event, GameCommand, GameErrorCode, GameEvent, GameKind, GameView, Registered, with_game, with_variant,
};
use crate::{
    Seat,
    engine::{Presentation, RoomCommand, Rules},
    refusal::ErrorCode,
};

impl Command {
    /// The command, if it is one of this game's own.
    pub fn of<G: Registered>(&self) -> Option<&G::Command> {
        if let Self::Game(command) = self { G::command_in(command) } else { None }
    }

    /// Whatever a player wrote freely in it.
    pub fn text(&self) -> Option<&str> {
        let Self::Game(command) = self else { return None };
        with_variant!(GameCommand(command) = command, G => G::WORDS?.text(command))
    }

    /// The one spelling that is judged and logged.
    #[must_use]
    pub fn normalised(self) -> Self {
        self.map(|command| with_variant!(GameCommand(command) = command, G => G::normalise(command).into()))
    }
}

// Chosen by tag, since an untagged enum could only say "nothing matched" where this names the missing field.
impl<'de> Deserialize<'de> for Command {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let value = Value::deserialize(deserializer)?;
        let tag = value["type"].as_str().ok_or_else(|| D::Error::custom("a command is an object with a `type`"))?;
        if RoomCommand::VARIANTS.contains(&tag) {
            return RoomCommand::deserialize(&value).map(Self::Room).map_err(D::Error::custom);
        }
        let has_tag = |game: &&GameKind| with_game!(game, G => <G as Rules>::Command::VARIANTS.contains(&tag));
        let Some(game) = GameKind::ALL.iter().find(has_tag) else {
            return Err(D::Error::custom(format_args!("unknown command `{tag}`")));
        };
        with_game!(game, G => <G as Rules>::Command::deserialize(&value).map(Self::from)).map_err(D::Error::custom)
    }
}

impl Event {
    /// The event, if it is one of this game's own.
    pub fn of<G: Registered>(&self) -> Option<&G::Event> {
        if let Self::Game(event) = self { G::event_in(event) } else { None }
    }

    /// Whether snapshots keep it.
    pub fn is_history(&self) -> bool {
        match self {
            Self::Room(event) => event.is_history(),
            Self::Game(event) => with_variant!(GameEvent(event) = event, G => G::is_history(event)),
            Self::Unknown(_) => false,
        }
    }

    /// Whether a move that was chosen before this event means the same after it.
    pub(crate) fn keeps_position(&self) -> bool {
        match self {
            Self::Room(event) => event.keeps_position(),
            Self::Game(event) => with_variant!(GameEvent(event) = event, G => G::keeps_position(event)),
            Self::Unknown(_) => false,
        }
    }

    /// Who made this happen, and what they would type for it.
    pub fn typed(&self) -> Option<(Seat, String)> {
        let Self::Game(event) = self else { return None };
        with_variant!(GameEvent(event) = event, G => G::typed(event))
    }
}

impl GameEvent {
    pub(crate) fn is_evaluation(&self) -> bool {
        with_variant!(GameEvent(event) = self, G => G::EVALUATIONS.is_some_and(|costly| costly.is_evaluation(event)))
    }
}

impl GameView {
    pub(crate) fn turn(&self) -> Option<Seat> {
        with_variant!(GameView(view) = self, G => G::turn(view))
    }

    pub(crate) fn turn_ms(&self) -> Option<u64> {
        with_variant!(GameView(view) = self, G => G::turn_ms(view))
    }

    /// By seat, in a game that is played in sets.
    pub(crate) fn scores(&self) -> Vec<usize> {
        with_variant!(GameView(view) = self, G => G::BALANCED_DEALS.map(|deals| deals.scores(view))).unwrap_or_default()
    }
}

impl ErrorCode for GameErrorCode {
    fn http_status(self) -> u16 {
        with_variant!(GameErrorCode(code) = self, _G => code.http_status())
    }
}
