//! The typed form: `up`, `route RRUL`, `undo`, `restart`, `run`.

use super::{Command, Direction, MoveError};
use crate::{
    games::{Help, ParsedLine},
    language::Language,
    letters,
    protocol::{self, Refusal},
    t,
};

pub(super) fn read(line: &str, language: Language) -> Result<ParsedLine, Refusal> {
    let line = line.trim().to_lowercase();
    let (verb, rest) = line.split_once(char::is_whitespace).unwrap_or((&line, ""));
    let direction = |word: &str| {
        let initial = Direction::ALL.into_iter().find(|&direction| <&str>::from(direction)[..1] == *word);
        initial.or_else(|| word.parse().ok()).ok_or_else(|| MoveError::UnknownMove { command: letters::quote(&line) })
    };
    Ok(ParsedLine::Command(match (verb, rest.trim()) {
        ("", _) => return Ok(ParsedLine::Nothing),
        ("?" | "help", _) => return Ok(ParsedLine::Help(help(language))),
        ("undo", "") => protocol::Command::UNDO,
        ("resign", "") => protocol::Command::RESIGN,
        ("close", "") => protocol::Command::CLOSE,
        ("restart", "") => Command::Restart.into(),
        ("run", "") => Command::Run.into(),
        ("route", steps) => Command::SetRoute { route: steps.parse()? }.into(),
        ("move", word) => Command::Move { direction: direction(word)? }.into(),
        _ => Command::Move { direction: direction(&line)? }.into(),
    }))
}

fn help(language: Language) -> Vec<Help> {
    let rows = [
        ("up, down, left, right", t!(language, "interplayer-help-move"), Some("u, d, l, r")),
        ("route STEPS", t!(language, "interplayer-help-route"), Some("route RRUL")),
        ("undo", t!(language, "interplayer-help-undo"), None),
        ("restart", t!(language, "interplayer-help-restart"), None),
        ("run", t!(language, "interplayer-help-run"), None),
        ("resign", t!(language, "help-resign"), None),
        ("close", t!(language, "help-close"), None),
    ];
    rows.into_iter().map(|(usage, meaning, example)| Help { usage: usage.to_owned(), meaning, example }).collect()
}
