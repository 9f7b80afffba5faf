//! A host's word lists: how one was read, and those that are saved with a group.

use std::num::NonZeroUsize;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    engine::{OwnWord, OwnWords, WordProblem},
    ids::ListId,
    refusal::RoomError,
    spelling::LanguageTag,
};

/// The answer to `POST /api/word-lists/read`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct ReadWords {
    pub words: Vec<OwnWord>,
    /// The lines that gave no word, and the words that ingStr cannot plant, which are among `words` too.
    pub problems: Vec<ProblemLine>,
    pub layout: ListLayout,
}

/// The query of that route. What is left out is worked out from the list. Columns and sheets count from 1.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
pub struct ListChoices {
    pub separator: Option<Separator>,
    /// What ends an entry, besides the end of a line.
    pub entry_end: Option<Separator>,
    pub heading_rows: Option<usize>,
    pub word_column: Option<NonZeroUsize>,
    /// 0 for none.
    pub meaning_column: Option<usize>,
    pub sheet: Option<NonZeroUsize>,
}

/// What the list was taken to be.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct ListLayout {
    /// `None` for a workbook or a Markdown table.
    pub separator: Option<Separator>,
    pub entry_end: Separator,
    pub heading_rows: usize,
    pub word_column: usize,
    pub meaning_columns: Vec<usize>,
    /// A workbook's.
    pub sheets: Vec<String>,
    pub first_rows: Vec<Vec<String>>,
    /// What a person should look at.
    pub doubt: Option<ListDoubt>,
}

#[derive(
    Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, strum::Display, strum::EnumString,
)]
#[serde(from = "String", into = "String")]
#[strum(serialize_all = "snake_case")]
pub enum Separator {
    #[default]
    None,
    Tab,
    Semicolon,
    Comma,
    Pipe,
    Dash,
    Colon,
    Equals,
    Space,
    /// Any other text, such as `::`.
    #[strum(default)]
    Text(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum ListDoubt {
    Separator,
    WordColumn,
    MeaningColumn,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct ProblemLine {
    pub text: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub meaning: Option<String>,
    pub problem: WordProblem,
}

/// `POST /api/groups/{group}/lists`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SavedList {
    pub name: String,
    pub words: Vec<OwnWord>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub language: Option<LanguageTag>,
    /// What was left out when it was read.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub problems: Vec<ProblemLine>,
    #[serde(default, skip_serializing_if = "IfTaken::is_default")]
    pub if_taken: IfTaken,
}

/// `PATCH /api/groups/{group}/lists/{list}`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ListChange {
    pub name: String,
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
        let mut entries: Vec<&str> = self.words.iter().map(OwnWord::as_written).collect();
        entries.dedup();
        if entries.len() > OwnWords::MOST {
            return Err(RoomError::TooManyWords { most: OwnWords::MOST });
        } else if self.words.is_empty() {
            return Err(RoomError::NoPlayableWords);
        }
        let words = self.words.iter().map(OwnWord::checked);
        Ok(Self { words: words.collect::<Result<_, _>>()?, ..self })
    }
}

impl From<String> for Separator {
    fn from(text: String) -> Self {
        if text.is_empty() { Self::None } else { text.parse().unwrap_or_default() }
    }
}

impl From<Separator> for String {
    fn from(separator: Separator) -> Self {
        separator.to_string()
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

impl ListListing {
    pub const MOST_PER_GROUP: usize = 100;
}

impl ReadWords {
    /// In bytes. It is also the limit of any request that may hold own words.
    pub const LARGEST_FILE: usize = 1 << 20;
}
