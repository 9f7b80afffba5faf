//! Which column holds the words, and whether the first row is a heading.

use std::collections::HashSet;

use super::{Column, ListError, Options, format::anki_headers, rows::Row};
use crate::letters;

/// What a column of words gets called.
const WORD_HEADINGS: &str = "word words wordlist headword term terms lemma entry vocabulary \
    слово слова palabra palabras mot wort";
const MEANING_HEADINGS: &str = "meaning definition translation значение перевод определение \
    significado traducción definición";
const OTHER_HEADINGS: &str = "front back example notes pos type class level category \
    rank count frequency freq id no number tags question answer частота";
const LANGUAGES: &str = "english spanish french german italian portuguese russian latin japanese chinese korean arabic \
    inglés español français deutsch englisch anglais английский русский испанский en es fr de it ru";
/// The row that names the columns, and the titles above it.
const MOST_HEADING_ROWS: usize = 5;
/// With fewer rows, repeats tell nothing.
const FEWEST_ROWS_FOR_REPEATS: usize = 4;

/// The column's index, and the number of the last line of the headings, which is 0 if there are none.
pub(super) fn choose(text: &str, sample: &[Row<'_>], options: &Options) -> Result<(usize, usize), ListError> {
    let titles = sample.iter().take(MOST_HEADING_ROWS).position(is_surely_heading);
    let sample = &sample[titles.unwrap_or(0)..];
    let [first, rest @ ..] = sample else { return Err(ListError::NoWords { example: None }) };
    let heading_line = (titles.is_some() || is_heading(first, rest)).then_some(first.number);
    let body = if heading_line.is_some() { rest } else { sample };
    let column = match &options.column {
        Some(Column::Number(number)) => number.get() - 1,
        Some(Column::Heading(heading)) => {
            let column = first.cells.iter().position(|cell| letters::fold(cell) == letters::fold(heading));
            let missing =
                || ListError::NoSuchColumn { heading: letters::quote(heading), first_row: letters::quote(first.line) };
            return Ok((column.ok_or_else(missing)?, first.number));
        }
        None => {
            let named = heading_line.and_then(|_| first.cells.iter().position(|cell| is_one_of(WORD_HEADINGS, cell)));
            named.map_or_else(|| first_column_of_text(text, body), Ok)?
        }
    };
    Ok((column, heading_line.unwrap_or(0)))
}

/// The column that this row of headings names as that of the meanings.
pub(super) fn of_meanings(headings: &Row<'_>) -> Option<usize> {
    headings.cells.iter().position(|cell| is_meaning_heading(cell))
}

fn first_column_of_text(text: &str, rows: &[Row<'_>]) -> Result<usize, ListError> {
    // Such as `#guid column:1` and `#deck column:2`.
    let metadata: Vec<usize> = anki_headers(text)
        .filter(|(key, _)| key.ends_with(" column"))
        .filter_map(|(_, number)| number.trim().parse().ok())
        .collect();
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let mut columns = (0..width).filter(|column| !metadata.contains(&(column + 1)) && holds_text(rows, *column));
    let Some(column) = columns.next() else { return Ok(0) };
    let values = |column| rows.iter().map(|row| row.cell(column)).collect::<HashSet<_>>().len();
    let own_values = values(column);
    if rows.len() >= FEWEST_ROWS_FOR_REPEATS && columns.next().is_some_and(|next| values(next) >= 2 * own_values) {
        return Err(ListError::AmbiguousColumn { column: column + 1, example: letters::quote(rows[0].cell(column)) });
    }
    Ok(column)
}

/// As against numbers, ids or nothing.
fn holds_text(rows: &[Row<'_>], column: usize) -> bool {
    let is_text = |cell: &str| cell.contains(char::is_alphabetic) && !cell.contains(|c: char| c.is_ascii_digit());
    2 * rows.iter().filter(|row| is_text(row.cell(column))).count() >= rows.len()
}

/// Such as `word,meaning`. Only this is enough for the rows above it to be taken for titles.
fn is_surely_heading(row: &Row<'_>) -> bool {
    row.cells.iter().any(|cell| is_word_heading(cell)) && row.cells.iter().any(|cell| heads_other_column(cell))
}

/// Whether the first row is a title or names the columns. In doubt it holds a word.
fn is_heading(first: &Row<'_>, rest: &[Row<'_>]) -> bool {
    let Some(next) = rest.first() else { return false };
    let has_columns = |row: &Row<'_>| row.cells.iter().skip(1).any(|cell| cell.contains(char::is_alphanumeric));
    if has_columns(first) && has_columns(next) {
        return names_columns(first, rest);
    }
    let is_capitalised = |row: &Row<'_>| row.cell(0).starts_with(char::is_uppercase);
    let differs_in_case = is_capitalised(first) && !rest.iter().any(is_capitalised);
    if is_one_of(WORD_HEADINGS, first.cell(0)) {
        let keys: Vec<String> = [first].into_iter().chain(rest).map(|row| row.cell(0).to_lowercase()).collect();
        let breaks_the_order = keys.len() > 3 && keys[1..].is_sorted() && keys[0] > keys[1];
        return names_columns(first, rest) || differs_in_case || breaks_the_order;
    }
    let is_a_sentence = has_columns(first) && rest.len() > 1 && !rest.iter().any(has_columns);
    let is_separated = next.number > first.number + 1 || !next.line.contains(char::is_alphanumeric);
    differs_in_case && (is_a_sentence || is_separated)
}

fn names_columns(first: &Row<'_>, rest: &[Row<'_>]) -> bool {
    let is_number = |cell: &str| cell.parse::<f64>().is_ok();
    if first.cells.len() < 2 || first.cells.iter().any(|cell| is_number(cell)) {
        return false;
    }
    let known = first.cells.iter().filter(|cell| heads_other_column(cell) || is_one_of(LANGUAGES, cell)).count();
    let heads_numbers =
        |column: usize| !first.cell(column).is_empty() && rest.iter().all(|row| is_number(row.cell(column)));
    known >= 2
        || first.cells.iter().any(|cell| is_one_of(WORD_HEADINGS, cell))
        || (0..first.cells.len()).any(heads_numbers)
}

fn heads_other_column(cell: &str) -> bool {
    is_meaning_heading(cell) || is_one_of(OTHER_HEADINGS, cell)
}

fn is_one_of(headings: &str, cell: &str) -> bool {
    let cell = cell.to_lowercase();
    headings.split(' ').any(|heading| heading == cell)
}

pub(super) fn is_word_heading(cell: &str) -> bool {
    is_one_of(WORD_HEADINGS, cell)
}

pub(super) fn is_meaning_heading(cell: &str) -> bool {
    is_one_of(MEANING_HEADINGS, cell)
}
