//! Seating newcomers, and telling everyone who is there.

use std::time::Duration;

use shared::{
    Seat,
    games::Halt,
    protocol::{Phase, Refusal, ServerMessage},
    room::{Denial, Fact, Start},
};

use super::Host;
use crate::rooms::{encode, handle::Guest};

impl Host {
    pub(super) async fn join(&mut self, guest: Guest, name: &str, key_hash: String) -> Result<Seat, Refusal> {
        let seat = match self.room.seat_of(&key_hash) {
            Some(seat) => seat,
            None => self.take_seat(name, key_hash).await?,
        };
        self.seat_bots().await;
        if self.stopwatch.held_until().is_some() && self.room.clock().is_some_and(|clock| clock.seat == seat) {
            self.release_clock().await;
        }
        self.welcome(guest, Some(seat));
        Ok(seat)
    }

    async fn take_seat(&mut self, name: &str, key_hash: String) -> Result<Seat, Refusal> {
        if self.room.phase() != Phase::Waiting {
            return Err(Denial::RoomFull.into());
        }
        let seat = self.seats.len();
        let start = self.start_if_last();
        let change = match self.room.prepare(Fact::Joined { name: name.parse()?, key_hash, start }.into()) {
            Ok(change) => change,
            Err(Halt::Refused(refusal)) => return Err(refusal),
            Err(Halt::Ask(_)) => unreachable!("only commands need a dictionary"),
        };
        self.enact(change).await.map(|_| seat)
    }

    pub(super) fn start_if_last(&self) -> Option<Start> {
        let lexicon = self.dictionary.as_ref().map(|dictionary| dictionary.lexicon());
        self.room.start_if_last(lexicon, &mut |bound| rand::random_range(0..bound))
    }

    pub(super) fn welcome(&mut self, guest: Guest, seat: Option<Seat>) {
        let socket = guest.socket;
        // The others hear of a returning player now; the player learns it from the snapshot.
        self.publish_presence_with(seat);
        self.audience.add(guest, seat);
        if let Some(seat) = seat {
            self.audience.tell(socket, encode(&ServerMessage::Seated { seat }));
        }
        let snapshot = self.snapshot_frame();
        self.audience.tell(socket, snapshot);
    }

    pub(super) fn publish_presence(&mut self) {
        self.publish_presence_with(None);
    }

    fn publish_presence_with(&mut self, arriving: Option<Seat>) {
        let can_be_closed = self.room.phase() == Phase::Playing && self.room.setup().turn_seconds.is_none();
        let mut changed = false;
        for (seat, view) in self.seats.iter_mut().enumerate() {
            let online = view.bot.is_some() || self.audience.is_online(seat) || arriving == Some(seat);
            self.absences.set(seat, can_be_closed && !online && !view.out, &self.services);
            let gone = self.absences.until_gone(seat, &self.services) == Some(Duration::ZERO);
            changed |= (view.online, view.gone) != (online, gone);
            (view.online, view.gone) = (online, gone);
        }
        if changed {
            self.snapshot = None;
            self.audience.tell_all(&ServerMessage::Presence { seats: self.seats.clone() });
        }
    }

    pub(super) fn until_someone_is_gone(&self) -> Option<Duration> {
        let not_gone = self.seats.iter().enumerate().filter(|(_, view)| !view.gone);
        not_gone.filter_map(|(seat, _)| self.absences.until_gone(seat, &self.services)).min()
    }
}
