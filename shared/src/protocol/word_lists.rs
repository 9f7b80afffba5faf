//! A host's word lists: how one was read, and those that are saved with a group.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::ListId;
use crate::room::{OwnWord, OwnWords, RoomError};

/// The answer to `POST /api/word-lists/read`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct ReadWords {
    pub words: Vec<OwnWord>,
    /// The lines that gave no word, and the words that ingStr cannot plant, which are among `words` too.
    pub problems: Vec<ProblemLine>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct ProblemLine {
    pub text: String,
    pub problem: WordProblem,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum WordProblem {
    Heading,
    NotOneWord,
    Blocked,
    Repeated,
    TooShort,
    TooLong,
    NotOnlyLetters,
}

/// `POST /api/groups/{group}/lists`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SavedList {
    pub name: String,
    pub words: Vec<OwnWord>,
    #[serde(default, skip_serializing_if = "IfTaken::is_default")]
    pub if_taken: IfTaken,
}

/// What saving a list does if the group has one of that name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum IfTaken {
    #[default]
    Replace,
    Refuse,
    /// Puts a number after the name. The same words are not saved twice, under any name.
    Number,
}

impl SavedList {
    /// With its words as a room would take them.
    pub fn checked(self) -> Result<Self, RoomError> {
        if self.words.len() > OwnWords::MOST {
            return Err(RoomError::TooManyWords { most: OwnWords::MOST });
        } else if self.words.is_empty() {
            return Err(RoomError::NoPlayableWords);
        }
        let words = self.words.iter().map(|entry| OwnWord::new(&entry.word, entry.meaning.as_deref()));
        Ok(Self { words: words.collect::<Result<_, _>>()?, ..self })
    }
}

impl IfTaken {
    fn is_default(&self) -> bool {
        *self == Self::default()
    }
}

/// An item of `GET /api/groups/{group}/lists`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct ListListing {
    pub list: ListId,
    pub name: String,
    pub word_count: usize,
}

impl ReadWords {
    /// In bytes. It is also the limit of any request that may hold own words.
    pub const LARGEST_FILE: usize = 1 << 20;
}

impl WordProblem {
    /// Whether the word is kept all the same, since only ingStr cannot use it.
    pub fn is_only_for_tiles(self) -> bool {
        matches!(self, Self::TooShort | Self::TooLong | Self::NotOnlyLetters)
    }
}
