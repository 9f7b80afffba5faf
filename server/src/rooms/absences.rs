//! How long each seat has been offline, which decides when the others may close an untimed game.

use std::{
    collections::BTreeMap,
    time::{Duration, SystemTime},
};

use shared::{Seat, protocol::RoomId};

use super::Services;

/// After a start, players get this long to come back, however long the server was down.
const GRACE_AFTER_START: Duration = Duration::from_hours(1);

/// Kept in the store too, so that it outlives the room's stay in memory.
pub(super) struct Absences {
    room: RoomId,
    since: BTreeMap<Seat, SystemTime>,
}

impl Absences {
    pub fn new(room: RoomId, stored: Vec<(Seat, SystemTime)>) -> Self {
        Self { room, since: stored.into_iter().collect() }
    }

    pub fn set(&mut self, seat: Seat, absent: bool, services: &Services) {
        if absent != self.since.contains_key(&seat) {
            let since = absent.then(SystemTime::now);
            match since {
                Some(since) => self.since.insert(seat, since),
                None => self.since.remove(&seat),
            };
            services.store.set_absence(self.room, seat, since);
        }
    }

    /// How long until the seat counts as gone: zero if it does, `None` if it is not absent.
    pub fn until_gone(&self, seat: Seat, services: &Services) -> Option<Duration> {
        let patience = services.limits.gone_after;
        let gone_at = (*self.since.get(&seat)? + patience).max(services.started + patience.min(GRACE_AFTER_START));
        Some(gone_at.duration_since(SystemTime::now()).unwrap_or_default())
    }
}
