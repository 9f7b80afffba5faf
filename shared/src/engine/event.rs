//! The events that an update carries to every client.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Level;
use crate::{Seat, ids::RoomId};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(untagged)]
pub enum Event<E> {
    Room(RoomEvent),
    Game(E),
    /// An event from a later release.
    #[schemars(skip)]
    Unknown(serde_json::Value),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum RoomEvent {
    PlayerJoined {
        seat: Seat,
        name: String,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        bot: Option<Level>,
    },
    TurnGranted {
        seat: Seat,
    },
    TimedOut {
        seat: Seat,
    },
    PlayerOut {
        seat: Seat,
        reason: Reason,
    },
    /// The room's dictionary was unavailable, so a word list judged this move.
    RefereeReplaced,
    GameOver(Outcome),
    /// The host has changed the seats, or a guest has left. The seats after one that was `freed` have moved up.
    SeatsChanged {
        seat_count: usize,
        bots: Vec<Level>,
        freed: Option<Seat>,
    },
    /// The other players have agreed to a petition.
    SeatRestored {
        seat: Seat,
    },
    /// Only the seat's first key opens it from now on.
    KeysRevoked {
        seat: Seat,
    },
    RematchWanted {
        seat: Seat,
    },
    RematchWithdrawn {
        seat: Seat,
    },
    Rematched {
        room: RoomId,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Outcome {
    /// Several in a tie; none when nobody wins.
    pub winners: Vec<Seat>,
    pub reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    Resigned,
    Timeout,
    Agreed,
    Exhausted,
    Stalemate,
    Abandoned,
    TurnsUsed,
    Cleared,
    Closed,
    LogFull,
    Stopped,
    RoundEnded,
    NoShow,
    #[serde(other)]
    #[schemars(skip)]
    Unknown,
}

impl<E> Event<E> {
    pub fn map<F>(self, convert: impl FnOnce(E) -> F) -> Event<F> {
        match self {
            Self::Room(event) => Event::Room(event),
            Self::Game(event) => Event::Game(convert(event)),
            Self::Unknown(event) => Event::Unknown(event),
        }
    }
}

impl RoomEvent {
    /// Whether snapshots keep it. The rest only repeat what `state` and `seats` say.
    pub fn is_history(&self) -> bool {
        self.keeps_position()
            || matches!(
                self,
                Self::TimedOut { .. } | Self::PlayerOut { .. } | Self::RefereeReplaced | Self::GameOver(_)
            )
    }

    /// Whether a move that was chosen before this event means the same after it.
    pub fn keeps_position(&self) -> bool {
        matches!(self, Self::SeatRestored { .. } | Self::KeysRevoked { .. })
    }
}
