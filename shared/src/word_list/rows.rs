//! Cuts a list's text into rows and cells.

use std::io::{Cursor, SeekFrom};

use csv::{Position, Reader, ReaderBuilder, StringRecord};

use super::Format;

pub(super) const DELIMITERS: [char; 3] = ['\t', ',', ';'];
/// How far a quoted cell may run on. Beyond this its quote is taken to be a stray one.
const LONGEST_CELL_IN_LINES: usize = 20;
/// The rest of a row is not read.
const MOST_CELLS: usize = 1000;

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
                .from_reader(Cursor::new(""));
            let table = Table { rest: text, next_number: 1, delimiter: delimiter.into(), reader };
            Box::new(table.filter(|row| !is_blank_or_comment(row.line)))
        }
    }
}

fn row<'a, 'b>((number, line): (usize, &'a str), cells: impl IntoIterator<Item = &'b str>) -> Row<'a> {
    Row {
        number,
        line: trim(line),
        cells: cells.into_iter().take(MOST_CELLS).map(|cell| trim(cell).to_owned()).collect(),
    }
}

/// Hunspell's fields, as in `went st:go`.
fn without_morphology(entry: &str) -> &str {
    entry.split_once(' ').filter(|(_, fields)| fields.contains(':')).map_or(entry, |(word, _)| word)
}

struct Table<'a> {
    rest: &'a str,
    next_number: usize,
    delimiter: char,
    /// Used again for each record, since it is slow to build.
    reader: Reader<Cursor<&'a str>>,
}

impl<'a> Iterator for Table<'a> {
    type Item = Row<'a>;

    fn next(&mut self) -> Option<Row<'a>> {
        let line = self.rest.split_inclusive('\n').next()?;
        let numbered = (self.next_number, line);
        let record = if line.contains('"') { self.quoted_record() } else { None };
        let (source, row) = match record {
            Some((source, record)) => (source, row(numbered, &record)),
            None => (line, row(numbered, line.split(self.delimiter).map(|cell| cell.trim_start_matches('"')))),
        };
        self.rest = &self.rest[source.len()..];
        self.next_number += source.matches('\n').count();
        Some(row)
    }
}

impl<'a> Table<'a> {
    /// The next record and its source, unless its quote is a stray one. It looks only as far as a cell may run, or each
    /// stray quote would have the whole rest read again.
    fn quoted_record(&mut self) -> Option<(&'a str, StringRecord)> {
        let length = self.rest.split_inclusive('\n').take(LONGEST_CELL_IN_LINES + 1).map(str::len).sum();
        *self.reader.get_mut() = Cursor::new(&self.rest[..length]);
        self.reader.seek_raw(SeekFrom::Start(0), Position::new()).ok()?;
        let mut record = StringRecord::new();
        self.reader.read_record(&mut record).ok()?;
        let source = self.rest.get(..self.reader.position().byte() as usize)?;
        (!source.is_empty() && !self.has_stray_quote(source)).then_some((source, record))
    }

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
