//! A host's own words: reading a pasted list, and the dictionary of a room that has them.

use std::{
    collections::HashSet,
    sync::{Arc, OnceLock},
};

use shared::{
    games::{Lexicon, ingstr::balanced::tiles},
    protocol::{ProblemLine, ReadWords, Refusal, ServerError, WordProblem},
    room::{OwnWord, OwnWords, RoomError, Setup},
    spelling::{LanguageTag, Spelling},
    word_list::{self, ListError},
};

use super::{Dictionaries, Dictionary, WordList, block_list::Text};

/// A list that has more is most likely some other kind of file.
const MOST_PROBLEMS: usize = 2 * OwnWords::MOST;

/// A dictionary's list, and a host's words beside it.
pub(super) struct Extended {
    base: Arc<WordList>,
    pub own: WordList,
    pub words: Vec<String>,
}

impl Dictionaries {
    /// Says what became of every line, so that the host can check it.
    pub fn read_own_words(&self, text: &str, language: Option<&LanguageTag>) -> Result<ReadWords, Refusal> {
        let mut options = word_list::Options::default();
        options.is_vocabulary = true;
        let list = match word_list::read(text, &options) {
            Ok(list) => list,
            Err(ListError::NoWords { .. }) => return Ok(ReadWords::default()),
            Err(ListError::TooLong) => return Err(RoomError::TooManyWords { most: OwnWords::MOST }.into()),
            Err(_) => return Err(ServerError::AmbiguousList.into()),
        };
        let spelling = Spelling::of(language);
        let mut read = ReadWords::default();
        for line in list.skipped.into_iter().take(MOST_PROBLEMS) {
            let problem = if line.is_heading { WordProblem::Heading } else { WordProblem::NotOneWord };
            read.problems.push(ProblemLine { text: line.text.replace("U+0009", " "), problem });
        }
        let mut keys = HashSet::new();
        for (word, meaning) in list.words.into_iter().zip(list.meanings) {
            let entry = OwnWord::new(&word, Some(&meaning))?;
            let problem = if !keys.insert(spelling.key(&word)) {
                Some(WordProblem::Repeated)
            } else if self.blocks_entry(&entry, language, false) {
                Some(WordProblem::Blocked)
            } else {
                read.words.push(entry);
                tiles(&word, spelling).err()
            };
            if read.words.len() > OwnWords::MOST {
                return Err(RoomError::TooManyWords { most: OwnWords::MOST }.into());
            }
            if let Some(problem) = problem
                && read.problems.len() < MOST_PROBLEMS
            {
                read.problems.push(ProblemLine { text: word, problem });
            }
        }
        Ok(read)
    }

    /// The built-in slurs count only in public: one language's slur is another's colour, and a list holds two languages.
    pub(super) fn blocks_entry(&self, entry: &OwnWord, language: Option<&LanguageTag>, is_public: bool) -> bool {
        if !is_public && self.block_list.is_empty() {
            return false;
        }
        let list = &self.in_language(language).unwrap_or(&self.all[0]).list;
        let mut texts = [&entry.word].into_iter().chain(&entry.meaning).map(|text| Text::new(text, list));
        texts.any(|text| self.block_list.blocks(&text) || (is_public && text.has_slur()))
    }

    /// The referee of a room. `None` if it has none, or the server no longer has the room's.
    pub fn for_room(&self, setup: &Setup) -> Option<Arc<Dictionary>> {
        let base = self.get(setup.dictionary.as_ref()?)?;
        let Some(own_words) = &setup.own_words else { return Some(Arc::clone(base)) };
        // The dictionary keeps its table alive, so the address is not used again while it is a key.
        let table = Arc::as_ptr(&own_words.entries).addr();
        Some(self.by_table.get_or_insert_with(table, || base.with_own_words(own_words, setup.language.clone())))
    }
}

impl Dictionary {
    fn with_own_words(&self, own_words: &OwnWords, language: Option<LanguageTag>) -> Self {
        let words = own_words.words();
        let own = WordList::own(&words, language);
        let (list, oxford, extended) = if own_words.only {
            (Arc::new(own), None, None)
        } else {
            let extended = Extended { base: Arc::clone(&self.list), own, words };
            (Arc::clone(&self.list), self.oxford.clone(), Some(extended))
        };
        let _table = Some(Arc::clone(&own_words.entries));
        Self { referee: self.referee.clone(), list, oxford, extended, text: OnceLock::new(), _table }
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
        self.own.can_spell(letters, shortest) || self.base.can_spell(letters, shortest)
    }
}
