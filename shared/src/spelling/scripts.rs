//! The letter rules that hold for a whole script, whatever the language.

use std::ops::RangeInclusive;

use crate::unicode;

const HEBREW_FINALS: [(char, char); 5] = [('ך', 'כ'), ('ם', 'מ'), ('ן', 'נ'), ('ף', 'פ'), ('ץ', 'צ')];
/// Each letter, and its other forms in the Arabic, Persian and Urdu alphabets.
const ARABIC_FORMS: [(char, &str); 3] = [('ا', "أإآٱ"), ('ك', "ک"), ('ي', "ی")];
/// Letters that end words but start none, and those that answer for them.
const STAND_INS: [(char, &str); 12] = [
    ('ة', "ته"),
    ('ى', "يا"),
    ('ء', "ا"),
    ('ؤ', "وا"),
    ('ئ', "يا"),
    ('ے', "ي"),
    ('ں', "ن"),
    ('を', "をお"),
    ('ぢ', "ぢじ"),
    ('づ', "づず"),
    ('ゐ', "ゐい"),
    ('ゑ', "ゑえ"),
];
const SMALL_KANA: &str = "ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶ";
const LARGE_KANA: &str = "あいうえおつやゆよわかけアイウエオツヤユヨワカケ";
const HIRAGANA: RangeInclusive<char> = 'ぁ'..='ゖ';
const KATAKANA: RangeInclusive<char> = 'ァ'..='ヶ';
const HALF_WIDTH_KANA: RangeInclusive<char> = '\u{ff65}'..='\u{ff9f}';
/// Their usual forms, in order. NFKC says the same, but its tables are too large for the page.
const FULL_WIDTH_KANA: &str = "・ヲァィゥェォャュョッーアイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨラリルレロワン\u{3099}\u{309a}";
const KATAKANA_OFFSET: u32 = 'ァ' as u32 - 'ぁ' as u32;

/// The form in which a case-folded character is compared. `None` for one that writers use or leave out as they please.
pub(super) fn usual_form(c: char) -> Option<char> {
    let is_hebrew_or_arabic_mark = is_right_to_left(c) && unicode::is_combining_mark(c);
    if is_hebrew_or_arabic_mark || is_joiner(c) || c == 'ـ' {
        None
    } else if is_apostrophe(c) {
        Some('\'')
    } else if KATAKANA.contains(&c) {
        char::from_u32(u32::from(c) - KATAKANA_OFFSET)
    } else if is_right_to_left(c) {
        let arabic = ARABIC_FORMS.iter().find(|(_, forms)| forms.contains(c));
        Some(arabic.map_or_else(|| without_final_form(c), |&(letter, _)| letter))
    } else {
        Some(c)
    }
}

/// The other ways to write a letter that [`usual_form`] gives.
pub(super) fn other_forms(letter: char) -> Vec<char> {
    if HIRAGANA.contains(&letter) {
        return Vec::from_iter(char::from_u32(u32::from(letter) + KATAKANA_OFFSET));
    }
    ARABIC_FORMS.iter().filter(|(usual, _)| *usual == letter).flat_map(|(_, forms)| forms.chars()).collect()
}

/// The letters with which a reply may start, after a word that ends in this one.
pub(super) fn replies_to(letter: char) -> Vec<char> {
    match STAND_INS.iter().find(|(last, _)| *last == letter) {
        Some((_, stand_ins)) => stand_ins.chars().collect(),
        None => [letter].into_iter().chain(korean_initial_form(letter)).collect(),
    }
}

/// The initial-sound rule: at the start of a word ㄹ becomes ㄴ, and both fall silent before i or y.
fn korean_initial_form(syllable: char) -> Option<char> {
    const FIRST_SYLLABLE: u32 = '가' as u32;
    const PER_VOWEL: u32 = 28;
    const PER_CONSONANT: u32 = 21 * PER_VOWEL;
    const NIEUN: u32 = 2;
    const RIEUL: u32 = 5;
    const IEUNG: u32 = 11;
    /// ㅑ ㅒ ㅕ ㅖ ㅛ ㅠ ㅣ
    const I_OR_Y: [u32; 7] = [2, 3, 6, 7, 12, 17, 20];

    let index = u32::from(syllable).checked_sub(FIRST_SYLLABLE)?;
    let rest = index % PER_CONSONANT;
    let consonant = match index / PER_CONSONANT {
        NIEUN | RIEUL if I_OR_Y.contains(&(rest / PER_VOWEL)) => IEUNG,
        RIEUL => NIEUN,
        _ => return None,
    };
    char::from_u32(FIRST_SYLLABLE + consonant * PER_CONSONANT + rest)
}

pub(super) fn large_kana(c: char) -> char {
    if !is_kana(c) {
        return c;
    }
    SMALL_KANA.chars().zip(LARGE_KANA.chars()).find(|&(small, _)| small == c).map_or(c, |(_, large)| large)
}

pub(super) fn widen_kana(text: &str) -> String {
    if !text.contains(|c| HALF_WIDTH_KANA.contains(&c)) {
        return text.to_owned();
    }
    let widen =
        |c| HALF_WIDTH_KANA.zip(FULL_WIDTH_KANA.chars()).find(|&(half, _)| half == c).map_or(c, |(_, full)| full);
    unicode::nfc(&text.chars().map(widen).collect::<String>())
}

pub(super) fn is_kana(c: char) -> bool {
    HIRAGANA.contains(&c) || KATAKANA.contains(&c)
}

pub(super) fn is_kanji(c: char) -> bool {
    matches!(c, '々' | '\u{3400}'..='\u{9fff}' | '\u{f900}'..='\u{faff}' | '\u{20000}'..='\u{3ffff}')
}

/// Lengthens or repeats the kana before it.
pub(super) fn is_kana_extender(c: char) -> bool {
    matches!(c, 'ー' | 'ゝ' | 'ゞ' | 'ヽ' | 'ヾ')
}

pub(super) fn is_latin(c: char) -> bool {
    matches!(c, 'A'..='\u{24f}' | '\u{1e00}'..='\u{1eff}')
}

pub(super) fn is_cyrillic(c: char) -> bool {
    matches!(c, '\u{400}'..='\u{52f}')
}

pub(super) fn is_joiner(c: char) -> bool {
    matches!(c, '\u{200c}' | '\u{200d}')
}

/// The last is Hebrew's geresh.
pub(super) fn is_apostrophe(c: char) -> bool {
    matches!(c, '\'' | '’' | '\u{2bc}' | '\u{5f3}')
}

pub(super) fn is_middle_dot(c: char) -> bool {
    matches!(c, '·' | '・')
}

pub fn is_right_to_left(c: char) -> bool {
    matches!(c, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
}

pub fn without_final_form(letter: char) -> char {
    HEBREW_FINALS.iter().find(|&&(last, _)| last == letter).map_or(letter, |&(_, ordinary)| ordinary)
}

/// A word of ordinary letters, with its last one as it is written at the end of a word.
pub fn with_final_form(mut word: String) -> String {
    if let Some(&(last, _)) = HEBREW_FINALS.iter().find(|&&(_, ordinary)| word.ends_with(ordinary)) {
        word.pop();
        word.push(last);
    }
    word
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn kana_are_widened_as_nfkc_does() {
        let all = String::from_iter(HALF_WIDTH_KANA);
        assert_eq!(widen_kana(&all), unicode::nfkc(&all));
    }
}
