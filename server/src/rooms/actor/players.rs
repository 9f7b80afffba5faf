//! Ties between seats and players. The room reads them when it needs them, since a merge changes them from outside.

use shared::{
    Seat,
    protocol::{PlayerId, Refusal, ServerError},
    room::Player,
};

use super::RoomActor;
use crate::{hub::Topic, rooms::Entrant, store::SeatRecord};

impl RoomActor {
    /// Also brings the seats' players up to date for clients.
    pub(super) async fn read_seat_records(&mut self) -> Result<Vec<SeatRecord>, Refusal> {
        let records = self.services.store.seat_records(self.id).await?;
        self.has_players = !records.is_empty();
        let owner_of = |seat| Some(records.iter().find(|record| record.is_owner && record.seat == Some(seat))?.player);
        if self.presence.set_players(owner_of) {
            self.publish_seats();
        }
        Ok(records)
    }

    /// Ties the seat that a key opens to a player who has none here. Its result is theirs only if the key is the first,
    /// and the seat is nobody else's.
    pub(super) async fn claim_seat(&mut self, key_hash: String, player: PlayerId) -> Result<Seat, Refusal> {
        let seat = self.room.seat_of(&key_hash).ok_or(ServerError::NoSuchSeat)?;
        let records = self.read_seat_records().await?;
        if records.iter().any(|record| record.player == player) {
            return Ok(seat);
        }
        let is_owner = self.is_first_key(seat, &key_hash) && self.presence.seats()[seat].player.is_none();
        let record = SeatRecord { player, key_hash, seat: Some(seat), is_owner };
        let summary = self.room.summary(self.id);
        let store = &self.services.store;
        let stored = store.add_seat_record(self.room.setup(), &summary, &record, self.services.node()).await;
        self.check_write(stored)?;
        self.announce_seat_record(&record);
        if summary.outcome.is_some() {
            self.services.hub.publish_locally(Topic::Results);
        }
        Ok(seat)
    }

    pub(super) fn announce_seat_record(&mut self, record: &SeatRecord) {
        self.has_players = true;
        self.services.hub.publish(Topic::Seats(record.player));
        if record.is_owner
            && let Some(seat) = record.seat
        {
            self.presence.set_player(seat, record.player);
            self.publish_seats();
        }
    }

    /// The people in these seats, for the rematch.
    pub(super) async fn entrants(&mut self, seats: &[Seat], people: Vec<Player>) -> Result<Vec<Entrant>, Refusal> {
        if self.has_players {
            self.read_seat_records().await?;
        }
        let views = self.presence.seats();
        Ok(seats
            .iter()
            .zip(people)
            .map(|(&seat, person)| Entrant { seat: person, player: views[seat].player })
            .collect())
    }
}
