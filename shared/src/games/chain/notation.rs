//! The typed form: a word, `!undo`, `!exit` or `?`.

use super::{Command, Illegal};
use crate::{
    games::{Help, Typed},
    language::Language,
    letters, protocol, t,
};

pub(super) fn read(line: &str, language: Language) -> Result<Typed, Illegal> {
    let line = line.trim();
    Ok(match line.to_ascii_lowercase().as_str() {
        "" => Typed::Nothing,
        "?" | "!help" => Typed::Help(help(language)),
        "!undo" | "!!" => Typed::Command(protocol::Command::UNDO),
        "!exit" | "!#" => Typed::Command(protocol::Command::RESIGN),
        "!close" => Typed::Command(protocol::Command::CLOSE),
        _ if line.starts_with('!') => return Err(Illegal::UnknownChainCommand { command: letters::quote(line) }),
        _ => Typed::Command(Command::Word { word: line.to_owned() }.into()),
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
