//! Cuts a list's text into rows and cells. Its lines end in LF.

use std::{
    borrow::Cow,
    io::{Cursor, SeekFrom},
};

use csv::{Position, Reader, ReaderBuilder, StringRecord};
use shared::{engine::entry, protocol::Separator};

use super::markup;

/// How far a quoted cell may run on. Beyond this its quote is taken to be a stray one.
const LONGEST_CELL_IN_LINES: usize = 20;
/// The rest of a row is not read.
pub(super) const MOST_CELLS: usize = 300;
/// What a layout calls the separator of a Hunspell dictionary.
pub(super) const HUNSPELL: &str = "hunspell";
/// The first of these that a line has is its dash, so that `der Hund, -e - dog` is cut in the right place.
const DASHES: [&str; 8] = [" - ", " – ", " — ", " -- ", "–", "—", "- ", " -"];

pub struct Row {
    /// Of its first line, from 1.
    pub number: usize,
    pub line: String,
    /// The last is not empty.
    pub cells: Vec<String>,
    pub is_table_head: bool,
}

impl Row {
    pub fn new<'a>(number: usize, line: &str, cells: impl IntoIterator<Item = &'a str>) -> Self {
        let mut cells: Vec<String> = cells.into_iter().take(MOST_CELLS).map(|cell| trim(cell).to_owned()).collect();
        while cells.pop_if(|cell| cell.is_empty()).is_some() {}
        Self { number, line: trim(line).to_owned(), cells, is_table_head: false }
    }

    /// Empty if the row is too short.
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub(super) fn with_plain_cells(self) -> Self {
        Self { cells: self.cells.into_iter().map(markup::plain_text).collect(), ..self }
    }
}

/// With their numbers, all but blank and comment lines.
pub(super) fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines()).filter(|(_, line)| !is_blank_or_comment(line))
}

pub(super) fn read<'a>(text: &'a str, separator: &'a Separator) -> Box<dyn Iterator<Item = Row> + 'a> {
    let delimiter = match separator {
        Separator::Tab => b'\t',
        Separator::Semicolon => b';',
        Separator::Comma => b',',
        Separator::Pipe => b'|',
        _ => {
            return Box::new(
                lines(text).map(|(number, line)| Row::new(number, line, cut(without_marker(line), separator))),
            );
        }
    };
    let reader =
        ReaderBuilder::new().delimiter(delimiter).has_headers(false).flexible(true).from_reader(Cursor::new(""));
    Box::new(Table { rest: text, next_number: 1, delimiter: delimiter.into(), reader })
}

/// With no regard to quotes.
pub(super) fn cut<'a>(line: &'a str, separator: &Separator) -> Vec<&'a str> {
    let mark = match separator {
        Separator::None => return vec![line],
        Separator::Space => return cut_at_spaces(line.trim()),
        Separator::Dash => DASHES.into_iter().find(|dash| line.contains(dash)).unwrap_or(DASHES[0]),
        _ => mark_of(separator),
    };
    line.split(mark).take(MOST_CELLS).collect()
}

fn mark_of(separator: &Separator) -> &str {
    match separator {
        Separator::None => "\n",
        Separator::Tab => "\t",
        Separator::Semicolon => ";",
        Separator::Comma => ",",
        Separator::Pipe => "|",
        Separator::Dash => DASHES[0],
        Separator::Colon => ":",
        Separator::Equals => "=",
        Separator::Space => " ",
        Separator::Text(text) => text,
    }
}

/// What goes between the cells of a meaning that has the separator in it.
pub(super) fn joiner(separator: &Separator) -> &str {
    match separator {
        Separator::Semicolon => "; ",
        Separator::Colon => ": ",
        Separator::Dash | Separator::Equals | Separator::Space => mark_of(separator),
        _ => ", ",
    }
}

/// Where the script changes, if it does. Otherwise at every space but the one after an article.
fn cut_at_spaces(line: &str) -> Vec<&str> {
    if let Some((word, meaning)) = cut_at_change_of_script(line) {
        return vec![word, meaning];
    }
    let article =
        line.split_once(' ').filter(|(first, _)| entry::is_article(first)).map_or(0, |(first, _)| first.len() + 1);
    let end = line[article..].find(' ').map_or(line.len(), |length| article + length);
    [&line[..end]].into_iter().chain(line[end..].split_whitespace()).take(MOST_CELLS).collect()
}

pub(super) fn is_latin(letter: char) -> bool {
    letter < '\u{370}' || matches!(letter, '\u{1e00}'..='\u{1eff}')
}

/// At the last space before a Latin entry turns to another script, or another to Latin.
pub(super) fn cut_at_change_of_script(line: &str) -> Option<(&str, &str)> {
    let mut letters = line.char_indices().filter(|(_, c)| c.is_alphabetic());
    let (_, first) = letters.next()?;
    let (change, _) = letters.find(|&(_, letter)| is_latin(letter) != is_latin(first))?;
    let (word, meaning) = line.split_at(line[..change].rfind(' ')?);
    word.trim_end().ends_with(|c: char| c.is_alphabetic() || c == ')').then_some((word, meaning))
}

/// A piece with no separator belongs to the entry before it: in `swift⇥fast; quick;brave⇥bold` there are two.
pub(super) fn with_line_for_each_entry<'a>(
    text: &'a str,
    separator: &Separator,
    entry_end: &Separator,
) -> Cow<'a, str> {
    let end = mark_of(entry_end);
    if *entry_end == Separator::None {
        return text.into();
    }
    let mut split = String::new();
    for line in text.lines() {
        for (index, piece) in line.split(end).enumerate() {
            let starts_entry = index == 0 || *separator == Separator::None || cut(piece, separator).len() > 1;
            split.push_str(if starts_entry { "\n" } else { end });
            split.push_str(piece);
        }
    }
    split.trim_start_matches('\n').trim_end_matches(end).to_owned().into()
}

/// Its first line is the number of its entries.
pub(super) fn is_hunspell(text: &str) -> bool {
    let mut lines = lines(text).map(|(_, line)| trim(line)).take(super::SAMPLE_ROWS);
    lines.next().is_some_and(|first| first.parse::<usize>().is_ok()) && lines.any(|line| line.contains('/'))
}

/// A stem is followed by its flags (`lamp/S`) or by fields (`went st:go`). An indented line is a comment.
pub(super) fn of_hunspell(text: &str) -> impl Iterator<Item = Row> {
    lines(text).skip(1).filter(|(_, line)| !line.starts_with('\t')).map(|(number, line)| {
        let stem = line.split(['/', '\t']).next().unwrap_or_default();
        let before_fields = stem.split_once(' ').filter(|(_, fields)| fields.contains(':'));
        Row::new(number, line, [before_fields.map_or(stem, |(stem, _)| stem)])
    })
}

/// Without the bullet or the number of a typed list, and the spaces or the tab after that.
pub(super) fn without_marker(line: &str) -> &str {
    let text = line.trim_start_matches([' ', '\u{feff}']);
    let after_digits = text.trim_start_matches(char::is_numeric);
    let after_number = after_digits.strip_prefix(['.', ')']).filter(|_| after_digits.len() < text.len());
    let after_letter = text.strip_prefix(char::is_lowercase).and_then(|rest| rest.strip_prefix(')'));
    let after_sign = text.strip_prefix(['-', '–', '*', '+']).filter(|rest| rest.starts_with([' ', '\t']));
    let after_bullet = text.strip_prefix(|c| matches!(c, '•' | '◦' | '▪' | '·' | '・' | '●' | '①'..='⑳' | '\u{f0b7}'));
    after_number
        .or(after_letter)
        .or(after_sign)
        .or(after_bullet)
        .map_or(line, |rest| rest.trim_start_matches([' ', '\t']))
}

struct Table<'a> {
    rest: &'a str,
    next_number: usize,
    delimiter: char,
    /// Used again for each record, since it is slow to build.
    reader: Reader<Cursor<&'a str>>,
}

impl Iterator for Table<'_> {
    type Item = Row;

    fn next(&mut self) -> Option<Row> {
        let mut line = self.rest.split_inclusive('\n').next()?;
        while is_blank_or_comment(line) {
            self.advance(line);
            line = self.rest.split_inclusive('\n').next()?;
        }
        let unmarked = without_marker(line);
        self.rest = &self.rest[line.len() - unmarked.len()..];
        let record = if unmarked.contains('"') { self.quoted_record() } else { None };
        let (source, row) = match record {
            Some((source, record)) => (source, Row::new(self.next_number, line, &record)),
            None => {
                let cells = unmarked.split(self.delimiter).map(|cell| cell.trim_start_matches('"'));
                (unmarked, Row::new(self.next_number, line, cells))
            }
        };
        self.advance(source);
        Some(row)
    }
}

impl<'a> Table<'a> {
    fn advance(&mut self, source: &str) {
        self.rest = &self.rest[source.len()..];
        self.next_number += source.matches('\n').count();
    }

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
        let lines: Vec<&str> = source.lines().collect();
        let [_, .., last] = lines[..] else { return false };
        let closes_cell = |(at, _): (usize, &str)| last[at + 1..].chars().next().is_none_or(|c| c == self.delimiter);
        let is_closed = source.matches('"').count().is_multiple_of(2) && last.match_indices('"').any(closes_cell);
        !is_closed || lines.len() > LONGEST_CELL_IN_LINES
    }
}

/// Also of the byte order marks that joining two files leaves in the middle, and DOS's end-of-file mark.
fn trim(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\u{1a}'))
}

fn is_blank_or_comment(line: &str) -> bool {
    let line = trim(line);
    line.trim_matches(['\t', ',', ';', '"']).is_empty()
        || ["#", "//", "sep="].iter().any(|start| line.starts_with(start))
}

/// The `#key:value` lines at the top of an Anki export.
pub(super) fn anki_headers(text: &str) -> impl Iterator<Item = (&str, &str)> {
    text.lines().map_while(|line| line.strip_prefix('#')).filter_map(|line| line.split_once(':'))
}

/// The number of cells that most of the rows have, the larger of equals, and how many have it.
pub(super) fn usual_width<'a>(rows: impl Iterator<Item = &'a Row>) -> (usize, usize) {
    let mut counts = [0; MOST_CELLS + 1];
    for row in rows {
        counts[row.cells.len()] += 1;
    }
    counts.into_iter().enumerate().max_by_key(|&(_, count)| count).filter(|&(_, count)| count > 0).unwrap_or_default()
}
