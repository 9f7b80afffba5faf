//! The frames of the two sockets.

use serde::{Deserialize, Serialize};

use super::{ClockView, Command, Refusal, SeatView, Snapshot, Update};
use crate::{Rev, Seat};

/// No `Debug`: a `join` holds a key, which must not reach a log.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum ClientMessage {
    Join {
        name: String,
        key: String,
    },
    Command(Request),
    /// For clients that cannot see WebSocket pings, as a browser cannot.
    Ping,
}

/// A command with what makes it safe to send twice.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Request {
    /// Unique among this seat's commands in this room.
    pub id: String,
    /// The position that the command was chosen in, if it makes sense only there.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rev: Option<Rev>,
    pub command: Command,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum ServerMessage {
    Seated {
        seat: Seat,
    },
    Snapshot(Box<Snapshot>),
    Update(Update),
    /// Follows the command's update, and means that it is on disk.
    Accepted {
        id: String,
        rev: Rev,
    },
    Refused {
        /// The command's id; absent when the refused frame had none.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        id: Option<String>,
        #[serde(flatten)]
        refusal: Refusal,
    },
    Presence {
        seats: Vec<SeatView>,
    },
    /// The clock stopped or went on without a change to the game.
    Clock {
        clock: ClockView,
    },
    Pong,
    /// A message from a later release.
    #[serde(other)]
    Unknown,
}
