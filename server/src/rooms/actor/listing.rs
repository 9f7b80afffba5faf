//! A room's entry in the lobby, which is removed when this is dropped.

use std::sync::Arc;

use shared::{
    engine::{Phase, SeatView},
    ids::RoomId,
    room::Room,
};

use crate::{rooms::lobby::Lobby, support::limits::Address};

pub(super) struct Listing {
    id: RoomId,
    /// `None` unless the room is public.
    lobby: Option<Arc<Lobby>>,
    /// The number of spectators as last published, which lags behind the true one.
    pub watchers: usize,
    listed: Option<ListedState>,
}

/// All that can change in an entry, apart from a name being erased.
#[derive(Clone, Copy, PartialEq, Eq)]
struct ListedState {
    phase: Phase,
    seats_taken: usize,
    humans: usize,
    watchers: usize,
    host: Option<Address>,
}

impl Listing {
    pub fn new(id: RoomId, lobby: Option<Arc<Lobby>>) -> Self {
        Self { id, lobby, watchers: 0, listed: None }
    }

    /// A room is listed only while somebody is there, and before the start only while it has a free seat.
    pub fn update(&mut self, room: &Room, seats: &[SeatView], host: Option<Address>) {
        let Some(lobby) = &self.lobby else { return };
        let is_attended = match room.phase() {
            Phase::Waiting => seats.first().is_some_and(|host| host.online) && seats.len() < room.setup().humans(),
            Phase::Playing => self.watchers > 0 || seats.iter().any(|seat| seat.online && seat.bot.is_none()),
            Phase::Over => false,
        };
        if !is_attended {
            self.remove();
            return;
        }
        let state = ListedState {
            phase: room.phase(),
            seats_taken: seats.len(),
            humans: room.setup().humans(),
            watchers: self.watchers,
            host,
        };
        if self.listed != Some(state) {
            self.listed = Some(state);
            let mut summary = room.summary(self.id);
            summary.seats = seats.to_vec();
            summary.watchers = self.watchers;
            lobby.listings.insert(summary, host);
        }
    }

    /// Until the next [`Self::update`].
    pub fn remove(&mut self) {
        let was_listed = self.listed.take().is_some();
        if was_listed && let Some(lobby) = &self.lobby {
            lobby.listings.remove(self.id);
        }
    }
}

impl Drop for Listing {
    fn drop(&mut self) {
        self.remove();
    }
}
