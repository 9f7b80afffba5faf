//! A room that unit tests play in, under the real rules and with no server.

use std::rc::Rc;

use serde_json::Value;
use shared::{
    Seat,
    engine::ApplyError,
    language::Language,
    registry::{Command, Library, ParsedLine, Setup},
    room::{Fact, Room, Verdict},
};

use super::view::{RoomState, RoomStateData};

/// Its dictionary has every word.
pub struct TestRoom(pub Room);

impl TestRoom {
    /// `request` is that of `POST /api/rooms`. Every seat is taken, and the first is to move.
    pub fn new(request: Value) -> Self {
        let setup = Setup::new(serde_json::from_value(request).unwrap(), &Library::default()).unwrap();
        let mut room = Room::new(setup);
        for seat in 0..room.setup().seat_count {
            let name = ["Ada", "Bo", "Cy", "Di"][seat].parse().unwrap();
            let start = room.start_if_last(None, &mut |_| 0);
            room.apply(Fact::Joined { name, key_hash: seat.to_string(), start }.into()).unwrap();
        }
        Self(room)
    }

    /// Takes a line as a player would type it.
    #[track_caller]
    pub fn play(&mut self, seat: Seat, line: &str) {
        let Ok(ParsedLine::Command(command)) = self.0.setup().game.kind().read(line, Language::ENGLISH) else {
            panic!("{line:?} is no command")
        };
        self.give(seat, command);
    }

    #[track_caller]
    pub fn give(&mut self, seat: Seat, command: Command) {
        let id = self.0.rev().to_string();
        let played = |verdict| Fact::Played { seat, id: id.clone(), command: command.clone(), verdict }.into();
        match self.0.apply(played(None)) {
            Err(ApplyError::Ask(_)) => self.0.apply(played(Some(Verdict { is_word: true, fallback: false }))),
            answer => answer,
        }
        .unwrap();
    }

    pub fn seen_by(&self, seat: Seat) -> RoomState {
        let spectator = RoomState::for_replay("2222222222".parse().unwrap(), self.0.snapshot());
        RoomState(Rc::new(RoomStateData { seat: Some(seat), ..(*spectator).clone() }))
    }
}
