//! A host's own words, which count in a room beside its dictionary.

use std::{
    collections::{HashMap, HashSet},
    ops::Deref,
    sync::{Arc, OnceLock},
};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::RoomError;
use crate::{letters, protocol::NewRoom, spelling, spelling::Spelling, word_list};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct OwnWord {
    pub word: String,
    /// Shown when the word is claimed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub meaning: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct OwnWords {
    /// Stored, and left out of snapshots.
    #[serde(default, skip_serializing_if = "WordTable::is_empty")]
    #[schemars(skip)]
    pub entries: Arc<WordTable>,
    /// The dictionary is switched off.
    pub only: bool,
}

/// A list that is only ever looked up by one spelling, its room's.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct WordTable {
    entries: Vec<OwnWord>,
    #[serde(skip)]
    positions_by_key: OnceLock<HashMap<String, usize>>,
}

impl WordTable {
    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }
}

impl Deref for WordTable {
    type Target = [OwnWord];

    fn deref(&self) -> &[OwnWord] {
        &self.entries
    }
}

impl PartialEq for WordTable {
    fn eq(&self, other: &Self) -> bool {
        self.entries == other.entries
    }
}

impl Eq for WordTable {}

impl OwnWord {
    pub const LONGEST_MEANING: usize = 120;

    /// A meaning that is too long is cut short, as a flash card's may be a whole paragraph.
    pub fn new(word: &str, meaning: Option<&str>) -> Result<Self, RoomError> {
        let word = spelling::tidy(word);
        if !word_list::is_word(&word) {
            return Err(RoomError::BadWord { word: letters::quote(&word) });
        }
        Ok(Self { word, meaning: meaning.and_then(shorten) })
    }
}

fn shorten(meaning: &str) -> Option<String> {
    let line = letters::one_line(meaning, usize::MAX)?;
    if line.chars().count() <= OwnWord::LONGEST_MEANING {
        return Some(line);
    }
    Some(line.chars().take(OwnWord::LONGEST_MEANING - 1).chain(['…']).collect())
}

impl OwnWords {
    pub const MOST: usize = 2000;

    /// `None` if the request has no words. Of a word's repeats, the first stays.
    pub(super) fn of(request: &NewRoom) -> Result<Option<Self>, RoomError> {
        if request.words.len() > Self::MOST {
            return Err(RoomError::TooManyWords { most: Self::MOST });
        }
        let spelling = Spelling::of(request.language.as_ref());
        let mut keys = HashSet::new();
        let mut entries = Vec::new();
        for word in &request.words {
            let entry = OwnWord::new(word, request.meanings.get(word).map(String::as_str))?;
            if keys.insert(spelling.key(&entry.word)) {
                entries.push(entry);
            }
        }
        if entries.is_empty() && request.only_words {
            return Err(RoomError::NoPlayableWords);
        }
        let entries = Arc::new(WordTable { entries, positions_by_key: OnceLock::new() });
        Ok((!entries.is_empty()).then_some(Self { entries, only: request.only_words }))
    }

    pub fn words(&self) -> Vec<String> {
        self.entries.iter().map(|entry| entry.word.clone()).collect()
    }

    /// `word` may be in any case.
    pub fn find(&self, word: &str, spelling: Spelling) -> Option<&OwnWord> {
        let index = || self.entries.iter().map(|entry| spelling.key(&entry.word)).zip(0..).collect();
        let &position = self.entries.positions_by_key.get_or_init(index).get(&spelling.key(word))?;
        self.entries.get(position)
    }

    pub fn meaning_of(&self, word: &str, spelling: Spelling) -> Option<String> {
        self.find(word, spelling)?.meaning.clone()
    }
}
