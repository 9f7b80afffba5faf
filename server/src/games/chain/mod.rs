//! Word chain's own command.

mod save_file;
mod words_command;

pub use self::words_command::{WordsOptions, words};
