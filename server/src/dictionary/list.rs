//! A whole word list, with the operator's amendments. Every word here is folded.

use std::{
    borrow::Cow,
    collections::{BTreeMap, BTreeSet, HashSet},
    sync::{Arc, OnceLock},
};

use fst::{Automaton, IntoStreamer, Set, Streamer};
use shared::{
    bots::Vocabulary,
    games::{Lexicon, ingstr::balanced::Planter},
};

type WordSet = Set<Cow<'static, [u8]>>;

const ENGLISH: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/english.fst"));
const EVERYDAY: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/everyday.fst"));
const SLURS: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/slurs.fst"));
const COARSE: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/coarse.fst"));

pub(super) struct WordList {
    words: WordSet,
    /// `None` for the built-in list, which is dealt by the weights in the rules.
    letter_weights: Option<Vec<(char, usize)>>,
    /// Only for English: in another language the same letters may be innocent.
    slurs: Option<WordSet>,
    /// `None` if nothing is known of which words are common, so that all but coarse ones count as such.
    everyday: Option<WordSet>,
    added: BTreeSet<String>,
    blocked: Arc<HashSet<String>>,
    vocabulary: OnceLock<Vocabulary>,
    planter: OnceLock<Planter>,
}

fn embedded(bytes: &'static [u8]) -> WordSet {
    Set::new(Cow::Borrowed(bytes)).expect("the build script wrote a set")
}

impl WordList {
    /// Searched in place in the binary, so it costs nothing at start.
    pub fn builtin(blocked: Arc<HashSet<String>>) -> Self {
        Self {
            slurs: Some(embedded(SLURS)),
            everyday: Some(embedded(EVERYDAY)),
            ..Self::of(embedded(ENGLISH), blocked)
        }
    }

    /// `words` must be sorted, with no repeats.
    pub fn own(words: Vec<String>, blocked: Arc<HashSet<String>>) -> Self {
        let mut counts = BTreeMap::new();
        for letter in words.iter().flat_map(|word| word.chars()) {
            *counts.entry(letter).or_default() += 1;
        }
        let words = Set::from_iter(words).and_then(|set| set.map_data(Cow::Owned)).expect("the words are sorted");
        Self { letter_weights: Some(counts.into_iter().collect()), ..Self::of(words, blocked) }
    }

    fn of(words: WordSet, blocked: Arc<HashSet<String>>) -> Self {
        Self {
            words,
            letter_weights: None,
            slurs: None,
            everyday: None,
            added: BTreeSet::new(),
            blocked,
            vocabulary: OnceLock::new(),
            planter: OnceLock::new(),
        }
    }

    /// What bots, hints and reviews may offer: no English slur, whatever the list. The first call builds it, which
    /// takes long enough to belong on the search pool.
    pub fn vocabulary(&self) -> &Vocabulary {
        self.vocabulary.get_or_init(|| {
            let listed = self.words.stream().into_strs().unwrap_or_default();
            let slurs = embedded(SLURS);
            let all =
                listed.iter().chain(&self.added).filter(|word| !self.blocked.contains(*word) && !slurs.contains(word));
            let coarse = embedded(COARSE);
            let is_everyday = |word: &String| {
                !coarse.contains(word) && self.everyday.as_ref().is_none_or(|everyday| everyday.contains(word))
            };
            Vocabulary::new(&all.map(|word| (word, is_everyday(word))).collect::<Vec<_>>())
        })
    }

    /// As slow on its first call as [`Self::vocabulary`].
    pub fn planter(&self) -> &Planter {
        self.planter.get_or_init(|| Planter::new(self.vocabulary()))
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

    pub fn adding(self, words: Vec<String>) -> Self {
        Self { added: words.into_iter().collect(), ..self }
    }

    pub fn contains(&self, word: &str) -> bool {
        self.amendment(word).unwrap_or_else(|| self.words.contains(word))
    }

    /// The verdict on a word that is settled whatever a list or a remote dictionary says.
    pub fn amendment(&self, word: &str) -> Option<bool> {
        if self.blocked.contains(word) {
            Some(false)
        } else if self.added.contains(word) {
            Some(true)
        } else if self.slurs.as_ref().is_some_and(|slurs| slurs.contains(word)) {
            Some(false)
        } else {
            None
        }
    }
}

impl Lexicon for WordList {
    fn letter_weights(&self) -> Option<&[(char, usize)]> {
        self.letter_weights.as_deref()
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

    #[test]
    fn the_builtin_list_has_inflections_and_innocent_words() {
        let list = WordList::builtin(Arc::default());
        for word in ["cats", "ran", "geese", "emoji", "selfie", "colour", "color", "ox", "spade", "niggle", "raccoon"] {
            assert!(list.contains(word), "{word}");
        }
        for word in ["csc", "dkl", "hhd", "kb", "london", "zzz"] {
            assert!(!list.contains(word), "{word}");
        }
        assert!(ENGLISH.len() + EVERYDAY.len() + SLURS.len() < 2_000_000);
    }

    #[test]
    fn accented_and_recent_words_count() {
        let list = WordList::builtin(Arc::default());
        for word in ["cafe", "cliche", "fiance", "epee", "app", "zen"] {
            assert!(list.contains(word), "{word}");
        }
    }

    #[test]
    fn spelling_counts_each_letter_once_and_follows_the_amendments() {
        let words = ["at", "dog", "toot", "кот"].map(String::from).to_vec();
        let list = WordList::own(words, Arc::new(["dog".to_owned()].into())).adding(vec!["cat".to_owned()]);
        let spells = |letters| list.can_spell(letters, 3);
        assert_eq!(["xotto", "тюко", "tac"].map(spells), [true; 3]);
        assert_eq!(["tot", "тюк", "atx", "god"].map(spells), [false; 4]);
    }

    #[test]
    fn the_builtin_list_offers_no_slur() {
        let list = WordList::builtin(Arc::default());
        let slurs = list.slurs.as_ref().unwrap().stream().into_strs().unwrap();
        assert!(slurs.len() > 100);
        for slur in slurs {
            assert_eq!(list.amendment(&slur), Some(false));
            assert!(!list.words.contains(&slur));
            let own = WordList::own(vec![slur.clone()], Arc::default());
            assert!(own.contains(&slur) && own.vocabulary().find(&slur).is_none());
        }
    }

    #[test]
    fn a_search_covers_added_words_and_both_sides_of_its_start_but_no_blocked_word() {
        let words = ["ab", "am", "az", "b"].map(String::from).to_vec();
        let list = WordList::own(words, Arc::new(["am".to_owned()].into())).adding(vec!["aq".to_owned()]);
        let finds = |word: &str| list.any_starting_with('a', "m", &|found| found == word);
        assert_eq!(["ab", "az", "aq", "am", "b"].map(finds), [true, true, true, false, false]);
    }
}
