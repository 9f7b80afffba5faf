//! The typed form: a word, `!undo`, `!exit` or `?`.

use super::{Command, MoveError};
use crate::{
    engine,
    engine::{Help, ParsedLine},
    language::Language,
    letters, t,
};

pub(super) fn read(line: &str, language: Language) -> Result<ParsedLine<Command>, MoveError> {
    let line = line.trim();
    Ok(match line.to_ascii_lowercase().as_str() {
        "" => ParsedLine::Nothing,
        "?" | "!help" => ParsedLine::Help(help(language)),
        "!undo" | "!!" => ParsedLine::Command(engine::Command::UNDO),
        "!exit" | "!#" => ParsedLine::Command(engine::Command::RESIGN),
        "!close" => ParsedLine::Command(engine::Command::CLOSE),
        _ if line.starts_with('!') => return Err(MoveError::UnknownChainCommand { command: letters::quote(line) }),
        _ => ParsedLine::Command(engine::Command::Game(Command::Word { word: line.to_owned() })),
    })
}

fn help(language: Language) -> Vec<Help> {
    let rows = [
        (t!(language, "chain-help-word-usage"), t!(language, "chain-help-word")),
        ("!undo, !!".to_owned(), t!(language, "chain-help-undo")),
        ("!exit, !#".to_owned(), t!(language, "chain-help-exit")),
        ("!close".to_owned(), t!(language, "help-close")),
        ("?".to_owned(), t!(language, "chain-help-help")),
    ];
    rows.into_iter().map(|(usage, meaning)| Help { usage, meaning, example: None }).collect()
}
