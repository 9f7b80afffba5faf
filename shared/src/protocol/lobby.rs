//! Rooms in lists, and quick match.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Outcome, Phase, RoomId, SeatView, Snapshot, lenient};
use crate::{Seat, games::GameKind};

/// What a list shows of a room.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Summary {
    pub room: RoomId,
    pub game: GameKind,
    pub phase: Phase,
    pub seats: Vec<SeatView>,
    pub free_seats: usize,
    pub turn_seconds: Option<u64>,
    /// Left out of the lobby, where it would change with every move.
    pub turn: Option<Seat>,
    pub outcome: Option<Outcome>,
    pub watchers: usize,
}

impl Summary {
    /// How many rooms `POST /api/summaries` takes at once.
    pub const MOST_AT_ONCE: usize = 100;

    pub fn of(id: RoomId, room: Snapshot) -> Self {
        Self {
            room: id,
            game: room.setup.game.kind(),
            phase: room.phase,
            free_seats: room.setup.humans().saturating_sub(room.seats.len()),
            turn_seconds: room.setup.turn_seconds,
            turn: room.turn(),
            seats: room.seats,
            outcome: room.outcome,
            watchers: room.watchers,
        }
    }
}

/// The answer to `POST /api/summaries` as a client reads it: without the rooms of games that it does not know.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
pub struct Summaries(#[serde(deserialize_with = "lenient::summaries")] pub Vec<Summary>);

/// `GET /api/lobby`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Lobby {
    /// Public rooms with a free seat and their host online, oldest first.
    #[serde(deserialize_with = "lenient::summaries")]
    pub open: Vec<Summary>,
    /// Public games under way, the most watched first.
    #[serde(deserialize_with = "lenient::summaries")]
    pub live: Vec<Summary>,
    /// The games in which somebody is waiting for a quick match.
    #[serde(deserialize_with = "lenient::list")]
    pub seeking: Vec<GameKind>,
}

/// Opens `/ws/match`. No `Debug`: it holds a key.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Seek {
    pub game: GameKind,
    pub name: String,
    /// Will open the seat.
    pub key: String,
    /// The same for all of one person's seeks, which are never paired with each other.
    #[serde(default)]
    pub visitor: Option<String>,
}
