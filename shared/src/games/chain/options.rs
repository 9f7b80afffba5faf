//! House rules.

use std::ops::RangeInclusive;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::MoveError;
use crate::{
    letters,
    refusal::{Refusal, check_range},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "ChainOptions")]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    /// Letters that no following word starts with. Folded once checked.
    pub skip: String,
    pub undo_depth: usize,
    /// The fewest letters in a word; marks and hyphens don't count.
    pub shortest: usize,
    /// Refuses a word to which the dictionary has no unused reply.
    pub no_dead_ends: bool,
}

/// Nothing is random but who starts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deal {}

impl Default for Options {
    fn default() -> Self {
        Self { skip: "-ыьъ".to_owned(), undo_depth: 10, shortest: 1, no_dead_ends: false }
    }
}

impl Options {
    pub const UNDO_DEPTH: RangeInclusive<usize> = 0..=10_000;
    pub const SHORTEST: RangeInclusive<usize> = 1..=letters::LONGEST_WORD;
    pub const MOST_SKIP_LETTERS: usize = 64;

    pub(super) fn is_long_enough(&self, word: &str) -> bool {
        word.chars().filter(|&c| letters::is_base_letter(c)).count() >= self.shortest
    }

    pub(super) fn checked(mut self, has_dictionary: bool) -> Result<Self, Refusal> {
        check_range("undo_depth", self.undo_depth, Self::UNDO_DEPTH)?;
        check_range("shortest", self.shortest, Self::SHORTEST)?;
        self.skip = letters::fold(&self.skip).chars().filter(|&c| !c.is_whitespace() && c != ',').collect();
        let all_letters = self.skip.chars().all(|c| c == '-' || letters::is_base_letter(c));
        if !all_letters || self.skip.chars().count() > Self::MOST_SKIP_LETTERS {
            return Err(MoveError::BadSkip { most: Self::MOST_SKIP_LETTERS }.into());
        }
        if self.no_dead_ends && !has_dictionary {
            return Err(MoveError::NeedsDictionary.into());
        }
        Ok(self)
    }
}
