//! Reads a word list to a grid, and then chooses its heading and its columns. Every choice can be overruled.
//!
//! `separator` decides how text is cut, `rows` and `markup` cut it, and `columns` chooses in the grid.

mod columns;
mod markup;
mod rows;
mod separator;
#[cfg(test)]
mod tests;

use columns::Columns;
pub use rows::Row;
use shared::{
    language::Language,
    letters,
    protocol::{ListChoices, ListLayout, Separator},
    t,
};

/// How many rows decide the separator and the columns.
const SAMPLE_ROWS: usize = 200;
/// How much of the grid a [`ListLayout`] shows.
const SHOWN_ROWS: usize = 5;
const SHOWN_COLUMNS: usize = 12;
/// Several times the entries that a room may have, so that it refuses only what would be refused after more work.
pub const MOST_VOCABULARY_ROWS: usize = 20_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Purpose {
    /// A host's own words and phrases.
    #[default]
    Vocabulary,
    /// Single words, so whatever follows a space is another column.
    Dictionary,
    BlockList,
}

#[derive(Clone, Debug, Default)]
pub struct Options {
    pub purpose: Purpose,
    pub choices: ListChoices,
    /// Chooses the words' column by its heading.
    pub word_heading: Option<String>,
}

pub enum Source<'a> {
    Text(&'a str),
    Sheet(Vec<Row>),
}

/// One row, as the columns were chosen.
pub struct Line {
    /// From 1.
    pub number: usize,
    pub text: String,
    pub is_heading: bool,
    pub written: String,
    pub meaning: String,
}

#[derive(Debug, PartialEq, Eq)]
pub enum ListError {
    TooLong,
    NoSuchColumn { heading: String, first_row: String },
}

/// Gives each row that is neither blank nor a comment to `each`, without keeping them: a dictionary has millions.
pub fn read(source: Source<'_>, options: &Options, each: impl FnMut(Line)) -> Result<ListLayout, ListError> {
    let text = match source {
        Source::Sheet(rows) => return read_rows(rows.into_iter(), ListLayout::default(), &[], options, each),
        Source::Text(text) => {
            text.replace("\r\n", "\n").replace('\r', "\n").replace(['\u{a0}', '\u{202f}'], " ").replace('：', ":")
        }
    };
    check_length(&text, options)?;
    if options.choices.separator.is_none() {
        if let Some(rows) = markup::markdown_tables(&text)? {
            return read_rows(rows.into_iter(), ListLayout::default(), &[], options, each);
        }
        if rows::is_hunspell(&text) {
            let layout =
                ListLayout { separator: Some(Separator::Text(rows::HUNSPELL.into())), ..ListLayout::default() };
            return read_rows(rows::of_hunspell(&text), layout, &[], options, each);
        }
    }
    let cut = separator::choose(&text, options);
    let text = rows::with_line_for_each_entry(&text, &cut.separator, &cut.entry_end);
    check_length(&text, options)?;
    let rows = rows::read(&text, &cut.separator);
    let layout = ListLayout {
        separator: Some(cut.separator.clone()),
        entry_end: cut.entry_end,
        doubt: cut.doubt,
        ..ListLayout::default()
    };
    read_rows(rows, layout, &columns::anki_metadata(&text), options, each)
}

fn check_length(text: &str, options: &Options) -> Result<(), ListError> {
    let is_too_long = options.purpose == Purpose::Vocabulary && rows::lines(text).nth(MOST_VOCABULARY_ROWS).is_some();
    if is_too_long { Err(ListError::TooLong) } else { Ok(()) }
}

/// `ignored` are columns that hold neither words nor meanings.
fn read_rows(
    rows: impl Iterator<Item = Row>,
    layout: ListLayout,
    ignored: &[usize],
    options: &Options,
    mut each: impl FnMut(Line),
) -> Result<ListLayout, ListError> {
    let mut rows = rows.map(Row::with_plain_cells);
    let sample: Vec<Row> = rows.by_ref().take(SAMPLE_ROWS).collect();
    let columns = Columns::choose(&sample, layout.separator.as_ref(), ignored, options)?;
    let shown = |row: &Row| {
        row.cells.iter().take(SHOWN_COLUMNS).map(|cell| letters::quote(&cell.replace(['\n', '\t'], " "))).collect()
    };
    let first_rows = sample.iter().take(SHOWN_ROWS + columns.heading_rows.min(SHOWN_ROWS)).map(shown).collect();
    let joiner = layout.separator.as_ref().map_or(", ", rows::joiner);
    for (index, row) in sample.into_iter().chain(rows).enumerate() {
        each(Line {
            number: row.number,
            is_heading: index < columns.heading_rows || (index > 0 && row.is_table_head),
            // Below the word, a flash card may have its part of speech.
            written: row.cell(columns.word).split(['\n', '\t']).next().unwrap_or_default().trim().to_owned(),
            meaning: columns.meaning_in(&row, joiner),
            text: row.line,
        });
    }
    Ok(ListLayout {
        heading_rows: columns.heading_rows,
        word_column: columns.word + 1,
        meaning_columns: columns.meanings.iter().map(|column| column + 1).collect(),
        first_rows,
        doubt: columns.doubt.or(layout.doubt),
        ..layout
    })
}

impl ListError {
    pub fn text(&self, language: Language) -> String {
        match self {
            Self::TooLong => t!(language, "list-too-long"),
            Self::NoSuchColumn { heading, first_row } => {
                t!(language, "list-no-such-column", heading = heading, row = first_row)
            }
        }
    }
}

/// Whether the list was read as a Hunspell dictionary, of which only the stems count.
pub fn is_hunspell(layout: &ListLayout) -> bool {
    matches!(&layout.separator, Some(Separator::Text(text)) if text == rows::HUNSPELL)
}
