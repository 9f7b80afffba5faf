//! The turn clock as players see it, and holding it while they cannot move.

use std::time::Duration;

use shared::protocol::{ClockView, ServerMessage};

use super::RoomActor;

/// While the store fails, the clock is held and the store is tried this often.
const HOLD_AFTER_FAILURE: Duration = Duration::from_secs(1);

impl RoomActor {
    pub(super) fn hold_clock(&mut self) {
        self.stopwatch.hold(HOLD_AFTER_FAILURE);
        self.publish_clock();
    }

    /// Lets a held clock run, unless moves still cannot be stored.
    pub(super) async fn release_clock(&mut self) {
        if self.services.check_health().await.is_ok() {
            self.stopwatch.reset();
            self.publish_clock();
        } else {
            self.stopwatch.hold(HOLD_AFTER_FAILURE);
        }
    }

    pub(super) fn clock(&self) -> Option<ClockView> {
        self.room.clock().map(|clock| self.stopwatch.read(clock))
    }

    pub(super) fn publish_clock(&mut self) {
        if let Some(clock) = self.clock() {
            self.subscribers.tell_all(&ServerMessage::Clock { clock });
        }
    }
}
