//! An operator's word list, from a file however it was saved. Errors are in the language of the environment.

use std::{fs::File, path::Path};

use anyhow::{Result, anyhow, bail};
use shared::{
    engine::entry,
    language::Language,
    letters,
    protocol::{ListDoubt, ListLayout},
    t,
};

use super::{
    word_list,
    word_list::{Line, Options, Purpose, Source},
    workbook,
    workbook::Sheet,
};
use crate::support::text_file;

const LARGEST_FILE: u64 = 128 << 20;
/// How many of the skipped lines are quoted in the log.
const MAX_EXAMPLES: usize = 20;

#[derive(Debug)]
pub(super) struct ListFile {
    /// As they are written, in order, with any repeats.
    pub words: Vec<String>,
    /// Every line that is neither read, blank nor a comment, safe to print.
    pub skipped: Vec<String>,
    pub layout: ListLayout,
    pub encoding: &'static str,
}

/// `column` is a heading, or a number from 1.
pub(super) fn options(purpose: Purpose, column: Option<String>) -> Options {
    let mut options = Options { purpose, ..Options::default() };
    options.choices.word_column = column.as_ref().and_then(|column| column.parse().ok());
    options.word_heading = column.filter(|_| options.choices.word_column.is_none());
    options
}

/// `column_flag` is how this command names a column.
pub(super) fn read(path: &Path, options: &Options, column_flag: &str) -> Result<ListFile> {
    let language = crate::support::locale::locale();
    let read = || parse(&text_file::read_bytes(File::open(path)?, LARGEST_FILE)?, options, column_flag, language);
    read().map_err(|error| error.context(t!(language, "list-cannot-use", file = &path.display().to_string())))
}

fn parse(bytes: &[u8], options: &Options, flag: &str, language: Language) -> Result<ListFile> {
    let not_text = |_| anyhow!(t!(language, "list-not-text"));
    let text;
    let (source, encoding) = if workbook::is_workbook(bytes) {
        (Source::Sheet(Sheet::read(bytes, 1).map_err(not_text)?.into_rows()), "workbook")
    } else {
        text = text_file::decode(bytes).map_err(not_text)?;
        (Source::Text(&text.0), text.1)
    };
    let mut words = Vec::new();
    let mut skipped = Vec::new();
    let mut read_rows = 0;
    let mut lost = Vec::new();
    let layout = word_list::read(source, options, |line| {
        let found = words_in(&line, options.purpose);
        if found.is_empty() {
            if !line.is_heading && line.text.contains(char::is_alphabetic) {
                lost.push(skipped.len());
            }
            skipped.push(describe(&line, language));
        }
        read_rows += usize::from(!found.is_empty());
        words.extend(found);
    });
    let layout = layout.map_err(|error| anyhow!(error.text(language)))?;
    if let Some(&first) = lost.first().filter(|_| lost.len() > read_rows) {
        let rows = lost.len() + read_rows;
        bail!(t!(language, "list-mostly-lost", lost = lost.len(), rows = rows, line = &skipped[first], flag = flag));
    } else if words.is_empty() {
        bail!(t!(language, "list-no-words"));
    } else if layout.doubt == Some(ListDoubt::WordColumn) {
        bail!(t!(language, "list-repeats", column = layout.word_column, word = &words[0], flag = flag));
    }
    Ok(ListFile { words, skipped, layout, encoding })
}

fn words_in(line: &Line, purpose: Purpose) -> Vec<String> {
    if line.is_heading {
        return Vec::new();
    }
    let mut words = entry::words_of(&line.written);
    if purpose == Purpose::Dictionary {
        words.retain(|word| entry::is_word(word));
    } else if let Some(phrase) = entry::without_notes(&line.written).filter(|phrase| phrase.contains(' ')) {
        // Blocking `the pits` must not block `pits`.
        words = Vec::from_iter(phrase.contains(char::is_alphabetic).then_some(phrase));
    }
    words
}

fn describe(line: &Line, language: Language) -> String {
    let text = letters::quote(&line.text);
    let number = line.number.to_string();
    if line.is_heading {
        t!(language, "list-heading-line", number = &number, text = &text)
    } else {
        t!(language, "list-line", number = &number, text = &text)
    }
}

impl ListFile {
    pub fn format(&self) -> String {
        match &self.layout.separator {
            _ if word_list::is_hunspell(&self.layout) => "Hunspell stems; their inflections do not count".to_owned(),
            Some(separator) => format!("separator: {}", letters::quote(&separator.to_string())),
            None => "a table".to_owned(),
        }
    }
}

/// The words as they are written.
pub(super) fn read_and_log(path: &Path, options: &Options) -> Result<Vec<String>> {
    let list = read(path, options, "--list-column FILE=COLUMN")?;
    let ListFile { words, skipped, layout, encoding } = &list;
    tracing::info!(file = ?path, encoding, format = list.format(), column = layout.word_column, words = words.len(), "read a word list");
    if !skipped.is_empty() {
        let first = skipped[..skipped.len().min(MAX_EXAMPLES)].join("; ");
        tracing::warn!(file = ?path, count = skipped.len(), first, "skipped lines that hold no word");
    }
    Ok(list.words)
}

#[cfg(test)]
mod layout_tests;
#[cfg(test)]
mod tests;
