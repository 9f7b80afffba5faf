//! The ways in which people type a vocabulary list, rewritten as rows and columns.

use std::collections::HashSet;

use super::{
    ListError,
    cell::{ARTICLES, is_word, without_list_marker},
    columns::{is_meaning_heading, is_word_heading},
    rows,
    rows::DELIMITERS,
};

/// What may stand between a word and its meaning, besides a column's delimiter.
const DASHES: [&str; 5] = [" - ", "–", "—", "=", ":"];

/// Too often something else for a list that nobody checks by eye.
const MORE_ARTICLES: &[&str] = &["a", "an", "o", "os", "um", "uma", "una", "ein", "eine", "lo", "gli"];

/// Many times the words that a room may have, so that it refuses only what would be refused after much more work.
pub(super) const MOST_ENTRIES: usize = 20_000;

/// Lines end in LF.
pub(super) fn as_table(text: &str) -> Result<String, ListError> {
    // Web pages and word processors put no-break spaces after articles and before dashes.
    let text = text.replace(['\u{a0}', '\u{202f}'], " ");
    // Its lines begin with meanings, which keep their articles.
    if text.split_once(DELIMITERS).is_some_and(|(first, _)| is_meaning_heading(first)) && text.trim().contains('\n') {
        return check_length(text);
    }
    let text = if text.trim().contains('\n') { text } else { split_single_line(text.trim()) };
    check_length(with_columns(&check_length(text)?))
}

fn check_length(text: String) -> Result<String, ListError> {
    let is_too_long =
        text.lines().filter(|line| !rows::is_blank_or_comment(rows::trim(line))).nth(MOST_ENTRIES).is_some();
    if is_too_long { Err(ListError::TooLong) } else { Ok(text) }
}

fn with_columns(text: &str) -> String {
    let text: String = text.split_inclusive('\n').map(without_prefixes).collect();
    if let Some(words) = as_run_of_words(&text) {
        return words.join("\n");
    }
    if text.contains('\t') {
        return text;
    }
    let lines = text.lines().filter(|line| !line.trim().is_empty());
    if 2 * lines.clone().filter_map(split_at_dash).count() <= lines.count() {
        return text;
    }
    // Quoted, so that a quotation mark in a meaning starts no cell.
    let as_row = |line| match split_at_dash(line) {
        Some((word, meaning)) => format!("{word}\t\"{}\"\n", meaning.trim().replace('"', "\"\"")),
        None => format!("{line}\t\n"),
    };
    text.lines().map(as_row).collect()
}

/// Without its list marker, which would make the words' column look like one of ids, and without its article, which
/// would pass for a cell where only spaces separate them.
fn without_prefixes(line: &str) -> &str {
    without_article(without_list_marker(line))
}

pub(super) fn without_article(text: &str) -> &str {
    let is_article = |word: &str| ARTICLES.iter().chain(MORE_ARTICLES).any(|known| known.eq_ignore_ascii_case(word));
    match text.split_once(' ') {
        Some((first, rest)) if is_article(first) && rest.starts_with(char::is_alphabetic) => rest,
        _ => ["l'", "l’", "L'", "L’"].iter().find_map(|elided| text.strip_prefix(elided)).unwrap_or(text),
    }
}

/// Three or more words to a line are a run of words and no table, unless something marks them as columns: a heading,
/// tabs on several lines, a value that repeats, a very short word or a second script.
fn as_run_of_words(text: &str) -> Option<Vec<&str>> {
    let lines: Vec<&str> = text.trim().lines().filter(|line| !line.is_empty()).collect();
    let cells = |line| str::split(line, [',', ';', ' ', '\t']).filter(|cell| !cell.is_empty());
    let words: Vec<&str> = lines.iter().copied().flat_map(cells).collect();
    let is_latin = |word: &&str| word.starts_with(|letter| letter < '\u{370}');
    let has_phrase = |line: &&str| {
        line.contains([',', ';', '\t']) && line.split([',', ';', '\t']).any(|cell| cell.trim().contains(' '))
    };
    let is_table = (lines.len() > 1 && text.contains('\t'))
        || lines.iter().all(|line| cells(line).count() < 3)
        || lines.iter().any(has_phrase)
        || words.first().is_some_and(|first| is_word_heading(first))
        || words.iter().any(|word| !is_word(word) || word.chars().count() < 3)
        || words.iter().collect::<HashSet<_>>().len() < words.len()
        || (words.iter().any(is_latin) && !words.iter().all(is_latin));
    (!is_table).then_some(words)
}

/// Such as `cat, dog, fish`, or Quizlet's `cat,gato;dog,perro`.
fn split_single_line(line: &str) -> String {
    if line.contains(';') && line.matches('\t').count() != 1 {
        line.replace(';', "\n")
    } else if line.contains('\t') || split_at_dash(line).is_some() {
        line.to_owned()
    } else if line.contains(',') {
        line.replace(',', "\n")
    } else {
        line.replace(' ', "\n")
    }
}

/// Not at a dash in a later column.
fn split_at_dash(line: &str) -> Option<(&str, &str)> {
    let (word, meaning) = DASHES.iter().filter_map(|dash| line.split_once(dash)).min_by_key(|(word, _)| word.len())?;
    (!word.contains([',', ';'])).then_some((word, meaning))
}
