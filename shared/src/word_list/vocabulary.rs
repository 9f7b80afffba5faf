//! The ways in which people type a vocabulary list, rewritten as rows and columns.

use super::cell::without_list_marker;

/// What may stand between a word and its meaning, besides a column's delimiter.
const DASHES: [&str; 5] = [" - ", " – ", " — ", " = ", ": "];

/// Lines end in LF.
pub(super) fn as_table(text: &str) -> String {
    let text = if text.trim().contains('\n') { text.to_owned() } else { split_single_line(text.trim()) };
    // A number would make the words' column look like one of ids.
    let text: String = text.split_inclusive('\n').map(without_list_marker).collect();
    if text.contains('\t') {
        return text;
    }
    let lines = text.lines().filter(|line| !line.trim().is_empty());
    if 2 * lines.clone().filter_map(split_at_dash).count() <= lines.count() {
        return text;
    }
    // Quoted, so that a quotation mark in a meaning starts no cell.
    let as_row = |line| match split_at_dash(line) {
        Some((word, meaning)) => format!("{word}\t\"{}\"\n", meaning.replace('"', "\"\"")),
        None => format!("{line}\t\n"),
    };
    text.lines().map(as_row).collect()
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
