//! Finds blocked words, slurs and coarse words in names and chat, in time that is linear in the text.
//!
//! A match must start and end where a word does, so that Scunthorpe and Dickson pass. The crates for this search inside
//! words and patch that with English exceptions, which an operator's list in another language cannot use.

use std::{
    collections::{BTreeSet, HashSet},
    ops::Range,
};

use fst::{
    Set,
    raw::{Fst, Node},
};
use shared::{engine::Lexicon, letters, spelling, spelling::Spelling};

use super::{
    builtin,
    builtin::{Builtin, EmbeddedSet, WordSet},
    list::WordList,
};

/// A blocked word is found inside an unbroken word only if it is this long, since short ones are in many surnames.
const SHORTEST_JOINED_WORD: usize = 5;
const SHORTEST_WORD_BESIDE_IT: usize = 3;
/// In words.
const LONGEST_INNOCENT_PHRASE: usize = 3;

/// The operator's entries.
#[derive(Default)]
pub(super) struct BlockList {
    /// Each with its words joined.
    entries: Set<Vec<u8>>,
    /// Those that have several words.
    phrases: HashSet<String>,
}

/// A text as words: letters between spaces, signs, or changes of case as in `TurnipKing`.
pub(super) struct Text<'a> {
    words: Vec<Word>,
    /// The room's, which tells what is innocent in its language.
    list: &'a WordList,
}

struct Word {
    folded: String,
    follows_space: bool,
}

impl BlockList {
    pub fn new(entries: &[String]) -> Self {
        let entries: Vec<Vec<Word>> = entries.iter().map(|entry| split(entry)).collect();
        let joined: BTreeSet<String> = entries.iter().map(|words| join(words)).collect();
        Self {
            entries: Set::from_iter(joined).expect("they are sorted"),
            phrases: entries.iter().filter(|words| words.len() > 1).map(|words| join(words)).collect(),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    pub fn blocks(&self, text: &Text<'_>) -> bool {
        let keys: Vec<&str> = text.words.iter().map(|word| word.folded.as_str()).collect();
        let is_blocked = |run: Range<usize>| {
            text.is_whole(&run) || text.is_one_word(&run) || self.phrases.contains(&join(&text.words[run]))
        };
        runs_in(&self.entries, &keys).any(is_blocked)
            || keys.iter().any(|word| text.is_compound(word, |part| self.entries.contains(part)))
    }
}

impl<'a> Text<'a> {
    pub fn new(text: &str, list: &'a WordList) -> Self {
        Self { words: split(text), list }
    }

    pub fn has_slur(&self) -> bool {
        builtin::ALL.iter().any(|language| self.has_any(language, &language.slurs, true))
    }

    /// Unlike a slur, one is not found across a space: `Ana L.` is a name.
    pub fn has_coarse_word(&self) -> bool {
        builtin::ALL.iter().any(|language| {
            let roots = language.obscene_roots.get();
            let spelling = language.spelling();
            let has_root = |word: &Word| {
                let key = spelling.key(&word.folded);
                key.char_indices().any(|(at, _)| starts_with_any(&roots, &key[at..]))
            };
            self.has_any(language, &language.coarse, false) || self.words.iter().any(has_root)
        })
    }

    /// Passes over a word that the operator has added, and another language's that is a word of the room's: Spanish `negro`.
    fn has_any(&self, language: &Builtin, set: &EmbeddedSet, may_span_spaces: bool) -> bool {
        let set = set.get();
        let spelling = language.spelling();
        let keys: Vec<String> = self.words.iter().map(|word| spelling.key(&word.folded)).collect();
        let is_room_language = self.list.language().is_none_or(|own| own.matches(&language.language()));
        let counts =
            |word: &str| (is_room_language || !self.list.contains(word)) && self.list.amendment(word) != Some(true);
        let is_innocent = |run| is_in_innocent_phrase(&self.words, run, self.list);

        let is_found = |run: Range<usize>| {
            ((may_span_spaces && self.is_whole(&run)) || self.is_one_word(&run))
                && counts(&join(&self.words[run.clone()]))
                && !is_innocent(run)
        };
        let is_compound = |(index, key): (usize, &String)| {
            self.is_compound(key, |part| set.contains(part) && counts(part)) && !is_innocent(index..index + 1)
        };
        runs_in(&set, &keys).any(is_found) || keys.iter().enumerate().any(is_compound)
    }

    fn is_whole(&self, run: &Range<usize>) -> bool {
        run.len() == self.words.len()
    }

    /// Two words that happen to spell a third are no match, as in "did it go ok".
    fn is_one_word(&self, run: &Range<usize>) -> bool {
        let run = &self.words[run.clone()];
        run[1..].iter().all(|word| !word.follows_space) || run.iter().all(|word| word.folded.chars().count() == 1)
    }

    /// Whether `word` is no word itself, but a blocked one beside an everyday one: `turnipking`.
    fn is_compound(&self, word: &str, is_blocked: impl Fn(&str) -> bool) -> bool {
        let is_blocked = |part: &str| is_blocked(part) && part.chars().count() >= SHORTEST_JOINED_WORD;
        let is_everyday = |part: &str| part.chars().count() >= SHORTEST_WORD_BESIDE_IT && self.list.is_everyday(part);
        let mut splits = word.char_indices().take(letters::LONGEST_WORD).map(|(at, _)| word.split_at(at));
        splits.any(|(a, b)| (is_blocked(a) && is_everyday(b)) || (is_blocked(b) && is_everyday(a)))
            && !self.list.contains(word)
    }
}

/// `sh1t` as `shit`. A number by itself stays one.
pub(super) fn with_digits_as_letters(name: &str) -> String {
    let as_letter = |c| match c {
        '0' => 'o',
        '1' | '!' => 'i',
        '3' => 'e',
        '4' | '@' => 'a',
        '5' | '$' => 's',
        _ => c,
    };
    let read = |word: &str| match word.contains(char::is_alphabetic) {
        true => word.to_lowercase().chars().map(as_letter).collect(),
        false => word.to_owned(),
    };
    name.split(' ').map(read).collect::<Vec<String>>().join(" ")
}

/// The runs of words that join up to one of the set's. Each start is followed only as far as some entry goes.
fn runs_in<'a>(
    set: &'a Set<impl AsRef<[u8]>>,
    words: &'a [impl AsRef<str>],
) -> impl Iterator<Item = Range<usize>> + 'a {
    let set = set.as_fst();
    (0..words.len()).flat_map(move |start| {
        let ends = (start..words.len()).scan(set.root(), move |node, index| {
            *node = words[index].as_ref().bytes().try_fold(*node, |node, byte| step(set, node, byte))?;
            Some(node.is_final().then_some(start..index + 1))
        });
        ends.flatten()
    })
}

fn starts_with_any(set: &WordSet, text: &str) -> bool {
    let set = set.as_fst();
    let mut is_final = text.bytes().scan(set.root(), |node, byte| {
        *node = step(set, *node, byte)?;
        Some(node.is_final())
    });
    is_final.any(|is_final| is_final)
}

fn step<'a>(set: &'a Fst<impl AsRef<[u8]>>, node: Node<'a>, byte: u8) -> Option<Node<'a>> {
    Some(set.node(node.transition_addr(node.find_input(byte)?)))
}

/// By English's exceptions, or those of the room's language.
fn is_in_innocent_phrase(words: &[Word], slur: Range<usize>, list: &WordList) -> bool {
    let is_innocent = |phrase: &[Word]| {
        let phrase: Vec<&str> = phrase.iter().map(|word| word.folded.as_str()).collect();
        let applies = |builtin: &&Builtin| builtin.id == builtin::english().id || builtin.spelling() == list.spelling();
        builtin::ALL.iter().filter(applies).any(|builtin| builtin.innocent.contains(&phrase.join(" ")))
    };
    let starts = slur.end.saturating_sub(LONGEST_INNOCENT_PHRASE)..=slur.start;
    let ends = |start: usize| slur.end..=words.len().min(start + LONGEST_INNOCENT_PHRASE);
    starts.into_iter().any(|start| ends(start).any(|end| is_innocent(&words[start..end])))
}

fn split(text: &str) -> Vec<Word> {
    let mut words = Vec::new();
    for chunk in spelling::unstyled(&spelling::tidy(text)).split_whitespace() {
        let characters: Vec<char> = chunk.chars().collect();
        let is_letter = |c: &char| c.is_alphabetic() || letters::is_mark(*c);
        let runs = characters.split(|c| !is_letter(c));
        let parts = runs.flat_map(|run| run.chunk_by(|a, b| !(a.is_lowercase() && b.is_uppercase())));
        words.extend(parts.enumerate().map(|(index, part)| Word {
            folded: Spelling::default().fold(&String::from_iter(part)),
            follows_space: index == 0,
        }));
    }
    words
}

fn join(words: &[Word]) -> String {
    words.iter().map(|word| word.folded.as_str()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn blocked<const N: usize>(language: usize, texts: [&str; N]) -> [bool; N] {
        let list = BlockList::new(&["turnip", "Big Cheese", "cock", "репа"].map(String::from));
        let words = WordList::builtin(&builtin::ALL[language]);
        texts.map(|text| Text::new(text, &words)).map(|text| list.blocks(&text) || text.has_slur())
    }

    fn is_coarse(name: &str) -> bool {
        let words = WordList::builtin(builtin::english());
        [name, &with_digits_as_letters(name)].iter().any(|name| Text::new(name, &words).has_coarse_word())
    }

    #[test]
    fn coarse_words_are_found_in_every_language_and_names_that_resemble_them_pass() {
        for name in
            ["Fuckface", "big SHIT", "sh1t", "a$$", "bitchface", "P.e.n.i.s", "Пиздец", "сука", "hijoputa", "Coño"]
        {
            assert!(is_coarse(name), "{name}");
        }
        for name in
            ["Ana L.", "Dickson", "Hitchcock", "Yamashita", "Siriporn", "Penistone", "Año", "Class 5 A", "Virginia"]
        {
            assert!(!is_coarse(name), "{name}");
        }
    }

    #[test]
    fn words_are_found_joined_spaced_out_and_in_full_width() {
        let texts = [
            "TurnipKing",
            "turnipking",
            "KINGTURNIP",
            "turnip_king99",
            "ＴＵＲＮＩＰ",
            "you t u r n i p!",
            "a TuRnIp then",
            "tur nip",
            "tur\u{200b}nip head",
            "МистерРепа",
        ];
        assert_eq!(blocked(0, texts), [true; 10]);
    }

    #[test]
    fn a_phrase_is_blocked_and_its_words_are_not() {
        let texts = ["the big  cheese here", "BigCheese", "bigcheese", "big-cheese", "big", "cheese, big"];
        assert_eq!(blocked(0, texts), [true, true, true, true, false, false]);
    }

    #[test]
    fn innocent_names_and_phrases_pass() {
        let texts = [
            "Van Dyke",
            "Dick van Dyke",
            "VanDyke",
            "Mick",
            "Hitchcock",
            "Scunthorpe",
            "turnips",
            "did it go ok?",
            "a Maine Coon",
            "Montenegro",
            "fire retardant",
            "Yiddish",
            "Del Negro",
        ];
        assert_eq!(blocked(0, texts), [false; 13]);
        assert_eq!(blocked(0, ["dyke", "a van, you dyke"]), [true; 2]);
    }

    #[test]
    fn every_languages_slurs_are_blocked_unless_the_rooms_language_has_the_word() {
        for list in builtin::ALL {
            let slur = list.slurs.to_vec().remove(0);
            assert_eq!((blocked(0, [&slur]), blocked(1, [&slur])), ([true], [true]));
        }
        assert_eq!((blocked(0, ["gato negro"]), blocked(2, ["gato negro", "Kike"])), ([true], [false; 2]));
    }
}
