//! `ingstr list check`: what a server would read from a word list.

use std::{collections::HashSet, io, io::Write, num::NonZeroUsize, path::PathBuf};

use anyhow::Result;
use shared::spelling::Spelling;

use super::{file, file::ListFile, word_list::Purpose, workbook};

const SHOWN: usize = 20;

#[derive(clap::Subcommand)]
pub enum ListCommand {
    /// Show the words that would be read from a file, and the lines that would be skipped
    Check {
        /// The word list
        file: PathBuf,
        /// The column of the words, by its heading or its number from 1 [default: detected]
        #[arg(long)]
        column: Option<String>,
        /// Show every word and skipped line, not only the first 20
        #[arg(long)]
        all: bool,
    },
    /// For the server: reads a workbook from standard input, and writes this sheet as JSON
    #[command(hide = true)]
    Sheet { number: NonZeroUsize },
}

impl ListCommand {
    pub fn run(self) -> Result<()> {
        let (file, column, all) = match self {
            Self::Check { file, column, all } => (file, column, all),
            Self::Sheet { number } => return workbook::answer_parent(number.get()),
        };
        let list = file::read(&file, &file::options(Purpose::Dictionary, column), "--column")?;
        // The reader may have gone, as `head` does.
        io::stdout().write_all(report(list, if all { usize::MAX } else { SHOWN }).as_bytes()).ok();
        Ok(())
    }
}

fn report(list: ListFile, shown: usize) -> String {
    let format = list.format();
    let ListFile { mut words, skipped, layout, encoding } = list;
    let mut seen = HashSet::new();
    words.retain(|word| seen.insert(Spelling::default().key(word)));
    let mut lines =
        vec![format!("Encoding: {encoding}"), format!("Format: {format}"), format!("Column: {}", layout.word_column)];
    for (title, items) in [("Words", words), ("Skipped lines", skipped)] {
        lines.push(format!("{title}: {}", items.len()));
        lines.extend(items.iter().take(shown).map(|item| format!("  {item}")));
        if items.len() > shown {
            lines.push(format!("  … and {} more; --all shows them", items.len() - shown));
        }
    }
    lines.join("\n") + "\n"
}
