//! Giving an offline seat back to someone who has lost its key, if the other players agree.
//!
//! The old key goes on working, so a wrong decision locks nobody out. A petition lives only in memory.

use std::collections::BTreeMap;

use shared::{
    Seat,
    protocol::{Petition, Phase, Refusal, ServerError},
    room::Fact,
};
use tokio::time::Instant;

use super::RoomActor;

pub(super) struct Petitions {
    /// Of the key behind each seat's petition.
    key_hashes: BTreeMap<Seat, String>,
    left_at: BTreeMap<Seat, Instant>,
    loaded_at: Instant,
}

impl Petitions {
    pub fn new() -> Self {
        Self { key_hashes: BTreeMap::new(), left_at: BTreeMap::new(), loaded_at: Instant::now() }
    }

    pub fn note_leaving(&mut self, seat: Seat) {
        self.left_at.insert(seat, Instant::now());
    }
}

impl RoomActor {
    /// Takes the place of any earlier petition for the seat, and of the votes for it.
    pub(super) fn petition(&mut self, seat: Seat, key_hash: String) -> Result<Petition, Refusal> {
        let is_vacant = self.seats.get(seat).is_some_and(|view| !view.online && !view.out);
        let is_new_key = self.room.seat_of(&key_hash).is_none()
            && !self.petitions.key_hashes.iter().any(|(&other, hash)| other != seat && *hash == key_hash);
        if self.room.phase() != Phase::Playing || !is_vacant || !is_new_key || self.voters(seat).next().is_none() {
            return Err(ServerError::CannotPetition.into());
        }
        // Otherwise an opponent could ask, and agree, in the moment that a page takes to reload.
        let offline_for = self.petitions.left_at.get(&seat).unwrap_or(&self.petitions.loaded_at).elapsed();
        if let Some(wait) = self.services.limits.reclaim_after.checked_sub(offline_for) {
            return Err(ServerError::PetitionTooSoon { seconds: wait.as_secs() + 1 }.into());
        }
        let petition = Petition { code: rand::random_range(1000..=9999), agreed: Vec::new() };
        self.petitions.key_hashes.insert(seat, key_hash);
        self.seats[seat].petition = Some(petition.clone());
        self.tell_seats();
        Ok(petition)
    }

    /// A vote that comes too late, or from someone who has none, is ignored.
    pub(super) async fn count_vote(&mut self, voter: Seat, code: u16, agree: bool) {
        let has_code = |seat: &Seat| self.seats[*seat].petition.as_ref().is_some_and(|petition| petition.code == code);
        let seat = (0..self.seats.len()).find(has_code).filter(|&seat| self.voters(seat).any(|other| other == voter));
        let Some((seat, mut petition)) = seat.and_then(|seat| Some((seat, self.seats[seat].petition.take()?))) else {
            return;
        };
        petition.agreed.retain(|&other| other != voter);
        petition.agreed.push(voter);
        if agree && self.voters(seat).any(|other| !petition.agreed.contains(&other)) {
            self.seats[seat].petition = Some(petition);
        } else if let Some(key_hash) = self.petitions.key_hashes.remove(&seat).filter(|_| agree) {
            self.commit_system(Fact::KeyAdded { seat, key_hash }).await;
        }
        self.tell_seats();
    }

    /// The other people who are still in.
    fn voters(&self, seat: Seat) -> impl Iterator<Item = Seat> {
        (0..self.seats.len())
            .filter(move |&other| other != seat && self.seats[other].bot.is_none() && !self.seats[other].out)
    }
}
