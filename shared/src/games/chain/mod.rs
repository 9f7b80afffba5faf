//! Word chain: each word starts where the last one ended, in any script. `docs/chain.md` has the rules.

mod bot;
mod clock;
mod game;
mod messages;
mod modes;
mod notation;
mod options;
mod presentation;
mod text_view;

pub use clock::shortened_turn_ms;
pub use game::Chain;
pub use messages::{Command, Event, Link, MoveError, MoveErrorCode, Turn, View, links_newest_first};
pub use options::{Deal, Options};
