//! Keeps this browser's record of a seat up to date, for My games and for coming back.
//!
//! This is not a render effect, since Yew puts those off on a slow device, and the player may have left by then.

use shared::{
    Seat,
    protocol::{Phase, RoomId, Snapshot},
    session::SeatCredentials,
};

use crate::browser::{calendar, storage};

pub struct SeatRecorder {
    room: RoomId,
    key: String,
    recorded: Option<SeatRecord>,
}

#[derive(PartialEq)]
struct SeatRecord {
    seat: Seat,
    name: String,
    phase: Phase,
    rematch: Option<RoomId>,
}

impl SeatRecorder {
    pub fn new(room: RoomId, key: String) -> Self {
        Self { room, key, recorded: None }
    }

    /// Writes only when something has changed.
    pub fn record(&mut self, seat: Seat, snapshot: &Snapshot) {
        let name = snapshot.name(seat).to_owned();
        let record = SeatRecord { seat, name, phase: snapshot.phase, rematch: snapshot.rematch.room };
        if self.recorded.as_ref() == Some(&record) {
            return;
        }
        let credentials = SeatCredentials { name: record.name.clone(), key: self.key.clone() };
        storage::save_seat(self.room, &credentials);
        if let Some(rematch) = record.rematch {
            storage::save_seat(rematch, &credentials);
        }
        storage::record_game(storage::Game {
            room: self.room,
            seat,
            is_seat_final: record.phase != Phase::Waiting,
            is_over: record.phase == Phase::Over,
            day: calendar::local_day(),
        });
        self.recorded = Some(record);
    }
}
