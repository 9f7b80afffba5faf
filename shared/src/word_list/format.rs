//! How a list's lines are divided into cells.

use std::fmt;

use super::{
    Options, SAMPLE_ROWS, cell,
    rows::{self, DELIMITERS},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    Lines,
    Delimited(u8),
    /// A word and its count or its definition, with only a space between them.
    Spaced,
    /// Stems, with the flags of their affixes after a slash.
    Hunspell,
}

impl Format {
    pub(super) fn of(text: &str, options: &Options) -> Self {
        if let Some(format) = declared(text) {
            return format;
        }
        let lines = text.lines().map(rows::trim).filter(|line| !rows::is_blank_or_comment(line));
        let lines: Vec<&str> = lines.take(SAMPLE_ROWS).collect();
        let mut votes = DELIMITERS.map(|delimiter| {
            let comes_first = |line: &&&str| line.chars().find(|c| DELIMITERS.contains(c)) == Some(delimiter);
            (lines.iter().filter(comes_first).count(), delimiter as u8)
        });
        votes.sort_unstable();
        let [.., (most_votes, delimiter)] = votes;
        let spaced = lines.iter().filter(|line| cell::has_several_words(line)).count();
        // Hunspell's first line is the number of entries.
        let is_counted = lines.first().is_some_and(|line| line.parse::<usize>().is_ok());
        if 2 * most_votes > lines.len() && !lines.iter().any(|line| is_counted && line.contains('/')) {
            Self::Delimited(delimiter)
        } else if is_counted {
            Self::Hunspell
        } else if spaced > 1 && 4 * spaced >= 3 * lines.len() && !options.takes_phrases {
            Self::Spaced
        } else if most_votes > 0 {
            Self::Delimited(delimiter)
        } else {
            Self::Lines
        }
    }
}

/// By Excel's `sep=;` or Anki's `#separator:tab`.
fn declared(text: &str) -> Option<Format> {
    let excel = text.lines().next().and_then(|line| line.strip_prefix("sep="));
    let anki = anki_headers(text).find(|&(key, _)| key == "separator").map(|(_, value)| value);
    let delimiter = match excel.or(anki)?.to_lowercase().as_bytes() {
        b"space" | b" " => return Some(Format::Spaced),
        b"tab" => b'\t',
        b"comma" => b',',
        b"semicolon" => b';',
        b"pipe" => b'|',
        b"colon" => b':',
        &[delimiter] => delimiter,
        _ => return None,
    };
    Some(Format::Delimited(delimiter))
}

/// The `#key:value` lines at the top of the file.
pub(super) fn anki_headers(text: &str) -> impl Iterator<Item = (&str, &str)> {
    text.lines().map_while(|line| line.strip_prefix('#')).filter_map(|line| line.split_once(':'))
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Lines => write!(f, "a word on each line"),
            Self::Delimited(delimiter) => write!(f, "columns separated by {:?}", char::from(delimiter)),
            Self::Spaced => write!(f, "columns separated by spaces"),
            Self::Hunspell => write!(f, "Hunspell stems; their inflections do not count"),
        }
    }
}
