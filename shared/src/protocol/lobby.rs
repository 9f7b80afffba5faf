//! Rooms in lists, and quick match.

use std::cmp::Reverse;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Outcome, Phase, RoomId, SeatView, Snapshot};
use crate::{Seat, games::GameKind, language::Language, room::InEvent, spelling::LanguageTag, t};

/// What a list shows of a room. A stored format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Summary {
    pub room: RoomId,
    pub game: GameKind,
    pub phase: Phase,
    pub seats: Vec<SeatView>,
    pub free_seats: usize,
    pub turn_seconds: Option<u64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub language: Option<LanguageTag>,
    /// Left out of the lobby, where it would change with every move.
    pub turn: Option<Seat>,
    pub outcome: Option<Outcome>,
    pub watchers: usize,
    /// By seat, once a game that has started is over; in a group's event, from its start.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub results: Vec<SeatResult>,
    /// No longer true once it has ended before both players have moved.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub rated: bool,
    /// Interplayer's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stage: Option<String>,
    /// Shipped stages have theirs in the message files.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stage_title: Option<String>,
    /// The day whose puzzle it is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub daily: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub event: Option<InEvent>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct SeatResult {
    /// What the game counts: letters claimed, words played or steps walked.
    pub score: usize,
    /// Longest first, and only so many that a long game's summary is no larger than a short one's.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub words: Vec<String>,
}

impl SeatResult {
    pub const MOST_WORDS: usize = 20;

    pub fn new<'a>(score: usize, words: impl IntoIterator<Item = &'a String>) -> Self {
        let mut words: Vec<&String> = words.into_iter().collect();
        words.sort_by_cached_key(|word| Reverse(word.chars().count()));
        Self { score, words: words.into_iter().take(Self::MOST_WORDS).cloned().collect() }
    }
}

impl Summary {
    /// How many rooms `POST /api/summaries` takes at once.
    pub const MOST_AT_ONCE: usize = 100;

    /// Has no `results`; [`crate::room::Room::summary`] has.
    pub fn of(id: RoomId, room: Snapshot) -> Self {
        Self {
            room: id,
            game: room.setup.game.kind(),
            phase: room.phase,
            free_seats: room.free_seats(),
            turn_seconds: room.setup.turn_seconds,
            turn: room.turn(),
            rated: room.setup.rated,
            stage: room.setup.stage(),
            stage_title: room.setup.stage_title(),
            daily: room.setup.daily(),
            event: room.setup.event,
            language: room.setup.language,
            seats: room.seats,
            outcome: room.outcome,
            watchers: room.watchers,
            results: Vec::new(),
        }
    }

    /// Where the game stands for a spectator, in a few words.
    pub fn status(&self, language: Language) -> String {
        match (&self.outcome, self.turn.and_then(|seat| self.seats.get(seat))) {
            (Some(outcome), _) => outcome.headline_among(&self.seats, self.seats.len() + self.free_seats, language),
            (None, Some(mover)) => t!(language, "status-their-turn", name = &mover.name),
            (None, None) if self.phase == Phase::Playing => t!(language, "status-under-way"),
            (None, None) => t!(language, "status-waiting", count = self.free_seats),
        }
    }
}

/// The answer to `POST /api/summaries` as a client reads it: without the rooms of games that it does not know.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
pub struct Summaries(pub Vec<Summary>);

/// `GET /api/lobby`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Lobby {
    /// Public rooms with a free seat and their host online, oldest first.
    pub open: Vec<Summary>,
    /// Public games under way, the most watched first.
    pub live: Vec<Summary>,
    /// The games in which somebody is waiting for a quick match with the default dictionary.
    pub seeking: Vec<GameKind>,
    /// The same, for every dictionary.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub sought: Vec<Sought>,
}

/// A queue for quick match.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Sought {
    pub game: GameKind,
    pub dictionary: String,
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
