//! ingStr's part of the protocol.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::{EnumDiscriminants, EnumString, VariantNames};

use crate::{
    Seat,
    engine::{Reason, SeatView, name_of},
    language::Language,
    refusal::{ErrorCode, RefusalCause},
    t,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, VariantNames, JsonSchema)]
#[schemars(rename = "IngstrCommand")]
#[serde(tag = "type", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Command {
    Substring { string: usize, low: usize, high: usize },
    Concat { first: usize, second: usize },
    Reverse { string: usize },
    Identify { string: usize },
    EndTurn,
    End,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "IngstrEvent")]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
    FieldUpdated {
        field: Vec<String>,
    },
    /// A cut, join or flip, and the string that it made.
    Rearranged {
        seat: Seat,
        command: Command,
        made: String,
    },
    WordClaimed {
        seat: Seat,
        word: String,
        string: usize,
    },
    WordMissed {
        seat: Seat,
        word: String,
        string: usize,
    },
    TurnEnded {
        seat: Seat,
    },
    EndDeclared {
        seat: Seat,
    },
    /// In practice: the last cut, join, flip, claim or miss is taken back.
    CommandUndone {
        seat: Seat,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "IngstrView")]
pub struct View {
    pub field: Vec<String>,
    pub inventories: Vec<Vec<String>>,
    /// `None` once the game is over.
    pub turn: Option<Turn>,
    /// The seats whose `end` stands.
    pub ends: Vec<Seat>,
    pub countdown: Countdown,
    /// Whether the mover may take back their last command.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub undoable: bool,
    /// The seats that will be out if they let one more turn time out without a move.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub last_chance: Vec<Seat>,
    /// The words that a balanced deal was made of. Empty until the game is over, and in a group's event.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub planted: Vec<String>,
    /// For the claimed words that the host gave one.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub meanings: BTreeMap<String, String>,
    /// The host's entry for each claimed word that is written otherwise than its tiles: `el jamón` for `JAMON`.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub written: BTreeMap<String, String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "IngstrTurn")]
pub struct Turn {
    pub seat: Seat,
    pub commands_left: usize,
}

/// How the game ends if nobody claims a word, or with `turns_used` in any case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Countdown {
    pub reason: Reason,
    pub rounds_left: usize,
    pub rounds: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, VariantNames, EnumDiscriminants)]
#[serde(tag = "code", content = "args", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[strum_discriminants(name(MoveErrorCode), derive(EnumString), strum(serialize_all = "snake_case"))]
pub enum MoveError {
    NoSuchString { string: usize, last: usize },
    OutOfBounds { string: usize, last: usize },
    LowAboveHigh { low: usize, high: usize },
    WholeString,
    SameString,
    TooFewLetters { least: usize },
    AlreadySaidEnd,
    OnlyInPractice,

    NoMoveToUndo,
    BadField { least: usize, most: usize },
    UnknownVerb { verb: String },
    BadUsage { usage: &'static str },
}

impl RefusalCause for MoveError {}

impl ErrorCode for MoveErrorCode {
    fn http_status(self) -> u16 {
        if self == Self::OnlyInPractice { 403 } else { 400 }
    }
}

impl View {
    /// By seat.
    pub fn scores(&self) -> Vec<usize> {
        self.inventories.iter().map(|words| super::scoring::score(words)).collect()
    }
}

impl Countdown {
    pub fn describe(self, language: Language) -> String {
        if self.reason == Reason::TurnsUsed {
            t!(
                language,
                "ingstr-turn-of",
                turn = self.rounds.min(self.rounds - self.rounds_left + 1),
                turns = self.rounds
            )
        } else {
            t!(language, "ingstr-countdown", rounds = self.rounds_left)
        }
    }
}

impl Event {
    /// Who did it, and the command that they gave.
    pub fn command(&self) -> Option<(Seat, Command)> {
        match *self {
            Self::FieldUpdated { .. } | Self::CommandUndone { .. } => None,
            Self::Rearranged { seat, command, .. } => Some((seat, command)),
            Self::WordClaimed { seat, string, .. } | Self::WordMissed { seat, string, .. } => {
                Some((seat, Command::Identify { string }))
            }
            Self::TurnEnded { seat } => Some((seat, Command::EndTurn)),
            Self::EndDeclared { seat } => Some((seat, Command::End)),
        }
    }

    pub(super) fn missed_words<'a>(events: impl IntoIterator<Item = &'a Self>) -> impl Iterator<Item = &'a str> {
        events.into_iter().filter_map(|event| match event {
            Self::WordMissed { word, .. } => Some(word.as_str()),
            _ => None,
        })
    }

    pub(super) fn describe(&self, seats: &[SeatView], view: Option<&View>, language: Language) -> Option<String> {
        let name = name_of(seats, if let Self::CommandUndone { seat } = self { *seat } else { self.command()?.0 });
        Some(match self {
            Self::FieldUpdated { .. } => return None,
            Self::CommandUndone { .. } => t!(language, "ingstr-event-undone", name = name),
            Self::Rearranged { command: Command::Substring { .. }, made, .. } => {
                t!(language, "ingstr-event-cut", name = name, letters = made)
            }
            Self::Rearranged { command: Command::Concat { .. }, made, .. } => {
                t!(language, "ingstr-event-joined", name = name, letters = made)
            }
            Self::Rearranged { made, .. } => t!(language, "ingstr-event-flipped", name = name, letters = made),
            Self::WordClaimed { word, .. } => {
                let claimed = t!(language, "ingstr-event-claimed", name = name, word = word);
                match view.and_then(|view| view.meanings.get(word)) {
                    Some(meaning) => format!("{claimed} — {meaning}"),
                    None => claimed,
                }
            }
            Self::WordMissed { word, .. } => t!(language, "ingstr-event-missed", name = name, word = word),
            Self::TurnEnded { .. } => t!(language, "ingstr-event-passed", name = name),
            Self::EndDeclared { .. } => t!(language, "ingstr-event-end", name = name),
        })
    }
}
