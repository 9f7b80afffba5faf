//! Reading a word list, however it was saved.

mod rows;

use std::path::Path;

use anyhow::{Result, ensure};
use shared::letters::{self, LONGEST_WORD};

use crate::text_file;

const LARGEST_FILE: u64 = 128 << 20;
/// How many of the skipped lines are quoted in the log.
const MAX_EXAMPLES: usize = 20;

#[derive(Debug, Default)]
struct ParsedList {
    /// Folded, sorted, and without repeats.
    words: Vec<String>,
    skipped: usize,
    /// The first few of those, with their numbers.
    examples: Vec<String>,
}

/// The list's words: folded, sorted, and without repeats.
pub(super) fn read(path: &Path) -> Result<Vec<String>> {
    let (text, encoding) = text_file::read(path, LARGEST_FILE)?;
    let ParsedList { words, skipped, examples } = parse(&text)?;
    tracing::info!(file = ?path, encoding, words = words.len(), "read a word list");
    if skipped > 0 {
        tracing::warn!(file = ?path, count = skipped, first = examples.join("; "), "skipped lines that hold no word");
    }
    Ok(words)
}

fn parse(text: &str) -> Result<ParsedList> {
    let mut list = ParsedList::default();
    for row in rows::read(text) {
        let word = letters::fold(row.first_cell);
        if !row.is_ignored && is_word(&word) {
            list.words.push(word);
        } else {
            list.skipped += 1;
            if list.examples.len() < MAX_EXAMPLES {
                list.examples.push(format!("line {}: {}", row.number, letters::quote(row.line)));
            }
        }
    }
    let example = list.examples.first().map(|line| format!(" ({line})")).unwrap_or_default();
    ensure!(!list.words.is_empty(), "it holds no words; each line should start with one{example}");
    list.words.sort_unstable();
    list.words.dedup();
    Ok(list)
}

/// Whether either game could ever ask about it.
fn is_word(word: &str) -> bool {
    word.chars().any(letters::is_base_letter)
        && letters::stray_character(word).is_none()
        && word.chars().count() <= LONGEST_WORD
}

#[cfg(test)]
mod tests;
