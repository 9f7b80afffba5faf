//! Rooms in lists, and quick match.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{registry::GameKind, room::Summary};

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
