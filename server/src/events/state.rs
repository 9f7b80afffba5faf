//! All that is stored of one event.

use std::collections::HashMap;

use shared::protocol::{EventPhase, Phase, RoomId, RoundPuzzle, Score};

use super::{Events, formats::rules_of};
use crate::store::{EventRecord, EventRoom, EventSeat, StoreError};

pub(super) struct EventState {
    pub event: EventRecord,
    /// In order of round.
    pub seats: Vec<EventSeat>,
    /// Those of the round, while it runs.
    pub rooms: HashMap<RoomId, EventRoom>,
    /// A sprint's, by round.
    pub puzzles: Vec<RoundPuzzle>,
}

impl Events {
    /// Whatever is read after `event` may be newer than it, but then a write that expects its version fails.
    pub(super) async fn load(&self, event: EventRecord) -> Result<EventState, StoreError> {
        let store = &self.services.store;
        let seats = store.event_seats(&event).await?;
        let rooms = if event.phase == EventPhase::Playing { store.event_rooms(&event).await? } else { HashMap::new() };
        Ok(EventState { seats, rooms, puzzles: store.event_puzzles(&event).await?, event })
    }
}

impl EventState {
    pub fn seats_of_round(&self) -> impl Iterator<Item = &EventSeat> {
        self.seats.iter().filter(|seat| seat.round == self.event.round)
    }

    /// As it stands, if the game is still going on. A room that has been deleted gives nothing.
    pub fn score_of(&self, seat: &EventSeat) -> Score {
        match (&seat.score, self.room_of(seat)) {
            (Some(score), _) => score.clone(),
            (None, Some(room)) => rules_of(self.event.settings.format).score(room, seat.seat),
            (None, None) => Score::default(),
        }
    }

    pub fn has_finished(&self, seat: &EventSeat) -> bool {
        seat.score.is_some() || self.room_of(seat).is_none_or(|room| room.summary.phase == Phase::Over)
    }

    pub fn is_played_out(&self) -> bool {
        self.event.phase == EventPhase::Playing && self.seats_of_round().all(|seat| self.has_finished(seat))
    }

    pub fn running_rooms(&self) -> Vec<RoomId> {
        let running = self.rooms.values().filter(|room| room.summary.phase != Phase::Over);
        running.map(|room| room.summary.room).collect()
    }

    fn room_of(&self, seat: &EventSeat) -> Option<&EventRoom> {
        self.rooms.get(&seat.room?)
    }
}
