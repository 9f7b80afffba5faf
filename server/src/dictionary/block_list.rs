//! Finds blocked words in names and chat.
//!
//! A match must start and end where a word does, so that Scunthorpe and Dickson pass. The crates for this search inside
//! words and patch that with English exceptions, which an operator's list in another language cannot use.

use std::{collections::HashSet, ops::Range};

use shared::{
    games::Lexicon,
    letters,
    spelling::{self, Spelling},
};

use super::{
    builtin::{self, Builtin},
    list::WordList,
};

/// A blocked word is found inside an unbroken word only if it is this long, since short ones are in many surnames.
const SHORTEST_JOINED_WORD: usize = 5;
const SHORTEST_WORD_BESIDE_IT: usize = 3;
/// In words.
const LONGEST_INNOCENT_PHRASE: usize = 3;

/// The operator's entries. The built-in slurs apply as well.
#[derive(Default)]
pub(super) struct BlockList {
    /// Each with its words joined.
    entries: HashSet<String>,
    /// Those that have several words.
    phrases: HashSet<String>,
    /// In bytes.
    longest_entry: usize,
}

/// Letters between spaces, signs, or changes of case as in `TurnipKing`.
struct Word {
    folded: String,
    follows_space: bool,
}

impl BlockList {
    pub fn new(entries: &[String]) -> Self {
        let mut list = Self::default();
        for entry in entries {
            let words = split(entry);
            let joined = join(&words);
            list.longest_entry = list.longest_entry.max(joined.len());
            if words.len() > 1 {
                list.phrases.insert(joined.clone());
            }
            list.entries.insert(joined);
        }
        list
    }

    /// `list` is the room's, which tells what is innocent in its language.
    pub fn blocks(&self, text: &str, list: &WordList) -> bool {
        let words = split(text);
        let is_blocked = |range: Range<usize>| {
            let run = &words[range.clone()];
            let joined = join(run);
            // Two words that happen to spell a third are no match, as in "did it go ok".
            let is_one_word = run.len() == words.len()
                || run[1..].iter().all(|word| !word.follows_space)
                || run.iter().all(|word| word.folded.chars().count() == 1);
            self.phrases.contains(&joined)
                || (is_one_word && self.entries.contains(&joined))
                || (is_one_word && is_slur(&joined, list) && !is_in_innocent_phrase(&words, range, list))
        };
        let longest = self.longest_entry.max(letters::LONGEST_WORD);
        let runs_from = |start: usize| {
            let ends = (start + 1..=words.len()).scan(0, |length, end| {
                *length += words[end - 1].folded.len();
                (*length <= longest).then_some(end)
            });
            ends.map(move |end| start..end)
        };
        (0..words.len()).flat_map(runs_from).any(is_blocked)
            || words.iter().any(|word| self.blocks_compound(&word.folded, list))
    }

    /// Whether `word` is no word itself, but a blocked one beside an everyday one: `turnipking`.
    fn blocks_compound(&self, word: &str, list: &WordList) -> bool {
        let is_blocked = |part: &str| {
            part.chars().count() >= SHORTEST_JOINED_WORD && (self.entries.contains(part) || is_slur(part, list))
        };
        let is_everyday = |part: &str| part.chars().count() >= SHORTEST_WORD_BESIDE_IT && list.is_everyday(part);
        let mut splits = word.char_indices().take(letters::LONGEST_WORD).map(|(at, _)| word.split_at(at));
        !list.contains(word)
            && splits.any(|(a, b)| (is_blocked(a) && is_everyday(b)) || (is_blocked(b) && is_everyday(a)))
    }
}

/// In any built-in language, unless the operator has added it or it is a word of the room's language: Spanish `negro`.
fn is_slur(word: &str, list: &WordList) -> bool {
    let is_slur_in = |builtin: &Builtin| builtin.slurs.contains(&builtin.spelling().key(word));
    let is_room_language = |builtin: &Builtin| list.language().is_none_or(|own| own.matches(&builtin.language()));
    builtin::ALL.iter().any(|builtin| is_slur_in(builtin) && (is_room_language(builtin) || !list.contains(word)))
        && list.amendment(word) != Some(true)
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
        texts.map(|text| list.blocks(text, &WordList::builtin(&builtin::ALL[language])))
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
        ];
        assert_eq!(blocked(0, texts), [false; 12]);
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
