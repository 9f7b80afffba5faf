//! What bots have in common. Each game's own folder says how they play it.

mod vocabulary;

use rpds::VectorSync;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
pub use vocabulary::{Prefix, Symbol, Vocabulary};

use crate::{
    language::Language,
    protocol::{Command, Event},
    t,
};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, strum::Display, strum::EnumString, JsonSchema,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
pub enum Level {
    Easy,
    Medium,
    Hard,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// A proper name, so that it is the same in every language.
    pub fn nickname(self) -> &'static str {
        match self {
            Self::Easy => "Snip",
            Self::Medium => "Splice",
            Self::Hard => "Scalpel",
        }
    }

    pub fn title(self, language: Language) -> String {
        match self {
            Self::Easy => t!(language, "bot-easy"),
            Self::Medium => t!(language, "bot-medium"),
            Self::Hard => t!(language, "bot-hard"),
        }
    }
}

/// All that a bot decides with, besides the position.
pub struct BotContext<'a> {
    pub level: Level,
    pub words: &'a Vocabulary,
    pub history: &'a VectorSync<Event>,
    /// This bot's commands that were refused since the room last changed.
    pub refused: &'a [Command],
    /// `below(n)` returns a random number under `n`.
    pub below: &'a mut dyn FnMut(usize) -> usize,
    /// Whether it is time to answer with the best found so far.
    pub must_hurry: &'a dyn Fn() -> bool,
}

impl BotContext<'_> {
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, (self.below)(last + 1));
        }
    }

    /// True with this probability.
    pub fn happens(&mut self, percent: usize) -> bool {
        (self.below)(100) < percent
    }
}
