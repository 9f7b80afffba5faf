//! Reading a word list from a file, however it was saved.

use std::path::Path;

use anyhow::{Context, Result, bail};
use shared::word_list::{self, ListError, Options, WordList};

use crate::text_file;

const LARGEST_FILE: u64 = 128 << 20;
/// How many of the skipped lines are quoted in the log.
const MAX_EXAMPLES: usize = 20;

/// The list, and the name of its encoding. `column_flag` is how this command names a column.
pub(super) fn read(path: &Path, options: &Options, column_flag: &str) -> Result<(WordList, &'static str)> {
    let read = || {
        let (text, encoding) = text_file::read(path, LARGEST_FILE)?;
        match word_list::read(&text, options) {
            Ok(list) => Ok((list, encoding)),
            Err(error @ (ListError::NoWords { example: None } | ListError::NoSuchColumn { .. })) => Err(error.into()),
            Err(error) => bail!("{error} with {column_flag}"),
        }
    };
    read().with_context(|| format!("cannot use the word list {}", path.display()))
}

/// The words as they are written.
pub(super) fn read_and_log(path: &Path, options: &Options) -> Result<Vec<String>> {
    let (WordList { words, format, column, skipped, .. }, encoding) = read(path, options, "--list-column FILE=COLUMN")?;
    tracing::info!(file = ?path, encoding, format = format.to_string(), column, words = words.len(), "read a word list");
    if !skipped.is_empty() {
        let first: Vec<String> = skipped.iter().take(MAX_EXAMPLES).map(ToString::to_string).collect();
        tracing::warn!(file = ?path, count = skipped.len(), first = first.join("; "), "skipped lines that hold no word");
    }
    Ok(words)
}

#[cfg(test)]
mod tests;
