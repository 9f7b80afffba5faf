//! Requests about one seat: finding it, recovering it, and erasing its name and chat.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::Seat;

/// `POST /api/rooms/{room}/petitions`. No `Debug`: it holds a key.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
pub struct NewPetition {
    pub seat: Seat,
    /// A new key, which opens the seat once the others agree.
    pub key: String,
}

/// `POST /api/rooms/{room}/erase`. No `Debug`: it holds a key.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
pub struct Erasure {
    pub key: String,
}

/// `POST /api/rooms/{room}/seat`. No `Debug`: it holds a key.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
pub struct SeatQuery {
    pub key: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct SeatFound {
    pub seat: Seat,
}
