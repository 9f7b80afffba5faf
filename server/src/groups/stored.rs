//! The JSON of a saved word list. It must go on reading what every release has written.

use serde::{Deserialize, Serialize};
use shared::{
    engine::{OwnWord, WordProblem},
    protocol::ProblemLine,
};

/// Lists are compared by this JSON, so the order of its fields must stay.
#[derive(Serialize, Deserialize)]
pub struct StoredWord {
    word: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    written: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    meaning: Option<String>,
}

/// A line that was left out of the list.
#[derive(Serialize, Deserialize)]
pub struct StoredProblem {
    text: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    meaning: Option<String>,
    problem: WordProblem,
}

impl From<OwnWord> for StoredWord {
    fn from(OwnWord { word, written, meaning }: OwnWord) -> Self {
        Self { word, written, meaning }
    }
}

impl From<StoredWord> for OwnWord {
    fn from(StoredWord { word, written, meaning }: StoredWord) -> Self {
        Self { word, written, meaning }
    }
}

impl From<ProblemLine> for StoredProblem {
    fn from(ProblemLine { text, meaning, problem }: ProblemLine) -> Self {
        Self { text, meaning, problem }
    }
}

impl From<StoredProblem> for ProblemLine {
    fn from(StoredProblem { text, meaning, problem }: StoredProblem) -> Self {
        Self { text, meaning, problem }
    }
}
