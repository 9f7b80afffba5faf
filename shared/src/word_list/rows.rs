//! Cuts a list's text into rows and cells.

use std::io::Cursor;

use csv::{Position, Reader, ReaderBuilder, StringRecord};

use super::Format;

pub(super) const DELIMITERS: [char; 3] = ['\t', ',', ';'];
/// How far a quoted cell may run on. Beyond this its quote is taken to be a stray one.
const LONGEST_CELL_IN_LINES: usize = 20;

pub(super) struct Row<'a> {
    /// Of its first line, from 1.
    pub number: usize,
    pub line: &'a str,
    pub cells: Vec<String>,
}

impl Row<'_> {
    /// Empty if the row is too short.
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }
}

/// Every row but blank and comment lines. Lines end in LF.
pub(super) fn read(text: &str, format: Format) -> Box<dyn Iterator<Item = Row<'_>> + '_> {
    let lines = (1..).zip(text.lines()).filter(|(_, line)| !is_blank_or_comment(trim(line)));
    match format {
        Format::Lines => Box::new(lines.map(|line| row(line, [line.1]))),
        Format::Spaced => Box::new(lines.map(|line| row(line, line.1.split_whitespace()))),
        // After the count, an indented line is a comment.
        Format::Hunspell => Box::new(
            lines
                .skip(1)
                .filter(|(_, line)| !line.starts_with('\t'))
                .map(|line| row(line, line.1.split(['/', '\t']).take(1).map(without_morphology))),
        ),
        Format::Delimited(delimiter) => {
            let reader = ReaderBuilder::new()
                .delimiter(delimiter)
                .has_headers(false)
                .flexible(true)
                .from_reader(Cursor::new(text));
            let table = Table { text, delimiter: delimiter.into(), reader };
            Box::new(table.filter(|row| !is_blank_or_comment(row.line)))
        }
    }
}

fn row<'a, 'b>((number, line): (usize, &'a str), cells: impl IntoIterator<Item = &'b str>) -> Row<'a> {
    Row { number, line: trim(line), cells: cells.into_iter().map(|cell| trim(cell).to_owned()).collect() }
}

/// Hunspell's fields, as in `went st:go`.
fn without_morphology(entry: &str) -> &str {
    entry.split_once(' ').filter(|(_, fields)| fields.contains(':')).map_or(entry, |(word, _)| word)
}

struct Table<'a> {
    text: &'a str,
    delimiter: char,
    reader: Reader<Cursor<&'a str>>,
}

impl<'a> Iterator for Table<'a> {
    type Item = Row<'a>;

    fn next(&mut self) -> Option<Row<'a>> {
        let start = self.reader.position().clone();
        let mut record = StringRecord::new();
        if !self.reader.read_record(&mut record).ok()? {
            return None;
        }
        let consumed = self.text.get(start.byte() as usize..self.reader.position().byte() as usize)?;
        let source = consumed.trim_start_matches('\n');
        let blank_lines = consumed.len() - source.len();
        let number = start.line() as usize + blank_lines;
        let line = source.lines().next().unwrap_or_default();
        if !self.has_stray_quote(source) {
            return Some(row((number, line), &record));
        }
        // The quote has swallowed the lines after it, so they are read again.
        let mut next_line = Position::new();
        next_line.set_byte(start.byte() + (blank_lines + line.len() + 1) as u64).set_line(number as u64 + 1);
        self.reader.seek(next_line).ok()?;
        Some(row((number, line), line.split(self.delimiter).map(|cell| cell.trim_start_matches('"'))))
    }
}

impl Table<'_> {
    /// Whether a record runs over several lines without being closed as a quoted cell is.
    fn has_stray_quote(&self, source: &str) -> bool {
        let lines: Vec<&str> = source.lines().take(LONGEST_CELL_IN_LINES + 1).collect();
        let [first, .., last] = lines[..] else { return false };
        let closes_cell = |(at, _): (usize, &str)| last[at + 1..].chars().next().is_none_or(|c| c == self.delimiter);
        let is_closed = source.matches('"').count().is_multiple_of(2) && last.match_indices('"').any(closes_cell);
        !is_closed || lines.len() > LONGEST_CELL_IN_LINES || is_blank_or_comment(trim(first))
    }
}

/// Also of the byte order marks that joining two files leaves in the middle, and DOS's end-of-file mark.
pub(super) fn trim(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\u{1a}'))
}

pub(super) fn is_blank_or_comment(line: &str) -> bool {
    line.trim_matches(DELIMITERS).is_empty() || ["#", "//", "sep="].iter().any(|start| line.starts_with(start))
}
