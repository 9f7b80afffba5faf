//! The puzzle's part of the protocol.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::{EnumDiscriminants, EnumString, VariantNames};

use super::{Difficulty, Pull, daily::DailyRoom};
use crate::refusal::{ErrorCode, RefusalCause};

/// With none of them, a puzzle of medium difficulty is dealt.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "PuzzleOptions")]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    /// A level of the path, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub difficulty: Option<Difficulty>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub daily: Option<DailyRoom>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, VariantNames, JsonSchema)]
#[schemars(rename = "PuzzleCommand")]
#[serde(tag = "type", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Command {
    /// Letters count from 0, both ends included.
    Pull { low: usize, high: usize },
    /// The next of: the word's first letter, where it starts, and the word.
    Hint { slot: usize },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "PuzzleEvent")]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
    WordPulled {
        #[serde(flatten)]
        pull: Pull,
        word: String,
    },
    /// A word of the dictionary that is not a hidden one. No letter moves.
    OtherWord {
        low: usize,
        high: usize,
        word: String,
        earns_hint: bool,
    },
    PullMissed {
        low: usize,
        high: usize,
        letters: String,
    },
    HintGiven {
        slot: usize,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "PuzzleView")]
pub struct View {
    /// The letters that are left.
    pub text: String,
    pub slots: Vec<Slot>,
    /// In the language of the words.
    pub theme: Option<String>,
    pub misses: usize,
    /// Hints that other words have earned. They cost no star and no points.
    pub free_hints: usize,
    /// The letters of the words that were pulled with no hint, less one for each miss.
    pub score: usize,
    /// From 1 to 3 once the string is clear, and 0 before.
    pub stars: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Slot {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub length: Option<usize>,
    /// A picture, as an emoji.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clue: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub first: Option<char>,
    /// The place in `text` of its first letter.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub start: Option<usize>,
    /// Once it is out, after its last hint, and when the game is over.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub word: Option<String>,
    pub is_out: bool,
    /// It has had a hint that was not free.
    pub is_helped: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, VariantNames, EnumDiscriminants)]
#[serde(tag = "code", content = "args", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[strum_discriminants(name(MoveErrorCode), derive(EnumString), strum(serialize_all = "snake_case"))]
pub enum MoveError {
    BadPull { last: usize },
    NoSuchSlot { last: usize },
    NoHintLeft,
    NoLevels { language: String },
    UnknownPuzzleCommand { command: String },
}

impl RefusalCause for MoveError {}

impl ErrorCode for MoveErrorCode {}

impl View {
    /// A square for each word, green if it needed no hint, and then the stars. It gives no word away.
    pub fn emoji_line(&self) -> String {
        let squares: String = self.slots.iter().map(|slot| if slot.is_helped { '🟨' } else { '🟩' }).collect();
        format!("{squares} {}", "⭐".repeat(self.stars))
    }
}
