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

use shared::{language::Language, t};

pub use self::{
    console::{Console, colour_is_wanted, harmless},
    link::{LinkOptions, link},
    play::{PlayOptions, WatchOptions, play, watch},
};
use crate::support::locale::{LANGUAGE_VARIABLE, locale};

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

fn parse_language(tag: &str) -> Result<Language, String> {
    Language::from_tag(tag).ok_or_else(|| t!(locale(), "terminal-choose-one", choices = language_codes()))
}

fn language_codes() -> String {
    Language::all().map(Language::code).collect::<Vec<_>>().join(", ")
}
