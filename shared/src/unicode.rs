//! Normalisation and case folding. The page and the server use the same tables, so they agree on every word.
//!
//! ICU's tables are linked only for the forms that are used, which keeps NFKC's out of the page.

use caseless::Caseless;
use icu_normalizer::{ComposingNormalizer, DecomposingNormalizer};

/// The first and last code point of each range, in order.
const COMBINING_MARKS: &[(u32, u32)] = include!(concat!(env!("OUT_DIR"), "/combining_marks.rs"));

pub fn is_combining_mark(c: char) -> bool {
    let code = u32::from(c);
    let index = COMBINING_MARKS.partition_point(|&(_, last)| last < code);
    COMBINING_MARKS.get(index).is_some_and(|&(first, _)| first <= code)
}

pub fn nfc(text: &str) -> String {
    ComposingNormalizer::new_nfc().normalize(text).into_owned()
}

pub fn nfkc(text: &str) -> String {
    ComposingNormalizer::new_nfkc().normalize(text).into_owned()
}

fn nfd(text: &str) -> String {
    DecomposingNormalizer::new_nfd().normalize(text).into_owned()
}

/// The letter that this one decomposes into, without its marks.
pub fn base_of(letter: char) -> char {
    nfd(letter.encode_utf8(&mut [0; 4])).chars().next().unwrap_or(letter)
}

pub fn case_fold(text: &str) -> String {
    nfc(&nfd(text).chars().default_case_fold().collect::<String>())
}
