//! How many watch a room, and its line in the lobby.

use shared::protocol::{Phase, ServerMessage, Summary};

use super::RoomActor;

#[derive(Default)]
pub(super) struct Listing {
    /// As the audience knows it.
    watchers: usize,
    /// What the room's line in the lobby was made from, if it has one.
    listed: Option<(Phase, usize, usize, usize)>,
}

impl Listing {
    pub fn watchers(&self) -> usize {
        self.watchers
    }
}

impl RoomActor {
    pub(super) fn update_listing(&mut self) {
        // Told at intervals: a crowd that heard of each arrival would cost the square of its size.
        if self.subscribers.watchers() != self.listing.watchers {
            self.recheck_soon();
        }
        let Some(lobby) = self.services.lobby.as_ref().filter(|_| self.room.setup().public) else { return };
        let is_inviting = match self.room.phase() {
            Phase::Waiting => self.seats.first().is_some_and(|host| host.online),
            Phase::Playing => {
                self.listing.watchers > 0 || self.seats.iter().any(|seat| seat.online && seat.bot.is_none())
            }
            Phase::Over => false,
        };
        let listed = is_inviting
            .then(|| (self.room.phase(), self.seats.len(), self.room.setup().humans(), self.listing.watchers));
        if std::mem::replace(&mut self.listing.listed, listed) != listed {
            let line = listed.map(|_| Summary::of(self.id, self.snapshot()));
            lobby.list(self.id, line);
        }
    }

    /// Until the room next settles.
    pub(super) fn unlist(&mut self) {
        if let Some((lobby, _)) = self.services.lobby.as_ref().zip(self.listing.listed.take()) {
            lobby.list(self.id, None);
        }
    }

    pub(super) fn publish_watchers(&mut self) {
        let count = self.subscribers.watchers();
        if std::mem::replace(&mut self.listing.watchers, count) != count {
            self.subscribers.tell_all(&ServerMessage::Watchers { count });
        }
    }
}

impl Drop for RoomActor {
    fn drop(&mut self) {
        self.unlist();
    }
}
