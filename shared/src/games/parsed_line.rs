//! What a line typed by a player can mean.

use crate::protocol::Command;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ParsedLine {
    Nothing,
    /// Answered by the client.
    Help(Vec<Help>),
    Command(Command),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Help {
    pub usage: String,
    pub meaning: String,
    pub example: Option<&'static str>,
}
