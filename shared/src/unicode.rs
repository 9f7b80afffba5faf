//! Normalisation and case folding. The page and the server use the same tables, so they agree on every word.

use caseless::Caseless;
use icu_normalizer::{ComposingNormalizer, DecomposingNormalizer};
use icu_properties::{
    CodePointMapData,
    props::{GeneralCategory, GeneralCategoryGroup},
};

pub fn is_combining_mark(c: char) -> bool {
    GeneralCategoryGroup::Mark.contains(CodePointMapData::<GeneralCategory>::new().get(c))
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
