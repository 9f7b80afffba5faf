//! What can happen to a seat apart from play: being freed, given a further key by petition, or erased.
//!
//! A seat's first key always opens it, and alone may erase it or revoke the others.

use shared::{
    Seat,
    protocol::{Petition, Phase, Refusal, RoomId, ServerError, ServerMessage},
    room::{Fact, Name, RoomError},
};

use super::{RoomActor, presence::VoteOutcome};
use crate::{
    hub::Topic,
    rooms::{encode, refusal_frame, subscribers::SeatAccess},
    store::Erasure,
};

impl RoomActor {
    pub(super) fn is_first_key(&self, seat: Seat, key_hash: &str) -> bool {
        self.room.players()[seat].key_hashes.first().is_some_and(|first| first == key_hash)
    }

    pub(super) fn other_keys(&self, seat: Seat) -> usize {
        self.room.players()[seat].key_hashes.len().saturating_sub(1)
    }

    /// Only among friends: a stranger who is the only voter could ask for the seat and grant it.
    pub(super) fn open_petition(&mut self, seat: Seat, key_hash: String) -> Result<Petition, ServerError> {
        let setup = self.room.setup();
        let is_among_friends = !setup.public && !setup.rated && setup.event.is_none();
        if self.room.phase() != Phase::Playing || !is_among_friends || self.room.seat_of(&key_hash).is_some() {
            return Err(ServerError::CannotPetition);
        }
        let petition = self.presence.open_petition(seat, key_hash, self.services.limits.reclaim_after)?;
        self.publish_seats();
        Ok(petition)
    }

    pub(super) async fn count_vote(&mut self, voter: Seat, code: u16, agree: bool) {
        match self.presence.vote(voter, code, agree) {
            VoteOutcome::Ignored => return,
            VoteOutcome::Counted => {}
            VoteOutcome::Granted { seat, key_hash } => self.commit_system(Fact::KeyAdded { seat, key_hash }).await,
        }
        self.publish_seats();
    }

    /// Tells the first key how many others there are, and drops their sockets if they have been revoked.
    pub(super) fn publish_keys(&mut self, seat: Seat) {
        let count = self.other_keys(seat);
        if count == 0 {
            let reason = refusal_frame(None, ServerError::KeyRevoked.into(), &self.services.metrics);
            self.subscribers.expel(|access| access == SeatAccess { seat, has_first_key: false }, &reason);
        }
        for socket in self.subscribers.sockets_with(|access| access == SeatAccess { seat, has_first_key: true }) {
            self.subscribers.send(socket, encode(&ServerMessage::OtherKeys { count }));
        }
    }

    pub(super) fn remove_freed_player(&mut self, seat: Seat) {
        let reason = refusal_frame(None, RoomError::SeatFreed.into(), &self.services.metrics);
        self.subscribers.expel(|access| access.seat == seat, &reason);
        self.subscribers.shift_seats_after(seat);
        self.services.store.scrub_in_background();
    }

    /// Everyone gets a new snapshot, without the name. Returns the rematch, if there is one.
    pub(super) async fn erase(&mut self, key_hash: &str) -> Result<Option<RoomId>, Refusal> {
        let seat = self.room.seat_of(key_hash).ok_or(ServerError::NoSuchSeat)?;
        if !self.is_first_key(seat, key_hash) {
            return Err(ServerError::NotFirstKey.into());
        }
        if self.has_players {
            self.read_seat_records().await?;
        }
        let name = Name::erased(seat);
        if self.room.players()[seat].name != name || self.chat.has_lines_by(seat) {
            let mut summary = self.room.summary(self.id);
            summary.seats[seat].name = name.to_string();
            let erasure = Erasure { key_hash, seat, summary };
            let stored = self.services.store.erase(erasure, self.services.node()).await;
            self.check_write(stored)?;
            self.presence.rename(seat, name.to_string());
            self.room.rename(seat, name);
            self.chat.erase(seat);
            self.listing.remove();
            self.services.hub.publish(Topic::Room(self.id));
            self.cached_snapshot = None;
            let snapshot = self.snapshot_frame();
            self.subscribers.broadcast_frame(&snapshot);
        }
        Ok(self.room.snapshot().rematch.room)
    }
}
