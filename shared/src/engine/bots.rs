//! What bots have in common. Each game's own folder says how they play it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Command, Rng, Rules, Table, Vocabulary};
use crate::{Seat, language::Language, t};

/// A game that has bots.
pub trait Bots<G: Rules> {
    /// Whether a bot in this seat, which is still in, has something to decide.
    fn waits_for(&self, _game: &G, table: &Table<G::Event>, seat: Seat) -> bool {
        table.turn() == Some(seat)
    }

    /// What a bot does now, in order. On its own turn, that must finish the turn.
    fn plan(
        &self,
        game: &G,
        table: &Table<G::Event>,
        seat: Seat,
        context: &mut BotContext<'_, G>,
    ) -> Vec<Command<G::Command>>;
}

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
pub struct BotContext<'a, G: Rules> {
    pub level: Level,
    pub words: &'a Vocabulary,
    pub history: Vec<&'a G::Event>,
    /// This bot's commands that were refused since the room last changed.
    pub refused: Vec<&'a G::Command>,
    pub below: &'a mut Rng<'a>,
    /// Whether it is time to answer with the best found so far.
    pub must_hurry: &'a dyn Fn() -> bool,
}

impl<G: Rules> BotContext<'_, G> {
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
