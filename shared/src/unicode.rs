//! Normalisation and case folding. The page and the server use the same tables, so they agree on every word.

use caseless::Caseless;
use unicode_normalization::UnicodeNormalization;
pub use unicode_normalization::char::is_combining_mark;

pub fn nfc(text: &str) -> String {
    text.nfc().collect()
}

pub fn case_fold(text: &str) -> String {
    text.nfd().default_case_fold().nfc().collect()
}
