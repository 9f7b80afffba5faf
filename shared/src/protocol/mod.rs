//! What travels between a client and the server, as JSON. `docs/protocol.md` describes it for other languages.

mod chat;
mod command;
mod event;
mod game_set;
mod http;
mod lenient;
mod list_languages;
mod lobby;
mod refusal;
mod refusal_code;
mod rematch;
mod room_id;
mod schema;
mod seat_requests;
mod snapshot;
mod socket;
mod transcript;

pub use chat::ChatLine;
pub use command::{Command, RoomCommand};
pub use event::{Event, Outcome, Reason, RoomEvent};
pub use game_set::GameSet;
pub use http::{DealKind, Definition, NewRoom, Referee, RefereeKind, RoomCreated, Sense, ServerInfo};
pub use list_languages::{ListLanguage, ListLanguages};
pub use lobby::{Lobby, SeatResult, Seek, Sought, Summaries, Summary};
pub use refusal::{Refusal, RefusalCause, ServerError, ServerErrorCode};
pub use refusal_code::RefusalCode;
pub use rematch::Rematch;
pub use room_id::RoomId;
pub use schema::schema;
pub use seat_requests::{Erasure, NewPetition, Petition, SeatFound, SeatQuery};
pub use snapshot::{ClockView, Phase, Replay, SeatView, Snapshot, Update};
pub use socket::{ClientMessage, Request, ServerMessage};

/// Shorter keys could be guessed.
pub const SHORTEST_KEY: usize = 16;
pub const LONGEST_KEY: usize = 256;
pub const LONGEST_COMMAND_ID: usize = 64;

// Released names.
#[doc(hidden)]
pub use self::{RefusalCause as Cause, ServerError as Fault};
