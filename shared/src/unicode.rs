//! Normalisation and case folding. The page and the server use the same tables, so they agree on every word.

use caseless::Caseless;
use unicode_normalization::UnicodeNormalization;
pub use unicode_normalization::char::is_combining_mark;

pub fn nfc(text: &str) -> String {
    text.nfc().collect()
}

pub fn nfkc(text: &str) -> String {
    text.nfkc().collect()
}

/// The letter that this one decomposes into, without its marks.
pub fn base_of(letter: char) -> char {
    letter.nfd().next().unwrap_or(letter)
}

pub fn case_fold(text: &str) -> String {
    text.nfd().default_case_fold().nfc().collect()
}
