//! The path: levels in chapters. `data/CODE.levels.jsonl` has one [`Deal`] a line, and a line never changes.
//! Level 1 is apart, in `data/CODE.first.jsonl`, since the page plays that one itself and needs no other.

use std::str::Lines;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::Deal;
use crate::{ids::RoomId, language::Language, spelling::LanguageTag, t};

type Files = [(&'static str, &'static str); 3];

const FIRST: Files = [
    ("en", include_str!("data/en.first.jsonl")),
    ("ru", include_str!("data/ru.first.jsonl")),
    ("es", include_str!("data/es.first.jsonl")),
];
const LATER: Files = [
    ("en", include_str!("data/en.levels.jsonl")),
    ("ru", include_str!("data/ru.levels.jsonl")),
    ("es", include_str!("data/es.levels.jsonl")),
];

pub const PER_CHAPTER: usize = 10;

/// Each brings one new thing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Chapter {
    Inside,
    Ends,
    Deeper,
    Backwards,
    FewerClues,
    Tangles,
}

/// `GET /api/levels`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct LevelList {
    pub levels: Vec<LevelProgress>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct LevelProgress {
    /// From 1.
    pub level: usize,
    pub cleared: bool,
    /// The caller's best, from 1 to 3. 0 until it is cleared.
    pub stars: usize,
    /// Where the caller has left it unfinished.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub room: Option<RoomId>,
}

impl LevelList {
    /// The first that is not cleared.
    pub fn next(&self) -> Option<usize> {
        self.levels.iter().find(|progress| !progress.cleared).map(|progress| progress.level)
    }
}

/// Whose levels and themes a room has. One with no language plays in English.
pub fn code_of(language: Option<&LanguageTag>) -> &str {
    language.map_or("en", LanguageTag::code)
}

fn lines_in(files: &Files, language: Option<&LanguageTag>) -> Lines<'static> {
    files.iter().find(|(code, _)| *code == code_of(language)).map_or("", |(_, text)| text).lines()
}

fn lines(language: Option<&LanguageTag>) -> impl Iterator<Item = &'static str> {
    lines_in(&FIRST, language).chain(lines_in(&LATER, language))
}

fn read(line: &str) -> Deal {
    serde_json::from_str(line).expect("a test reads every level")
}

pub fn first(language: Option<&LanguageTag>) -> Option<Deal> {
    lines_in(&FIRST, language).next().map(read)
}

/// 0 for a language that has no path.
pub fn count(language: Option<&LanguageTag>) -> usize {
    if first(language).is_some() { Chapter::VARIANTS.len() * PER_CHAPTER } else { 0 }
}

/// Levels count from 1.
pub fn get(language: Option<&LanguageTag>, level: usize) -> Option<Deal> {
    lines(language).nth(level.checked_sub(1)?).map(read)
}

impl Chapter {
    pub fn of(level: usize) -> Option<Self> {
        Self::VARIANTS.get(level.checked_sub(1)? / PER_CHAPTER).copied()
    }

    pub fn title(self, language: Language) -> String {
        match self {
            Self::Inside => t!(language, "puzzle-chapter-inside"),
            Self::Ends => t!(language, "puzzle-chapter-ends"),
            Self::Deeper => t!(language, "puzzle-chapter-deeper"),
            Self::Backwards => t!(language, "puzzle-chapter-backwards"),
            Self::FewerClues => t!(language, "puzzle-chapter-fewer-clues"),
            Self::Tangles => t!(language, "puzzle-chapter-tangles"),
        }
    }

    /// What is new in it, in a sentence.
    pub fn tip(self, language: Language) -> String {
        match self {
            Self::Inside => t!(language, "puzzle-tip-inside"),
            Self::Ends => t!(language, "puzzle-tip-ends"),
            Self::Deeper => t!(language, "puzzle-tip-deeper"),
            Self::Backwards => t!(language, "puzzle-tip-backwards"),
            Self::FewerClues => t!(language, "puzzle-tip-fewer-clues"),
            Self::Tangles => t!(language, "puzzle-tip-tangles"),
        }
    }
}
