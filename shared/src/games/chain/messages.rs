//! Word chain's part of the protocol.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::{EnumDiscriminants, EnumString, VariantNames};

use crate::{
    Seat,
    refusal::{ErrorCode, RefusalCause},
    spelling::Spelling,
};

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, VariantNames, JsonSchema)]
#[schemars(rename = "ChainCommand")]
#[serde(tag = "type", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Command {
    Word { word: String },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "ChainEvent")]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
    WordAdded(Link),
    WordUndone { seat: Seat, word: String },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Link {
    pub seat: Seat,
    pub word: String,
}

/// The words themselves are in the history; see [`links_newest_first`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "ChainView")]
pub struct View {
    /// The letter that the next word must start with, folded; `None` before the first word.
    pub letter: Option<char>,
    /// The other letters that it may start with.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub also: Vec<char>,
    /// How many words each seat has in the chain.
    pub counts: Vec<usize>,
    /// `None` once the game is over. A one-seat room always waits for its seat.
    pub turn: Option<Turn>,
    /// The seat that may take back the last word.
    pub undo: Option<Seat>,
    /// How many each seat has left, in a room with lives.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub lives: Vec<usize>,
    /// The length of this turn, if the clock shortens.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub turn_ms: Option<u64>,
    /// Of the last word, if the host gave one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub meaning: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "ChainTurn")]
pub struct Turn {
    pub seat: Seat,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, VariantNames, EnumDiscriminants)]
#[serde(tag = "code", content = "args", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[strum_discriminants(name(MoveErrorCode), derive(EnumString), strum(serialize_all = "snake_case"))]
pub enum MoveError {
    InvalidCharacter {
        character: String,
    },
    WordTooLong {
        most: usize,
    },
    NoFollowUp,
    AlreadyUsed {
        word: String,
    },
    WrongFirstLetter {
        letter: char,
    },
    WordTooShort {
        least: usize,
    },
    NotAWord {
        word: String,
        /// `nouns`, if the dictionary has nothing else.
        #[serde(skip_serializing_if = "Option::is_none")]
        only: Option<&'static str>,
    },
    DeadEnd {
        letter: char,
    },
    NothingToUndo,
    UndoTooDeep {
        depth: usize,
    },
    CannotUndo,
    UnknownChainCommand {
        command: String,
    },
    BadSkip {
        most: usize,
    },
    NeedsDictionary,
    NeedsReading,
}

impl RefusalCause for MoveError {}

impl ErrorCode for MoveErrorCode {}

impl View {
    /// Every letter that the next word may start with, in capitals: `Е / Ё`. `None` before the first word.
    pub fn letters_owed(&self, spelling: Spelling) -> Option<String> {
        let forms = [self.letter?].into_iter().chain(self.also.iter().copied());
        Some(forms.map(|letter| spelling.capital(letter).to_string()).collect::<Vec<_>>().join(" / "))
    }

    pub fn length(&self) -> usize {
        self.counts.iter().sum()
    }
}

/// The words not undone, read backwards so that the last few cost the same however long the chain.
pub fn links_newest_first<'a>(history: impl DoubleEndedIterator<Item = &'a Event>) -> impl Iterator<Item = &'a Link> {
    let mut undone = 0_usize;
    history.rev().filter_map(move |event| {
        match event {
            Event::WordAdded(link) if undone == 0 => return Some(link),
            Event::WordAdded(_) => undone -= 1,
            Event::WordUndone { .. } => undone += 1,
        }
        None
    })
}
