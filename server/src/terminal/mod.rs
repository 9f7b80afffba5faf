//! The terminal client: `play`, `watch` and `link`.

mod address;
mod api;
mod console;
mod link;
mod play;
mod private_file;
mod room_view;
mod saved_players;
mod saved_seats;
mod socket;

pub use console::{Console, colour_is_wanted, harmless};
pub use link::{LinkOptions, link};
pub use play::{PlayOptions, WatchOptions, play, watch};
use shared::{language::Language, t};

const LANGUAGE_VARIABLE: &str = "INGSTR_LANG";

#[derive(clap::Args)]
pub struct LanguageOption {
    #[arg(long, env = LANGUAGE_VARIABLE, value_name = "CODE", value_parser = parse_language)]
    #[arg(help = t!(locale(), "flag-lang", codes = language_codes()))]
    lang: Option<Language>,
}

impl LanguageOption {
    pub fn get(&self) -> Language {
        self.lang.unwrap_or_else(locale)
    }
}

/// The language of the environment, which is all that `--help` has to go by.
pub fn locale() -> Language {
    let mut tags = std::env::var(LANGUAGE_VARIABLE).into_iter().chain(sys_locale::get_locales());
    // The C locale is a choice of English, not a language that is missing.
    tags.find_map(|tag| Language::from_tag(&tag).or((tag == "C").then_some(Language::ENGLISH))).unwrap_or_default()
}

fn parse_language(tag: &str) -> Result<Language, String> {
    Language::from_tag(tag).ok_or_else(|| t!(locale(), "terminal-choose-one", choices = language_codes()))
}

fn language_codes() -> String {
    Language::all().map(Language::code).collect::<Vec<_>>().join(", ")
}
