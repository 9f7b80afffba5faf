//! Seating newcomers, and telling everyone who is there.

use std::time::Duration;

use shared::{
    Seat,
    games::{ApplyError, Lexicon},
    protocol::{Phase, Refusal, ServerMessage},
    room::{Fact, Name, RoomError},
};

use super::RoomActor;
use crate::rooms::{Credentials, NewSubscriber, encode, rng};

impl RoomActor {
    pub(super) async fn enter(
        &mut self,
        subscriber: NewSubscriber,
        credentials: Option<Credentials>,
    ) -> Result<(), Refusal> {
        let Some(Credentials { name, key_hash }) = credentials else {
            self.welcome(subscriber, None);
            return Ok(());
        };
        let seat = match self.room.seat_of(&key_hash) {
            Some(seat) => seat,
            None => self.take_seat(&name, key_hash).await?,
        };
        self.start_if_ready().await;
        if self.stopwatch.held_until().is_some() && self.room.clock().is_some_and(|clock| clock.seat == seat) {
            self.release_clock().await;
        }
        self.welcome(subscriber, Some(seat));
        Ok(())
    }

    async fn take_seat(&mut self, name: &str, key_hash: String) -> Result<Seat, Refusal> {
        if self.room.has_sent_away(&key_hash) {
            return Err(RoomError::SeatFreed.into());
        } else if self.room.phase() != Phase::Waiting {
            return Err(RoomError::RoomFull.into());
        }
        let seat = self.seats.len();
        let name: Name = name.parse()?;
        self.services.dictionaries.check_text(&name.to_string())?;
        let start = self.room.start_if_last(self.lexicon(), &mut rng);
        let change = match self.room.prepare(Fact::Joined { name, key_hash, start }.into()) {
            Ok(change) => change,
            Err(ApplyError::Refused(refusal)) => return Err(refusal),
            Err(ApplyError::Ask(_)) => unreachable!("only commands need a dictionary"),
        };
        self.commit(change).await.map(|_| seat)
    }

    /// Seats the bots and deals, once no person is waited for.
    pub(super) async fn start_if_ready(&mut self) {
        while let Some(fact) = self.room.next_to_start(self.lexicon(), &mut rng) {
            let before = self.room.rev();
            self.commit_system(fact).await;
            if self.room.rev() == before {
                break;
            }
        }
    }

    fn lexicon(&self) -> Option<&dyn Lexicon> {
        self.dictionary.as_ref().map(|dictionary| dictionary.lexicon())
    }

    fn welcome(&mut self, subscriber: NewSubscriber, seat: Option<Seat>) {
        let socket = subscriber.socket;
        // The others hear of a returning player now; the player learns it from the snapshot.
        self.publish_presence_with(seat);
        self.subscribers.add(subscriber, seat);
        if let Some(seat) = seat {
            self.subscribers.tell(socket, encode(&ServerMessage::Seated { seat }));
        }
        let snapshot = self.snapshot_frame();
        self.subscribers.tell(socket, snapshot);
        if let count @ 1.. = self.listing.watchers() {
            self.subscribers.tell(socket, encode(&ServerMessage::Watchers { count }));
        }
    }

    pub(super) fn publish_presence(&mut self) {
        self.publish_presence_with(None);
    }

    fn publish_presence_with(&mut self, arriving: Option<Seat>) {
        let can_be_closed = self.room.phase() == Phase::Playing && self.room.setup().turn_seconds.is_none();
        let mut changed = false;
        for (seat, view) in self.seats.iter_mut().enumerate() {
            let online = view.bot.is_some() || self.subscribers.is_online(seat) || arriving == Some(seat);
            self.absences.set(seat, can_be_closed && !online && !view.out, &self.services);
            let gone = self.absences.until_gone(seat, &self.services) == Some(Duration::ZERO);
            if view.online && !online {
                self.petitions.note_leaving(seat);
            }
            changed |= (view.online, view.gone) != (online, gone);
            (view.online, view.gone) = (online, gone);
            changed |= view.petition.take_if(|_| online || self.room.phase() != Phase::Playing).is_some();
        }
        if changed {
            self.tell_seats();
        }
    }

    pub(super) fn tell_seats(&mut self) {
        self.snapshot = None;
        self.subscribers.tell_all(&ServerMessage::Presence { seats: self.seats.clone() });
    }

    pub(super) fn until_someone_is_gone(&self) -> Option<Duration> {
        let not_gone = self.seats.iter().enumerate().filter(|(_, view)| !view.gone);
        not_gone.filter_map(|(seat, _)| self.absences.until_gone(seat, &self.services)).min()
    }
}
