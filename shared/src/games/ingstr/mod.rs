//! ingStr: cut, join and flip a common field of letters to isolate words. `docs/ingstr.md` has the rules.

pub mod analysis;
pub mod balanced;
mod bot;

mod field;
mod game;
mod messages;
mod modes;
mod notation;
mod options;
mod presentation;
pub mod scoring;
pub mod solver;
mod text_view;

pub use field::Field;
pub use game::Ingstr;
pub use messages::{Command, Countdown, Event, MoveError, MoveErrorCode, Turn, View};
pub use options::{Daily, Deal, Options};

pub const COMMANDS_A_TURN: usize = 3;
