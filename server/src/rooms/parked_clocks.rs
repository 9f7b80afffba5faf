//! The running clocks of rooms that are not in memory. Those of an hour or more a turn are in the database instead.

use std::collections::HashMap;

use parking_lot::Mutex;
use shared::{Rev, ids::RoomId};
use tokio::time::Instant;

use crate::support::limits::PARKED_CLOCKS;

#[derive(Clone, Copy)]
pub(super) struct ParkedClock {
    /// It holds only if the room is still at this revision.
    pub rev: Rev,
    pub started_at: Instant,
    pub deadline: Instant,
}

/// A clock that is not kept here is held until a player comes back, as after a restart.
#[derive(Default)]
pub(super) struct ParkedClocks(Mutex<HashMap<RoomId, ParkedClock>>);

impl ParkedClocks {
    pub fn insert(&self, room: RoomId, clock: ParkedClock) {
        let mut clocks = self.0.lock();
        if clocks.len() < PARKED_CLOCKS {
            clocks.insert(room, clock);
        }
    }

    pub fn take(&self, room: RoomId) -> Option<ParkedClock> {
        self.0.lock().remove(&room)
    }

    pub fn forget(&self, room: RoomId) {
        self.take(room);
    }

    pub fn clear(&self) {
        self.0.lock().clear();
    }

    /// The rooms that must be loaded for their timeouts.
    pub fn expired(&self, now: Instant) -> Vec<RoomId> {
        self.0.lock().iter().filter(|(_, clock)| clock.deadline <= now).map(|(&room, _)| room).collect()
    }
}
