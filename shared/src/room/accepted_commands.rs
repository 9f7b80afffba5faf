//! Which commands a room has accepted, so that a repeat is answered and not applied.

use std::{collections::HashMap, hash::BuildHasher};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Rev, Seat, refusal::RoomError, registry::Command};

/// A command with what makes it safe to send twice.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Request {
    /// Unique among this seat's commands in this room.
    pub id: String,
    /// The position that the command was chosen in, if it makes sense only there.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rev: Option<Rev>,
    pub command: Command,
}

/// Keeps hashes, at a quarter of the memory. They are keyed afresh for each room, so a client cannot aim at a
/// collision, and the chance of one by accident in a full log is about one in 10¹¹.
/// The key is the hash of the seat and the id; the value is the `rev` and the hash of the command.
#[derive(Clone, Debug, Default)]
pub(super) struct AcceptedCommands(HashMap<u64, (u32, u32)>);

impl AcceptedCommands {
    pub fn add(&mut self, seat: Seat, id: &str, command: &Command, rev: Rev) {
        let (key, digest) = self.hashes(seat, id, command);
        self.0.insert(key, (rev as u32, digest));
    }

    pub fn find(&self, seat: Seat, id: &str, command: &Command) -> Result<Option<Rev>, RoomError> {
        let (key, digest) = self.hashes(seat, id, command);
        match self.0.get(&key) {
            Some(&(_, accepted)) if accepted != digest => Err(RoomError::IdReused),
            receipt => Ok(receipt.map(|&(rev, _)| rev.into())),
        }
    }

    fn hashes(&self, seat: Seat, id: &str, command: &Command) -> (u64, u32) {
        (self.0.hasher().hash_one((seat, id)), self.0.hasher().hash_one(command) as u32)
    }
}
