//! A whole word list, with the operator's amendments. Words are kept as their keys under the list's spelling.

use std::{
    borrow::Cow,
    collections::{BTreeMap, BTreeSet, HashSet},
    sync::OnceLock,
};

use fst::{Automaton, IntoStreamer, Set, Streamer};
use shared::{
    engine::{Lexicon, Vocabulary},
    letters,
    spelling::{LanguageTag, Spelling},
};

use super::{
    builtin,
    builtin::{Builtin, WordSet},
};

pub(super) struct WordList {
    language: Option<LanguageTag>,
    words: WordSet,
    source: Source,
    added: BTreeSet<String>,
    blocked: HashSet<String>,
    letter_weights: OnceLock<Vec<(char, usize)>>,
    vocabulary: OnceLock<Vocabulary>,
}

enum Source {
    Builtin(&'static Builtin),
    File {
        /// In lower case, the words that are written otherwise than their keys.
        written: Vec<String>,
        is_tileable: bool,
    },
}

impl WordList {
    pub fn builtin(list: &'static Builtin) -> Self {
        Self::of(Some(list.language()), list.words.get(), Source::Builtin(list))
    }

    pub fn own(words: &[String], language: Option<LanguageTag>) -> Self {
        let spelling = Spelling::of(language.as_ref());
        let mut keys = Vec::new();
        let mut written = Vec::new();
        for word in words {
            let key = spelling.key(word);
            if !word.is_ascii() {
                written.extend(Some(spelling.lowercase(word)).filter(|word| *word != key));
            }
            keys.push(key);
        }
        keys.sort_unstable();
        keys.dedup();
        let is_tileable = 2 * keys.iter().filter(|key| key.contains(letters::is_mark)).count() < keys.len();
        let words = Set::from_iter(keys).and_then(|set| set.map_data(Cow::Owned)).expect("the keys are sorted");
        let list = Self::of(language, words, Source::File { written, is_tileable });
        // Now, since a long list would hold up the first room to be dealt from it.
        list.letter_weights();
        list
    }

    fn of(language: Option<LanguageTag>, words: WordSet, source: Source) -> Self {
        Self {
            language,
            words,
            source,
            added: BTreeSet::new(),
            blocked: HashSet::new(),
            letter_weights: OnceLock::new(),
            vocabulary: OnceLock::new(),
        }
    }

    pub fn adding(self, words: &[String]) -> Self {
        Self { added: words.iter().map(|word| self.spelling().key(word)).collect(), ..self }
    }

    pub fn blocking(self, words: &[String]) -> Self {
        Self { blocked: words.iter().map(|word| self.spelling().key(word)).collect(), ..self }
    }

    pub fn language(&self) -> Option<&LanguageTag> {
        self.language.as_ref()
    }

    /// False if most of its words have a mark, such as an Indic vowel sign, which cannot stand on a tile.
    pub fn is_tileable(&self) -> bool {
        !matches!(self.source, Source::File { is_tileable: false, .. })
    }

    /// What bots, hints and reviews may offer. A file is cleared of its language's slurs, or of every language's if
    /// that is unknown. The first call builds it, which takes long enough to belong on the search pool.
    pub fn vocabulary(&self) -> &Vocabulary {
        self.vocabulary.get_or_init(|| {
            let may_apply = |list: &&Builtin| self.language.as_ref().is_none_or(|own| own.matches(&list.language()));
            let labels: Vec<&Builtin> = builtin::ALL.iter().filter(may_apply).collect();
            let slurs: HashSet<String> = labels.iter().flat_map(|list| list.slurs.to_vec()).collect();
            let coarse: HashSet<String> = labels.iter().flat_map(|list| list.coarse.to_vec()).collect();
            let (everyday, written) = match &self.source {
                Source::Builtin(list) => (Some(list.everyday.get()), list.accented.to_vec()),
                Source::File { written, .. } => (None, written.clone()),
            };
            let is_everyday =
                |word: &String| !coarse.contains(word) && everyday.as_ref().is_none_or(|set| set.contains(word));
            let listed = self.words.stream().into_strs().unwrap_or_default();
            let all =
                listed.iter().chain(&self.added).filter(|word| !self.blocked.contains(*word) && !slurs.contains(*word));
            Vocabulary::new(&all.map(|word| (word, is_everyday(word))).collect::<Vec<_>>())
                .with_spelling(self.spelling(), written)
        })
    }

    /// Every word that counts, in order, one to a line.
    pub fn to_text(&self) -> String {
        let mut words = self.words.stream().into_strs().unwrap_or_default();
        words.extend(self.added.iter().cloned());
        words.retain(|word| self.amendment(word) != Some(false));
        words.sort();
        words.dedup();
        words.join("\n") + "\n"
    }

    pub fn contains(&self, word: &str) -> bool {
        self.amendment(word).unwrap_or_else(|| self.words.contains(self.spelling().key(word)))
    }

    /// Nothing is known of which words in a file are common, so all count as such.
    pub fn is_everyday(&self, word: &str) -> bool {
        match self.source {
            Source::Builtin(list) => list.everyday.contains(&self.spelling().key(word)),
            Source::File { .. } => self.contains(word),
        }
    }

    /// Like [`Self::contains`], for a room whose language drops accents that this list has kept.
    pub fn contains_with_any_accents(&self, key: &str, room: Spelling) -> bool {
        let mut prefixes = vec![String::new()];
        for letter in key.chars() {
            let longer =
                |prefix: &String| Vec::from_iter(room.with_accents(letter).map(|form| format!("{prefix}{form}")));
            prefixes = prefixes.iter().flat_map(longer).filter(|prefix| self.has_prefix(prefix)).collect();
        }
        prefixes.iter().any(|word| self.contains(word))
    }

    fn has_prefix(&self, prefix: &str) -> bool {
        let end = format!("{prefix}{}", char::MAX);
        self.words.range().ge(prefix).lt(&end).into_stream().next().is_some()
            || self.added.range(prefix.to_owned()..end).next().is_some()
    }

    /// The verdict on a word that is settled whatever a list or a remote dictionary says.
    pub fn amendment(&self, word: &str) -> Option<bool> {
        let key = self.spelling().key(word);
        if self.blocked.contains(&key) {
            Some(false)
        } else if self.added.contains(&key) {
            Some(true)
        } else if matches!(self.source, Source::Builtin(list) if list.slurs.contains(&key)) {
            Some(false)
        } else {
            None
        }
    }
}

fn count_letters(words: &WordSet) -> Vec<(char, usize)> {
    let mut counts = BTreeMap::new();
    let mut words = words.stream();
    while let Some(word) = words.next() {
        for letter in str::from_utf8(word).unwrap_or_default().chars() {
            *counts.entry(letter).or_default() += 1;
        }
    }
    counts.into_iter().collect()
}

impl Lexicon for WordList {
    fn ready_vocabulary(&self) -> Option<&Vocabulary> {
        self.vocabulary.get()
    }

    fn letter_weights(&self) -> Option<&[(char, usize)]> {
        Some(match self.source {
            // Dealt by the weights in the rules.
            Source::Builtin(list) if list.id == builtin::english().id => return None,
            Source::Builtin(list) => self.letter_weights.get_or_init(|| count_letters(&list.everyday.get())),
            Source::File { .. } => self.letter_weights.get_or_init(|| count_letters(&self.words)),
        })
    }

    fn spelling(&self) -> Spelling {
        Spelling::of(self.language.as_ref())
    }

    fn any_starting_with(&self, letter: char, near: &str, wanted: &dyn Fn(&str) -> bool) -> bool {
        let fits = |word: &str| !self.blocked.contains(word) && wanted(word);
        let first = letter.to_string();
        let middle = format!("{letter}{near}");
        let last = format!("{letter}{}", char::MAX);
        let listed = [(&middle, &last), (&first, &middle)].into_iter().any(|(from, to)| {
            let mut words = self.words.range().ge(from).lt(to).into_stream();
            std::iter::from_fn(|| words.next().map(|word| str::from_utf8(word).is_ok_and(fits))).any(|fits| fits)
        });
        listed || self.added.range(first..last).any(|word| fits(word))
    }

    fn can_spell(&self, letters: &str, shortest: usize) -> bool {
        let count = |text: &str, letter: char| text.matches(letter).count();
        let fits = |word: &str| {
            word.chars().count() >= shortest
                && word.chars().all(|letter| count(word, letter) <= count(letters, letter))
                && !self.blocked.contains(word)
        };
        let mut candidates = self.words.search(MadeOfBytes(letters.as_bytes())).into_stream();
        while let Some(word) = candidates.next() {
            if str::from_utf8(word).is_ok_and(fits) {
                return true;
            }
        }
        self.added.iter().any(|word| fits(word))
    }
}

/// Matches the words that use each of these bytes at most once. Letters of several bytes let a few others through.
struct MadeOfBytes<'a>(&'a [u8]);

impl Automaton for MadeOfBytes<'_> {
    /// The bytes not yet used; `None` once a word has needed another.
    type State = Option<Vec<u8>>;

    fn start(&self) -> Self::State {
        Some(self.0.to_vec())
    }

    fn is_match(&self, state: &Self::State) -> bool {
        state.is_some()
    }

    fn can_match(&self, state: &Self::State) -> bool {
        state.is_some()
    }

    fn accept(&self, state: &Self::State, byte: u8) -> Self::State {
        let unused = state.as_ref()?;
        let at = unused.iter().position(|&other| other == byte)?;
        Some([&unused[..at], &unused[at + 1..]].concat())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn strings(words: &str) -> Vec<String> {
        words.split(' ').map(String::from).collect()
    }

    #[test]
    fn the_builtin_list_has_inflections_and_innocent_words() {
        let list = WordList::builtin(builtin::english());
        for word in ["cats", "ran", "geese", "emoji", "selfie", "colour", "color", "ox", "spade", "niggle", "raccoon"] {
            assert!(list.contains(word), "{word}");
        }
        for word in ["csc", "dkl", "hhd", "kb", "london", "zzz"] {
            assert!(!list.contains(word), "{word}");
        }
    }

    #[test]
    fn accented_and_recent_words_count() {
        let list = WordList::builtin(builtin::english());
        for word in ["cafe", "cliche", "fiance", "epee", "app", "zen"] {
            assert!(list.contains(word), "{word}");
        }
    }

    #[test]
    fn spelling_counts_each_letter_once_and_follows_the_amendments() {
        let list = WordList::own(&strings("at dog toot кот"), None).blocking(&strings("dog")).adding(&strings("cat"));
        let spells = |letters| list.can_spell(letters, 3);
        assert_eq!(["xotto", "тюко", "tac"].map(spells), [true; 3]);
        assert_eq!(["tot", "тюк", "atx", "god"].map(spells), [false; 4]);
    }

    #[test]
    fn the_builtin_list_offers_no_slur() {
        let list = WordList::builtin(builtin::english());
        let slurs = builtin::english().slurs.to_vec();
        assert!(slurs.len() > 100);
        for slur in slurs {
            assert_eq!(list.amendment(&slur), Some(false));
            assert!(!list.words.contains(&slur));
            let own = WordList::own(&strings(&slur), None);
            assert!(own.contains(&slur) && own.vocabulary().find(&slur).is_none());
        }
    }

    #[test]
    fn a_search_covers_added_words_and_both_sides_of_its_start_but_no_blocked_word() {
        let list = WordList::own(&strings("ab am az b"), None).blocking(&strings("am")).adding(&strings("aq"));
        let finds = |word: &str| list.any_starting_with('a', "m", &|found| found == word);
        assert_eq!(["ab", "az", "aq", "am", "b"].map(finds), [true, true, true, false, false]);
    }
}
