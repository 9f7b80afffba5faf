//! Ties between seats and players. The room reads them when it needs them, since a merge changes them from outside.

use shared::{Seat, ids::PlayerId, room::Player};

use super::RoomActor;
use crate::{
    rooms::{
        create::Entrant,
        error::{Error, Result},
        queries,
        queries::SeatRecord,
    },
    support::hub::Topic,
};

impl RoomActor {
    /// Also brings the seats' players up to date for clients.
    pub(super) async fn read_seat_records(&mut self) -> Result<Vec<SeatRecord>> {
        let records = queries::seat_records(&self.context.db, self.id).await?;
        self.has_players = !records.is_empty();
        let owner_of = |seat| Some(records.iter().find(|record| record.is_owner && record.seat == Some(seat))?.player);
        if self.presence.set_players(owner_of) {
            self.publish_seats();
        }
        Ok(records)
    }

    /// Ties the seat that a key opens to a player who has none here. Its result is theirs only if the key is the first,
    /// and the seat is nobody else's.
    pub(super) async fn claim_seat(&mut self, key_hash: String, player: PlayerId) -> Result<Seat> {
        let seat = self.room.seat_of(&key_hash).ok_or(Error::NoSuchSeat)?;
        let records = self.read_seat_records().await?;
        if records.iter().any(|record| record.player == player) {
            return Ok(seat);
        }
        let is_owner = self.is_first_key(seat, &key_hash) && self.presence.seats()[seat].player.is_none();
        let record = SeatRecord { player, key_hash, seat: Some(seat), is_owner };
        let summary = self.room.summary(self.id);
        let db = &self.context.db;
        let stored = queries::add_seat_record(db, self.room.setup(), &summary, &record, self.context.node()).await;
        self.check_write(stored)?;
        self.announce_seat_record(&record);
        if summary.outcome.is_some() {
            self.context.hub.publish_locally(Topic::Results);
        }
        Ok(seat)
    }

    pub(super) fn announce_seat_record(&mut self, record: &SeatRecord) {
        self.has_players = true;
        self.context.hub.publish(Topic::Seats(record.player));
        if record.is_owner
            && let Some(seat) = record.seat
        {
            self.presence.set_player(seat, record.player);
            self.publish_seats();
        }
    }

    /// The people in these seats, for the rematch.
    pub(super) async fn entrants(&mut self, seats: &[Seat], people: Vec<Player>) -> Result<Vec<Entrant>> {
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
