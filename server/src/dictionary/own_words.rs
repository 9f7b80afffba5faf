//! The dictionary of a room that has a host's own words.

use std::sync::{Arc, OnceLock};

use shared::{
    engine::{Lexicon, OwnWord, OwnWords, SHORTEST_WORD, WordTable, entry},
    registry::Setup,
    spelling::{LanguageTag, Spelling},
};

use super::{Dictionaries, Dictionary, block_list::Text, list::WordList};

/// The words as the room's game asks about them.
pub(super) struct OwnList {
    pub words: Vec<String>,
    _table: Arc<WordTable>,
}

/// A dictionary's list, and a host's words beside it.
pub(super) struct Extended {
    base: Arc<WordList>,
    pub own: WordList,
}

impl Dictionaries {
    /// The built-in slurs count only in public: one language's slur is another's colour, and a list holds two languages.
    pub(super) fn blocks_entry(&self, entry: &OwnWord, language: Option<&LanguageTag>, is_public: bool) -> bool {
        if !is_public && self.block_list.is_empty() {
            return false;
        }
        let list = &self.in_language(language).unwrap_or(&self.all[0]).list;
        let mut texts =
            [&entry.word].into_iter().chain(&entry.written).chain(&entry.meaning).map(|text| Text::new(text, list));
        texts.any(|text| self.block_list.blocks(&text) || (is_public && text.has_slur()))
    }

    /// The referee of a room. `None` if it has none, or the server no longer has the room's.
    pub fn for_room(&self, setup: &Setup) -> Option<Arc<Dictionary>> {
        let base = self.get(setup.dictionary.as_ref()?)?;
        let Some(own_words) = &setup.own_words else { return Some(Arc::clone(base)) };
        // The dictionary keeps its table alive, so the address is not used again while it is a key.
        let table = Arc::as_ptr(&own_words.entries).addr();
        Some(self.by_table.get_or_insert_with(table, || base.with_own_words(own_words, setup)))
    }
}

impl Dictionary {
    fn with_own_words(&self, own_words: &OwnWords, setup: &Setup) -> Self {
        let mut words = own_words.words();
        if setup.game.kind().uses_tiles() {
            words = words.iter().map(|word| entry::letters_of(word)).collect();
        }
        let own = WordList::own(&words, setup.language.clone());
        let (list, oxford, extended) = if own_words.only {
            (Arc::new(own), None, None)
        } else {
            let extended = Extended { base: Arc::clone(&self.list), own };
            (Arc::clone(&self.list), self.oxford.clone(), Some(extended))
        };
        let own_words = Some(OwnList { words, _table: Arc::clone(&own_words.entries) });
        Self { referee: self.referee.clone(), list, oxford, extended, text: OnceLock::new(), own_words }
    }
}

impl Lexicon for Extended {
    fn letter_weights(&self) -> Option<&[(char, usize)]> {
        self.base.letter_weights()
    }

    fn spelling(&self) -> Spelling {
        self.base.spelling()
    }

    fn any_starting_with(&self, letter: char, near: &str, wanted: &dyn Fn(&str) -> bool) -> bool {
        self.own.any_starting_with(letter, near, wanted) || self.base.any_starting_with(letter, near, wanted)
    }

    fn can_spell(&self, letters: &str, shortest: usize) -> bool {
        self.own.can_spell(letters, shortest) || self.base.can_spell(letters, shortest.max(SHORTEST_WORD))
    }
}
