//! ingStr: cut, join and flip a common field of letters to isolate words. `docs/ingstr.md` has the rules.

mod bot;
pub mod coach;
pub mod daily;
mod field;
mod game;
mod messages;
mod notation;
mod options;
pub mod scoring;
mod sketch;
pub mod solver;

pub use field::Field;
pub use game::Ingstr;
pub use messages::{Command, Countdown, Event, Illegal, Turn, View};
pub use options::{Deal, Options};

pub const SHORTEST_WORD: usize = 3;
pub const COMMANDS_A_TURN: usize = 3;
