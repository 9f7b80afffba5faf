//! All that is stored of one event.

use std::collections::HashMap;

use shared::{
    engine::Phase,
    ids::RoomId,
    protocol::{EventPhase, RoundPuzzle, Score},
};

use super::{
    Events, queries,
    queries::{EventRecord, EventRoom, EventSeat},
};
use crate::db;

pub(super) struct EventState {
    pub event: EventRecord,
    /// In order of round.
    pub seats: Vec<EventSeat>,
    /// Those of the round, while it runs.
    pub rooms: HashMap<RoomId, EventRoom>,
    /// By round, in a format that has them.
    pub puzzles: Vec<RoundPuzzle>,
}

impl Events {
    /// Whatever is read after `event` may be newer than it, but then a write that expects its version fails.
    pub(super) async fn load(&self, event: EventRecord) -> db::Result<EventState> {
        let db = &self.db;
        let seats = queries::event_seats(db, &event).await?;
        let rooms =
            if event.phase == EventPhase::Playing { queries::event_rooms(db, &event).await? } else { HashMap::new() };
        Ok(EventState { seats, rooms, puzzles: queries::event_puzzles(db, &event).await?, event })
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
            (None, Some(room)) => self.event.settings.rules().score(room, seat.seat),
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
