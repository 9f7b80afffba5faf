//! The typed form: `up`, `route RRUL`, `undo`, `restart`, `run`.

use super::{Command, Direction, MoveError};
use crate::{
    engine,
    engine::{Help, ParsedLine},
    language::Language,
    letters,
    refusal::Refusal,
    t,
};

pub(super) fn read(line: &str, language: Language) -> Result<ParsedLine<Command>, Refusal> {
    let line = line.trim().to_lowercase();
    let (verb, rest) = line.split_once(char::is_whitespace).unwrap_or((&line, ""));
    let direction = |word: &str| {
        let initial = Direction::ALL.into_iter().find(|&direction| <&str>::from(direction)[..1] == *word);
        initial.or_else(|| word.parse().ok()).ok_or_else(|| MoveError::UnknownMove { command: letters::quote(&line) })
    };
    let command = match (verb, rest.trim()) {
        ("", _) => return Ok(ParsedLine::Nothing),
        ("?" | "help", _) => return Ok(ParsedLine::Help(help(language))),
        ("undo", "") => return Ok(ParsedLine::Command(engine::Command::UNDO)),
        ("resign", "") => return Ok(ParsedLine::Command(engine::Command::RESIGN)),
        ("close", "") => return Ok(ParsedLine::Command(engine::Command::CLOSE)),
        ("restart", "") => Command::Restart,
        ("run", "") => Command::Run,
        ("route", steps) => Command::SetRoute { route: steps.parse()? },
        ("move", word) => Command::Move { direction: direction(word)? },
        _ => Command::Move { direction: direction(&line)? },
    };
    Ok(ParsedLine::Command(engine::Command::Game(command)))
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
