//! Letter rules: which spellings are one word, and which letters answer which.
//!
//! They come from players' reports on other word games. No native speaker has checked them.

mod language_tag;
mod languages;
mod scripts;

pub use language_tag::LanguageTag;
use languages::LanguageRules;
pub use scripts::{is_right_to_left, with_final_form, without_final_form};

use crate::{letters, unicode};

/// The version of the rules that brought all that is here.
const LETTER_RULES_SINCE: u32 = 2;

/// The letter rules of a room or a word list. The default has those of the scripts, and of no one language.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Spelling {
    is_classic: bool,
    language: Option<&'static LanguageRules>,
    /// Whether an apostrophe or a middle dot may stand between any two letters.
    takes_any_sign: bool,
}

impl Spelling {
    /// Only case and composition are ignored, as in [`letters::fold`].
    pub const CLASSIC: Self = Self { is_classic: true, language: None, takes_any_sign: false };
    /// Allows whatever some language spells with.
    pub const ANY_LANGUAGE: Self = Self { is_classic: false, language: None, takes_any_sign: true };

    pub fn of(language: Option<&LanguageTag>) -> Self {
        Self {
            is_classic: false,
            language: language.and_then(LanguageTag::rules),
            // English apostrophes make contractions and possessives, which word games leave out.
            takes_any_sign: language.is_some_and(|language| !language.is_english()),
        }
    }

    pub fn in_room(language: Option<&LanguageTag>, rules_version: u32) -> Self {
        if rules_version < LETTER_RULES_SINCE { Self::CLASSIC } else { Self::of(language) }
    }

    pub fn has_dotless_i(self) -> bool {
        self.language.is_some_and(|language| language.has_dotless_i)
    }

    /// The form in which two words are told apart. Accents stay, but for the dots of Russian ё.
    pub fn fold(self, word: &str) -> String {
        if self.is_classic || (word.is_ascii() && !self.has_dotless_i()) {
            return letters::fold(word);
        }
        let folded = letters::fold(&scripts::widen_kana(&self.lower_dotless_i(word)));
        let is_russian = self.is("ru");
        let usual =
            folded.chars().filter_map(scripts::usual_form).map(|c| if is_russian && c == 'ё' { 'е' } else { c });
        unicode::nfc(&usual.collect::<String>())
    }

    /// The form in which a word is looked up: [`Self::fold`], without the accents that the language lets a player omit.
    pub fn key(self, word: &str) -> String {
        let folded = self.fold(word);
        if self.accented().is_empty() || folded.is_ascii() {
            return folded;
        }
        folded.chars().filter(|c| !matches!(c, '\u{300}'..='\u{36f}')).map(without_accent).collect()
    }

    pub fn lowercase(self, word: &str) -> String {
        self.lower_dotless_i(word).to_lowercase()
    }

    pub fn capital(self, letter: char) -> char {
        match letter {
            'i' if self.has_dotless_i() => 'İ',
            'ı' if self.has_dotless_i() => 'I',
            _ => letters::capital(letter),
        }
    }

    /// A letter of a [key](Self::key), and the accented letters that it stands for.
    pub fn with_accents(self, letter: char) -> impl Iterator<Item = char> {
        [letter].into_iter().chain(self.accented().chars().filter(move |&c| without_accent(c) == letter))
    }

    /// The first character that cannot be where it is in a word.
    pub fn stray_character(self, word: &str) -> Option<char> {
        if self.is_classic || !word.contains(is_sign) {
            return letters::stray_character(word);
        }
        let characters: Vec<char> = word.chars().collect();
        let is_allowed_sign = |at: usize| match characters.get(at.wrapping_sub(1)..at + 2) {
            Some(&[before, sign, after]) => is_sign(sign) && self.allows_sign_between(before, after),
            _ => false,
        };
        let rest = (0..characters.len()).filter(|&at| !is_allowed_sign(at)).map(|at| characters[at]);
        letters::stray_character(&rest.collect::<String>())
    }

    /// A word's last letter that is neither a mark nor among `skip`: its byte offset, and its key.
    pub fn last_letter(self, word: &str, skip: &str) -> Option<(usize, char)> {
        word.char_indices().rev().filter(|&(_, c)| letters::is_base_letter(c)).find_map(|(at, c)| {
            let written = c.to_string();
            let letter = self.key(&written).chars().rfind(|&c| letters::is_base_letter(c))?;
            if self.is_classic {
                return (!skip.contains(letter)).then_some((at, letter));
            }
            let forms = [vec![letter], scripts::other_forms(letter), self.fold(&written).chars().collect()].concat();
            (!skip.contains(&forms[..]) && !scripts::is_kana_extender(letter)).then_some((at, letter))
        })
    }

    /// The letters with which a reply may start, after a word's [last letter](Self::last_letter). Never empty, and the
    /// form nearest to the word's own comes first.
    pub fn replies_to(self, word: &str, (at, letter): (usize, char)) -> Vec<char> {
        if self.is_classic {
            return vec![letter];
        }
        let replies = scripts::replies_to(scripts::large_kana(letter));
        let forms = replies.into_iter().flat_map(|reply| [vec![reply], scripts::other_forms(reply)].concat());
        let written = word[at..].chars().next().map(scripts::large_kana);
        let (as_written, others): (Vec<char>, Vec<char>) = forms.partition(|&form| Some(form) == written);
        as_written.into_iter().chain(others).flat_map(|form| self.with_accents(form)).collect()
    }

    pub fn starts_with_one_of(self, word: &str, forms: &[char]) -> bool {
        let first = self.key(word).chars().next();
        first.is_some_and(|first| forms.contains(&if self.is_classic { first } else { scripts::large_kana(first) }))
    }

    /// Japanese has no word that starts with ん.
    pub fn starts_no_word(self, letter: char) -> bool {
        !self.is_classic && letter == 'ん'
    }

    /// Whether a Japanese word starts or ends with a kanji, whose sound only its reading tells. Chinese chains by
    /// the character itself, so without a language it takes a kana, in the word or `owed`, to tell them apart.
    pub fn needs_reading(self, word: &str, last: char, owed: &[char]) -> bool {
        let owes_kana = owed.iter().copied().any(scripts::is_kana);
        let is_japanese = self.is("ja") || owes_kana || word.contains(scripts::is_kana);
        !self.is_classic
            && ((is_japanese && scripts::is_kanji(last)) || (owes_kana && word.starts_with(scripts::is_kanji)))
    }

    fn allows_sign_between(self, before: char, after: char) -> bool {
        let is_inside = [before, after].iter().all(|&c| c.is_alphabetic() || letters::is_mark(c));
        // Ukrainian and Belarusian put an apostrophe only before these.
        let is_usual = if scripts::is_cyrillic(before) {
            "еёєіїюяЕЁЄІЇЮЯ".contains(after)
        } else {
            !scripts::is_latin(before)
        };
        is_inside && (self.takes_any_sign || is_usual)
    }

    fn lower_dotless_i(self, word: &str) -> String {
        if self.has_dotless_i() { unicode::nfc(word).replace('I', "ı").replace('İ', "i") } else { word.to_owned() }
    }

    fn accented(self) -> &'static str {
        self.language.map_or("", |language| language.accented)
    }

    fn is(self, code: &str) -> bool {
        self.language.is_some_and(|language| language.code == code)
    }
}

/// A word as it was typed or pasted, without what cannot be seen in it, and with plain hyphens and full-width kana.
pub fn tidy(typed: &str) -> String {
    let mut word = String::new();
    for c in typed.chars() {
        let is_invisible = matches!(c, '\u{ad}' | '\u{200b}' | '\u{2060}' | '\u{feff}')
            || (letters::is_disruptive(c) && !c.is_control() && !c.is_whitespace());
        let joins_nothing =
            scripts::is_joiner(c) && word.ends_with(|c| scripts::is_latin(c) || scripts::is_cyrillic(c));
        if !is_invisible && !joins_nothing {
            word.push(if matches!(c, '\u{2010}' | '\u{2011}') { '-' } else { c });
        }
    }
    scripts::widen_kana(&unicode::nfc(word.trim_matches(|c: char| c.is_whitespace() || scripts::is_joiner(c))))
}

/// Text with full-width, circled and other styled letters as plain ones.
pub fn unstyled(text: &str) -> String {
    unicode::nfkc(text)
}

fn is_sign(c: char) -> bool {
    scripts::is_apostrophe(c) || scripts::is_joiner(c) || scripts::is_middle_dot(c)
}

/// Only in the Latin, Greek and Cyrillic scripts.
fn without_accent(letter: char) -> char {
    let has_accents = matches!(letter, 'À'..='\u{52f}' | '\u{1e00}'..='\u{1fff}');
    if has_accents && !languages::NOT_ACCENTED.contains(&letter) { unicode::base_of(letter) } else { letter }
}
