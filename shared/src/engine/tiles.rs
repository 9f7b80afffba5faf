//! Words as letter tiles, for the games that plant them in a string.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::entry;
use crate::{letters, spelling::Spelling};

pub const SHORTEST_WORD: usize = 3;

/// A host's list may have words such as *té*.
pub const SHORTEST_OWN_WORD: usize = 2;

/// A longer word would not fit the usual deal.
pub const LONGEST_PLANTED: usize = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum WordProblem {
    Heading,
    NotOneWord,
    Blocked,
    Repeated,
    TooShort,
    TooLong,
    NotOnlyLetters,
}

impl WordProblem {
    /// Whether the word is kept all the same, since only ingStr cannot use it.
    pub fn is_only_for_tiles(self) -> bool {
        matches!(self, Self::TooShort | Self::TooLong | Self::NotOnlyLetters)
    }
}

/// The word as it lies on a field.
pub fn tiles(word: &str, spelling: Spelling) -> Result<String, WordProblem> {
    let key = entry::letters_of(&spelling.key(word));
    let tiles: String = key.chars().map(|letter| spelling.capital(letter)).collect();
    // A letter whose capital folds to another letter could not be claimed.
    if !key.chars().all(letters::is_base_letter) || spelling.key(&tiles) != key {
        Err(WordProblem::NotOnlyLetters)
    } else if tiles.chars().count() < SHORTEST_OWN_WORD {
        Err(WordProblem::TooShort)
    } else if tiles.chars().count() > LONGEST_PLANTED {
        Err(WordProblem::TooLong)
    } else {
        Ok(tiles)
    }
}
