//! `ingstr list check`: what a server would read from a word list.

use std::{
    collections::HashSet,
    io::{self, Write},
    path::PathBuf,
};

use anyhow::Result;
use shared::{
    spelling::Spelling,
    word_list::{self, Column, WordList},
};

use super::file;

const SHOWN: usize = 20;

#[derive(clap::Subcommand)]
pub enum ListCommand {
    /// Show the words that would be read from a file, and the lines that would be skipped
    Check {
        /// The word list
        file: PathBuf,
        /// The column of the words, by its heading or its number from 1 [default: detected]
        #[arg(long)]
        column: Option<Column>,
        /// Show every word and skipped line, not only the first 20
        #[arg(long)]
        all: bool,
    },
}

impl ListCommand {
    pub fn run(self) -> Result<()> {
        let Self::Check { file, column, all } = self;
        let mut options = word_list::Options::default();
        options.column = column;
        let (list, encoding) = file::read(&file, &options, "--column")?;
        // The reader may have gone, as `head` does.
        io::stdout().write_all(report(list, encoding, if all { usize::MAX } else { SHOWN }).as_bytes()).ok();
        Ok(())
    }
}

fn report(WordList { mut words, format, column, skipped, .. }: WordList, encoding: &str, shown: usize) -> String {
    let mut seen = HashSet::new();
    words.retain(|word| seen.insert(Spelling::default().key(word)));
    let skipped: Vec<String> = skipped.iter().map(ToString::to_string).collect();
    let mut lines = vec![format!("Encoding: {encoding}"), format!("Format: {format}"), format!("Column: {column}")];
    for (title, items) in [("Words", words), ("Skipped lines", skipped)] {
        lines.push(format!("{title}: {}", items.len()));
        lines.extend(items.iter().take(shown).map(|item| format!("  {item}")));
        if items.len() > shown {
            lines.push(format!("  … and {} more; --all shows them", items.len() - shown));
        }
    }
    lines.join("\n") + "\n"
}
