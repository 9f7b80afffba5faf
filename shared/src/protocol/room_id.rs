//! The code that names a room.

use std::{fmt, str::FromStr};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Refusal, ServerError};

/// No vowels, so that a code spells no word, and nothing that looks like something else (0, 1, l).
const ALPHABET: &[u8] = b"23456789bcdfghjkmnpqrstvwxyz";
const LENGTH: usize = 10;

/// Ten characters, 48 bits: short enough to read out, too many to guess.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(try_from = "String", into = "String")]
pub struct RoomId([u8; LENGTH]);

impl RoomId {
    /// `rng(n)` must return an unpredictable number under `n`.
    pub fn draw(mut rng: impl FnMut(usize) -> usize) -> Self {
        Self(std::array::from_fn(|_| ALPHABET[rng(ALPHABET.len())]))
    }

    pub fn as_str(&self) -> &str {
        std::str::from_utf8(&self.0).expect("the alphabet is ASCII")
    }
}

impl FromStr for RoomId {
    type Err = Refusal;

    /// Ignores letter case, spaces and hyphens, as a code is often dictated.
    fn from_str(text: &str) -> Result<Self, Refusal> {
        let code: Vec<u8> = text.bytes().filter(|b| !b" -".contains(b)).map(|b| b.to_ascii_lowercase()).collect();
        let code = <[u8; LENGTH]>::try_from(code).ok().filter(|code| code.iter().all(|b| ALPHABET.contains(b)));
        code.map(Self).ok_or_else(|| ServerError::NoSuchRoom.into())
    }
}

impl TryFrom<String> for RoomId {
    type Error = Refusal;

    fn try_from(text: String) -> Result<Self, Refusal> {
        text.parse()
    }
}

impl From<RoomId> for String {
    fn from(id: RoomId) -> Self {
        id.as_str().to_owned()
    }
}

impl fmt::Display for RoomId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

impl fmt::Debug for RoomId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}
