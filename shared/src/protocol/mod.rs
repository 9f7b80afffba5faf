//! What travels between a client and the server, as JSON. `docs/protocol.md` describes it for other languages.

mod command;
mod event;
mod http;
mod message;
mod refusal;
mod room_id;
mod snapshot;

pub use command::{Command, RoomCommand};
pub use event::{Event, Outcome, Reason, RoomEvent};
pub use http::{Definition, NewRoom, Referee, RefereeKind, RoomCreated, Sense, ServerInfo};
pub use message::{ClientMessage, Request, ServerMessage};
pub use refusal::{Cause, Fault, Refusal};
pub use room_id::RoomId;
pub use snapshot::{ClockView, Phase, Replay, SeatView, Snapshot, Update};

/// Shorter keys could be guessed.
pub const SHORTEST_KEY: usize = 16;
pub const LONGEST_KEY: usize = 256;
pub const LONGEST_COMMAND_ID: usize = 64;
