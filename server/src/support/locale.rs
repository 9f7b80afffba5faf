//! The language in which this process speaks to its user.

use shared::language::Language;

pub const LANGUAGE_VARIABLE: &str = "INGSTR_LANG";

/// The language of the environment, which is all that `--help` has to go by.
pub fn locale() -> Language {
    let mut tags = std::env::var(LANGUAGE_VARIABLE).into_iter().chain(sys_locale::get_locales());
    // The C locale is a choice of English, not a language that is missing.
    tags.find_map(|tag| Language::from_tag(&tag).or((tag == "C").then_some(Language::ENGLISH))).unwrap_or_default()
}
