//! The typed form of commands: `substring 1 2 4`, `help concat`.

use std::fmt;

use strum::{EnumString, VariantArray};

use super::{Command, MoveError};
use crate::{
    engine,
    engine::{Help, ParsedLine},
    language::Language,
    letters, t,
};

/// Each verb also answers to the word on its button.
#[derive(Clone, Copy, EnumString, VariantArray)]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
enum Verb {
    #[strum(serialize = "substring", serialize = "cut")]
    Substring,
    #[strum(serialize = "concat", serialize = "join")]
    Concat,
    #[strum(serialize = "reverse", serialize = "flip")]
    Reverse,
    #[strum(serialize = "identify", serialize = "claim")]
    Identify,
    #[strum(serialize = "end_turn", serialize = "end-turn", serialize = "endturn", serialize = "pass")]
    EndTurn,
    End,
    Undo,
    Resign,
    Close,
    #[strum(serialize = "help", serialize = "?")]
    Help,
}

impl Verb {
    fn usage(self) -> &'static str {
        match self {
            Self::Substring => "substring id low high",
            Self::Concat => "concat a b",
            Self::Reverse => "reverse id",
            Self::Identify => "identify id",
            Self::EndTurn => "end_turn",
            Self::End => "end",
            Self::Undo => "undo",
            Self::Resign => "resign",
            Self::Close => "close",
            Self::Help => "help [command]",
        }
    }

    fn help(self, language: Language) -> Help {
        let (meaning, example) = match self {
            Self::Substring => {
                (t!(language, "ingstr-help-substring"), Some("ABCDEF GHIJKL, substring 1 2 4 → ABCDEF GHL IJK"))
            }
            Self::Concat => (t!(language, "ingstr-help-concat"), Some("AB CD EF, concat 0 2 → CD ABEF")),
            Self::Reverse => (t!(language, "ingstr-help-reverse"), Some("ABC DEF, reverse 0 → CBA DEF")),
            Self::Identify => (t!(language, "ingstr-help-identify"), Some("CAT DEF, identify 0 → DEF")),
            Self::EndTurn => (t!(language, "ingstr-help-end-turn"), None),
            Self::End => (t!(language, "ingstr-help-end"), None),
            Self::Undo => (t!(language, "ingstr-help-undo"), None),
            Self::Resign => (t!(language, "help-resign"), None),
            Self::Close => (t!(language, "help-close"), None),
            Self::Help => (t!(language, "ingstr-help-help"), None),
        };
        Help { usage: self.usage().to_owned(), meaning, example }
    }
}

/// The verb that `words` open with, and the words after it.
fn split_verb<'a>(words: &'a [&'a str]) -> Result<Option<(Verb, &'a [&'a str])>, MoveError> {
    match words {
        [] => Ok(None),
        [end, turn, rest @ ..] if end.eq_ignore_ascii_case("end") && turn.eq_ignore_ascii_case("turn") => {
            Ok(Some((Verb::EndTurn, rest)))
        }
        [verb, rest @ ..] => {
            Ok(Some((verb.parse().map_err(|_| MoveError::UnknownVerb { verb: letters::quote(verb) })?, rest)))
        }
    }
}

pub(super) fn read(line: &str, language: Language) -> Result<ParsedLine<Command>, MoveError> {
    let words: Vec<&str> = line.split(|c: char| c.is_whitespace() || c == ',').filter(|w| !w.is_empty()).collect();
    let Some((verb, rest)) = split_verb(&words)? else { return Ok(ParsedLine::Nothing) };
    let misused = || MoveError::BadUsage { usage: verb.usage() };
    if let Verb::Help = verb {
        return match split_verb(rest)? {
            None => Ok(ParsedLine::Help(Verb::VARIANTS.iter().map(|verb| verb.help(language)).collect())),
            Some((topic, [])) => Ok(ParsedLine::Help(vec![topic.help(language)])),
            Some(_) => Err(misused()),
        };
    }
    let numbers: Vec<usize> = rest.iter().map(|word| word.parse().map_err(|_| misused())).collect::<Result<_, _>>()?;
    let command = match (verb, numbers.as_slice()) {
        (Verb::Substring, &[string, low, high]) => Command::Substring { string, low, high },
        (Verb::Concat, &[first, second]) => Command::Concat { first, second },
        (Verb::Reverse, &[string]) => Command::Reverse { string },
        (Verb::Identify, &[string]) => Command::Identify { string },
        (Verb::EndTurn, []) => Command::EndTurn,
        (Verb::End, []) => Command::End,
        (Verb::Undo, []) => return Ok(ParsedLine::Command(engine::Command::UNDO)),
        (Verb::Resign, []) => return Ok(ParsedLine::Command(engine::Command::RESIGN)),
        (Verb::Close, []) => return Ok(ParsedLine::Command(engine::Command::CLOSE)),
        _ => return Err(misused()),
    };
    Ok(ParsedLine::Command(engine::Command::Game(command)))
}

impl fmt::Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Substring { string, low, high } => write!(f, "substring {string} {low} {high}"),
            Self::Concat { first, second } => write!(f, "concat {first} {second}"),
            Self::Reverse { string } => write!(f, "reverse {string}"),
            Self::Identify { string } => write!(f, "identify {string}"),
            Self::EndTurn => f.write_str("end_turn"),
            Self::End => f.write_str("end"),
        }
    }
}
