//! The typed form: a word, `!undo`, `!exit` or `?`.

use super::{Command, MoveError};
use crate::{
    games::{Help, ParsedLine},
    language::Language,
    letters, protocol, t,
};

pub(super) fn read(line: &str, language: Language) -> Result<ParsedLine, MoveError> {
    let line = line.trim();
    Ok(match line.to_ascii_lowercase().as_str() {
        "" => ParsedLine::Nothing,
        "?" | "!help" => ParsedLine::Help(help(language)),
        "!undo" | "!!" => ParsedLine::Command(protocol::Command::UNDO),
        "!exit" | "!#" => ParsedLine::Command(protocol::Command::RESIGN),
        "!close" => ParsedLine::Command(protocol::Command::CLOSE),
        _ if line.starts_with('!') => return Err(MoveError::UnknownChainCommand { command: letters::quote(line) }),
        _ => ParsedLine::Command(Command::Word { word: line.to_owned() }.into()),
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
