//! ingStr: cut, join and flip a common field of letters to isolate words. `docs/ingstr.md` has the rules.

pub mod analysis;
pub mod balanced;
mod bot;
pub mod daily;
mod field;
mod game;
mod messages;
mod notation;
mod options;
pub mod scoring;
pub mod solver;
mod text_view;

pub use field::Field;
pub use game::Ingstr;
pub use messages::{Command, Countdown, Event, MoveError, MoveErrorCode, Turn, View};
pub use options::{Deal, Options};

pub const SHORTEST_WORD: usize = 3;
/// A host's list may have words such as *té*.
pub const SHORTEST_OWN_WORD: usize = 2;
pub const COMMANDS_A_TURN: usize = 3;
