//! Reading a word list, however it was saved.

mod rows;

use std::path::Path;

use anyhow::{Result, ensure};
use shared::letters::{self, LONGEST_WORD};

use crate::text_file;

const LARGEST_FILE: u64 = 128 << 20;
/// How many of the lines passed over are named in the log.
const LINES_NAMED: usize = 20;

#[derive(Debug, Default)]
struct Reading {
    /// Folded, sorted, and without repeats.
    words: Vec<String>,
    passed_over: usize,
    /// The first few of those, with their numbers.
    examples: Vec<String>,
}

/// The list's words: folded, sorted, and without repeats.
pub(super) fn read(path: &Path) -> Result<Vec<String>> {
    let (text, encoding) = text_file::read(path, LARGEST_FILE)?;
    let Reading { words, passed_over, examples } = parse(&text)?;
    tracing::info!(file = ?path, encoding, words = words.len(), "read a word list");
    if passed_over > 0 {
        tracing::warn!(file = ?path, count = passed_over, first = examples.join("; "), "passed over lines that hold no word");
    }
    Ok(words)
}

fn parse(text: &str) -> Result<Reading> {
    let mut reading = Reading::default();
    for row in rows::read(text) {
        let word = letters::fold(row.first_cell);
        if !row.is_aside && is_word(&word) {
            reading.words.push(word);
        } else {
            reading.passed_over += 1;
            if reading.examples.len() < LINES_NAMED {
                reading.examples.push(format!("line {}: {}", row.number, letters::quote(row.line)));
            }
        }
    }
    let example = reading.examples.first().map(|line| format!(" ({line})")).unwrap_or_default();
    ensure!(!reading.words.is_empty(), "it holds no words; each line should start with one{example}");
    reading.words.sort_unstable();
    reading.words.dedup();
    Ok(reading)
}

/// Whether either game could ever ask about it.
fn is_word(word: &str) -> bool {
    word.chars().any(letters::is_base_letter)
        && letters::stray_character(word).is_none()
        && word.chars().count() <= LONGEST_WORD
}

#[cfg(test)]
mod tests;
