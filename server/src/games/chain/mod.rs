//! Word chain's own command.

mod save_file;
mod words_command;

pub use words_command::{WordsOptions, words};
