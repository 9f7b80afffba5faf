//! Reads a word list as it was published or exported: plain lines, a table, a Hunspell dictionary or an Anki deck.

mod cell;
mod columns;
mod format;
mod rows;
mod vocabulary;

use std::{fmt, num::NonZeroUsize, str::FromStr};

pub(crate) use cell::is_word;
pub use format::Format;

use crate::letters;

/// How many rows decide the format and the column.
const SAMPLE_ROWS: usize = 200;

#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// Otherwise it is found by its heading, or is the first that holds no numbers.
    pub column: Option<Column>,
    /// Keeps entries of several words, as a block list needs.
    pub takes_phrases: bool,
    /// For a list that its owner checks by eye: fills in [`WordList::meanings`], and is not refused for having lost
    /// most of its rows.
    pub is_vocabulary: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Column {
    Number(NonZeroUsize),
    Heading(String),
}

#[derive(Debug)]
#[non_exhaustive]
pub struct WordList {
    /// As they are written, in order, with any repeats.
    pub words: Vec<String>,
    /// For each word, the cell headed as its meaning, or else the one after its own. It may be empty. Only
    /// with [`Options::is_vocabulary`].
    pub meanings: Vec<String>,
    pub format: Format,
    /// From 1.
    pub column: usize,
    /// Every line that is neither read, blank nor a comment.
    pub skipped: Vec<SkippedLine>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SkippedLine {
    /// From 1.
    pub number: usize,
    /// Shortened, and safe to print.
    pub text: String,
    pub is_heading: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ListError {
    /// Only with [`Options::is_vocabulary`].
    TooLong,
    NoWords {
        example: Option<SkippedLine>,
    },
    MostlyLost {
        lost: usize,
        rows: usize,
        example: SkippedLine,
    },
    NoSuchColumn {
        heading: String,
        first_row: String,
    },
    /// The column that would be read holds a few labels over and over, such as parts of speech.
    AmbiguousColumn {
        column: usize,
        example: String,
    },
}

pub fn read(text: &str, options: &Options) -> Result<WordList, ListError> {
    let mut text = text.replace("\r\n", "\n").replace('\r', "\n");
    if options.is_vocabulary {
        text = vocabulary::as_table(&text)?;
    }
    let format = Format::of(&text, options);
    let mut rows = rows::read(&text, format);
    let sample: Vec<_> = rows.by_ref().take(SAMPLE_ROWS).collect();
    let (column, heading_line) = columns::choose(&text, &sample, options)?;
    let headings = sample.iter().find(|row| row.number == heading_line);
    let meaning_column = headings.and_then(columns::of_meanings).filter(|&named| named != column);

    let mut list =
        WordList { words: Vec::new(), meanings: Vec::new(), format, column: column + 1, skipped: Vec::new() };
    let mut read_rows = 0;
    let mut lost = Vec::new();
    for row in sample.into_iter().chain(rows) {
        let is_heading = row.number <= heading_line;
        let entry =
            if options.is_vocabulary { vocabulary::without_article(row.cell(column)) } else { row.cell(column) };
        let words = if is_heading { Vec::new() } else { cell::words(entry, options.takes_phrases) };
        if words.is_empty() {
            if !is_heading && row.line.contains(char::is_alphabetic) {
                lost.push(list.skipped.len());
            }
            list.skipped.push(SkippedLine { number: row.number, text: letters::quote(row.line), is_heading });
        } else {
            read_rows += 1;
            list.words.extend(words);
            if options.is_vocabulary {
                if list.words.len() > vocabulary::MOST_ENTRIES {
                    return Err(ListError::TooLong);
                }
                list.meanings.resize(list.words.len(), meaning_in(&row, column, meaning_column, format));
            }
        }
    }
    let example = lost.first().map(|&index| list.skipped[index].clone());
    match example {
        _ if options.is_vocabulary => Ok(list),
        _ if read_rows == 0 => Err(ListError::NoWords { example }),
        Some(example) if lost.len() > read_rows => {
            Err(ListError::MostlyLost { lost: lost.len(), rows: lost.len() + read_rows, example })
        }
        _ => Ok(list),
    }
}

fn meaning_in(row: &rows::Row<'_>, word_column: usize, named_column: Option<usize>, format: Format) -> String {
    match (format, named_column) {
        (Format::Spaced, _) => row.cells[word_column + 1..].join(" "),
        (_, Some(column)) => cell::meaning(row.cell(column)),
        (_, None) => {
            let mut later = row.cells.iter().skip(word_column + 1);
            later.find(|cell| !is_note(cell)).map(|cell| cell::meaning(cell)).unwrap_or_default()
        }
    }
}

/// A transcription or a part of speech, such as `[kæt]` or `n.`, and not a short sentence, such as `Yes.`.
fn is_note(cell: &str) -> bool {
    let is_abbreviation = cell.starts_with(char::is_lowercase) && cell.ends_with('.') && cell.chars().count() <= 5;
    cell.starts_with(['[', '/']) || is_abbreviation
}

impl FromStr for Column {
    type Err = std::convert::Infallible;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Ok(text.parse().map_or_else(|_| Self::Heading(text.to_owned()), Self::Number))
    }
}

impl fmt::Display for SkippedLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}{}", self.number, self.text, if self.is_heading { " (a heading)" } else { "" })
    }
}

impl fmt::Display for ListError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const WAY_OUT: &str = "give each word a line or a column of its own, or name its column";
        match self {
            Self::TooLong => write!(f, "it has more than {} entries", vocabulary::MOST_ENTRIES),
            Self::NoWords { example: None } => write!(f, "it holds no words"),
            Self::NoWords { example: Some(line) } => write!(f, "it holds no words ({line}); {WAY_OUT}"),
            Self::MostlyLost { lost, rows, example } => {
                write!(f, "{lost} of its {rows} rows hold no single word ({example}); {WAY_OUT}")
            }
            Self::NoSuchColumn { heading, first_row } => {
                write!(f, "it has no column “{heading}”; its first row is: {first_row}")
            }
            Self::AmbiguousColumn { column, example } => {
                write!(f, "column {column} repeats a few values such as “{example}”; name the column of the words")
            }
        }
    }
}

impl std::error::Error for ListError {}
