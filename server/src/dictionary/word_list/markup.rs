//! Markdown tables, and the Markdown and HTML inside a cell.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use super::{
    ListError,
    rows::{self, Row},
};

/// In bytes. More than any meaning that is kept, with its markup.
const LONGEST_CELL: usize = 8 << 10;
/// The parser takes some 50 bytes for each.
const MOST_MARKS: usize = 200_000;

/// Lines are kept, since a card's first is its word.
pub(super) fn plain_text(mut cell: String) -> String {
    cell.truncate(cell.floor_char_boundary(LONGEST_CELL));
    while let Some((before, rest)) = cell.split_once("[sound:") {
        cell = format!("{before} {}", rest.split_once(']').map_or("", |(_, after)| after)).trim().to_owned();
    }
    if !cell.contains(['<', '&', '*', '_', '`']) {
        return cell;
    }
    // After other text, nothing can open a block, such as a list or raw HTML.
    let inline = format!(". {}", cell.replace('\n', "<br>"));
    let mut text = String::new();
    for event in Parser::new(&inline) {
        append(&mut text, event);
    }
    text.strip_prefix('.').unwrap_or(&text).trim().to_owned()
}

fn append(text: &mut String, event: Event<'_>) {
    match event {
        Event::Text(piece) | Event::Code(piece) => text.push_str(&piece),
        Event::InlineHtml(tag) if ["<br", "<div", "</div", "<p>", "<li"].iter().any(|start| tag.starts_with(start)) => {
            text.push('\n')
        }
        _ => {}
    }
}

/// The rows of all its tables, and then the lines outside them, with no cells. `None` if it has no table.
pub(super) fn markdown_tables(text: &str) -> Result<Option<Vec<Row>>, ListError> {
    let is_rule = |line: &str| line.contains('|') && line.contains('-') && line.chars().all(|c| "|-: ".contains(c));
    if !text.lines().any(is_rule) {
        return Ok(None);
    } else if text.bytes().filter(|byte| b"\n|*_[]<>`&\\-+".contains(byte)).count() > MOST_MARKS {
        return Err(ListError::TooLong);
    }
    let line_starts: Vec<usize> = text.match_indices('\n').map(|(at, _)| at + 1).collect();
    let number_at = |offset: usize| 1 + line_starts.partition_point(|&start| start <= offset);
    let mut is_in_table = vec![false; line_starts.len() + 2];
    let mut rows = Vec::new();
    let mut cells: Vec<String> = Vec::new();
    for (event, range) in Parser::new_ext(text, Options::ENABLE_TABLES).into_offset_iter() {
        match event {
            Event::Start(Tag::Table(_)) => is_in_table[number_at(range.start)..=number_at(range.end - 1)].fill(true),
            Event::Start(Tag::TableCell) => cells.push(String::new()),
            Event::End(end @ (TagEnd::TableHead | TagEnd::TableRow)) => {
                let row = Row::new(number_at(range.start), &text[range], cells.iter().map(String::as_str));
                rows.extend((!row.cells.is_empty()).then_some(Row { is_table_head: end == TagEnd::TableHead, ..row }));
                cells.clear();
            }
            event => {
                if let Some(cell) = cells.last_mut() {
                    append(cell, event);
                }
            }
        }
    }
    if rows.is_empty() {
        return Ok(None);
    }
    rows.extend(
        rows::lines(text).filter(|&(number, _)| !is_in_table[number]).map(|(number, line)| Row::new(number, line, [])),
    );
    Ok(Some(rows))
}
