//! The seats as clients see them: who is online, who has long been gone, and whose seat is being asked for.

use std::time::Duration;

use shared::{
    Seat,
    engine::{Petition, SeatView},
    ids::PlayerId,
    room::Update,
};
use tokio::time::Instant;

use crate::{
    rooms::{
        error::{Error, Result},
        queries::Absence,
    },
    support::{clock::Clock, limits::Address},
};

/// After a start, players get this long to come back, however long the server was down.
const GRACE_AFTER_START: Duration = Duration::from_hours(1);

pub(super) struct Presence {
    time: Clock,
    seats: Vec<SeatView>,
    /// One for each of `seats`.
    details: Vec<SeatDetails>,
    gone_after: Duration,
    /// The address of the first seat, or failing that of the first spectator.
    client: Option<Address>,
    /// When seats last moved up because one was freed, by tokio's time as a message's arrival is.
    shifted_at: Option<Instant>,
}

struct SeatDetails {
    /// When it last went offline, or else when the room was loaded.
    left_at: Instant,
    /// While it is absent from a game that may be closed: when it counts as gone.
    gone_at: Option<Instant>,
    /// Its last socket was lost with its node, and its clock has not been held for that yet.
    is_cut_off: bool,
    /// The key behind the seat's petition, if it has one.
    petitioner: String,
}

/// What [`Presence::update`] found.
#[derive(Debug, Default, PartialEq)]
pub(super) struct PresenceChanges {
    pub seats_changed: bool,
    /// Seats that have become absent (`true`) or have stopped being so, which the database must be told.
    pub absences: Vec<(Seat, bool)>,
}

/// What a vote came to.
#[derive(Debug, PartialEq)]
pub(super) enum VoteOutcome {
    Ignored,
    /// The petition waits for others, or is rejected.
    Counted,
    Granted {
        seat: Seat,
        key_hash: String,
    },
}

impl SeatDetails {
    fn new(now: Instant) -> Self {
        Self { left_at: now, gone_at: None, is_cut_off: false, petitioner: String::new() }
    }
}

impl Presence {
    pub fn new(
        time: Clock,
        seats: Vec<SeatView>,
        absences: Vec<Absence>,
        gone_after: Duration,
        server_started_at: Instant,
    ) -> Self {
        let mut details: Vec<SeatDetails> = seats.iter().map(|_| SeatDetails::new(time.instant())).collect();
        let earliest = server_started_at + gone_after.min(GRACE_AFTER_START);
        for Absence { seat, since } in absences {
            let left = gone_after.saturating_sub(time.since(since));
            if let Some(details) = details.get_mut(seat) {
                details.gone_at = Some(earliest.max(time.instant() + left));
            }
        }
        Self { time, seats, details, gone_after, client: None, shifted_at: None }
    }

    pub fn seats(&self) -> &[SeatView] {
        &self.seats
    }

    /// Whom the room's bots and its place in the lobby are counted against.
    pub fn client(&self) -> Option<Address> {
        self.client
    }

    pub fn note_connection(&mut self, seat: Option<Seat>, address: Address) {
        if seat == Some(0) || self.client.is_none() {
            self.client = Some(address);
        }
    }

    /// Follows a stored change. `freed` is the seat that it removed, if any.
    pub fn apply(&mut self, update: &Update, freed: Option<Seat>) {
        update.apply_to_seats(&mut self.seats);
        if let Some(seat) = freed {
            self.details.remove(seat);
            self.shifted_at = Some(Instant::now());
        }
        self.details.resize_with(self.seats.len(), || SeatDetails::new(self.time.instant()));
    }

    pub fn have_seats_shifted_since(&self, time: Instant) -> bool {
        self.shifted_at.is_some_and(|shifted_at| shifted_at > time)
    }

    pub fn rename(&mut self, seat: Seat, name: String) {
        self.seats[seat].name = name;
    }

    pub fn set_player(&mut self, seat: Seat, player: PlayerId) {
        self.seats[seat].player = Some(player);
    }

    /// Returns whether any has changed.
    pub fn set_players(&mut self, player_in: impl Fn(Seat) -> Option<PlayerId>) -> bool {
        let mut has_changed = false;
        for (seat, view) in self.seats.iter_mut().enumerate() {
            has_changed |= std::mem::replace(&mut view.player, player_in(seat)) != view.player;
        }
        has_changed
    }

    /// Absences are tracked only in a game that `can_be_closed`. Petitions lapse unless it `is_playing`.
    pub fn update(
        &mut self,
        is_connected: impl Fn(Seat) -> bool,
        is_playing: bool,
        can_be_closed: bool,
    ) -> PresenceChanges {
        let now = self.time.instant();
        let mut changes = PresenceChanges::default();
        for (seat, (view, details)) in self.seats.iter_mut().zip(&mut self.details).enumerate() {
            let online = view.bot.is_some() || is_connected(seat);
            if online {
                details.is_cut_off = false;
            } else if view.online {
                details.left_at = now;
            }
            let is_absent = can_be_closed && !online && !view.out;
            if is_absent != details.gone_at.is_some() {
                details.gone_at = is_absent.then(|| now + self.gone_after);
                changes.absences.push((seat, is_absent));
            }
            let gone = details.gone_at.is_some_and(|at| at <= now);
            if view.online != online || view.gone != gone {
                view.online = online;
                view.gone = gone;
                changes.seats_changed = true;
            }
            if view.petition.is_some() && (online || !is_playing) {
                view.petition = None;
                changes.seats_changed = true;
            }
        }
        changes
    }

    /// When [`Self::update`] will next find a seat gone.
    pub fn next_gone_at(&self) -> Option<Instant> {
        self.seats
            .iter()
            .zip(&self.details)
            .filter(|(view, _)| !view.gone)
            .filter_map(|(_, details)| details.gone_at)
            .min()
    }

    pub fn mark_cut_off(&mut self, seat: Seat) {
        self.details[seat].is_cut_off = true;
    }

    pub fn take_cut_off(&mut self, seat: Seat) -> bool {
        std::mem::take(&mut self.details[seat].is_cut_off)
    }

    /// Asking again with the same key gives the same petition. It lives only in memory.
    pub fn open_petition(&mut self, seat: Seat, key_hash: String, reclaim_after: Duration) -> Result<Petition> {
        let is_vacant = self.seats.get(seat).is_some_and(|view| !view.online && !view.out);
        let asks_for = |other: Seat| self.seats[other].petition.is_some() && self.details[other].petitioner == key_hash;
        let asks_for_another = (0..self.seats.len()).any(|other| other != seat && asks_for(other));
        if !is_vacant || asks_for_another || self.voters(seat).next().is_none() {
            return Err(Error::CannotPetition);
        }
        if let Some(petition) = &self.seats[seat].petition {
            return if asks_for(seat) { Ok(petition.clone()) } else { Err(Error::PetitionPending) };
        }
        // Otherwise an opponent could ask, and agree, in the moment that a page takes to reload.
        if let Some(wait) = reclaim_after.checked_sub(self.time.instant() - self.details[seat].left_at) {
            return Err(Error::PetitionTooSoon { seconds: wait.as_secs() + 1 });
        }
        let petition = Petition { code: rand::random_range(1000..=9999), agreed: Vec::new() };
        self.details[seat].petitioner = key_hash;
        self.seats[seat].petition = Some(petition.clone());
        Ok(petition)
    }

    /// One refusal ends a petition. A vote that comes too late, or from someone who has none, is ignored.
    pub fn vote(&mut self, voter: Seat, code: u16, agree: bool) -> VoteOutcome {
        let has_code = |view: &SeatView| view.petition.as_ref().is_some_and(|petition| petition.code == code);
        let Some(seat) = self.seats.iter().position(has_code) else { return VoteOutcome::Ignored };
        let voters: Vec<Seat> = self.voters(seat).collect();
        if !voters.contains(&voter) {
            return VoteOutcome::Ignored;
        }
        let Some(mut petition) = self.seats[seat].petition.take() else { return VoteOutcome::Ignored };
        if !agree {
            return VoteOutcome::Counted;
        }
        if !petition.agreed.contains(&voter) {
            petition.agreed.push(voter);
        }
        if voters.iter().all(|voter| petition.agreed.contains(voter)) {
            return VoteOutcome::Granted { seat, key_hash: std::mem::take(&mut self.details[seat].petitioner) };
        }
        self.seats[seat].petition = Some(petition);
        VoteOutcome::Counted
    }

    /// The other people who are still in.
    fn voters(&self, seat: Seat) -> impl Iterator<Item = Seat> {
        (0..self.seats.len())
            .filter(move |&other| other != seat && self.seats[other].bot.is_none() && !self.seats[other].out)
    }
}

#[cfg(test)]
mod tests {
    use tokio::time::advance;

    use super::*;

    const HOUR: Duration = Duration::from_hours(1);

    fn presence(seats: usize, absences: Vec<Absence>) -> Presence {
        Presence::new(Clock::default(), vec![SeatView::default(); seats], absences, 24 * HOUR, Instant::now())
    }

    #[tokio::test(start_paused = true)]
    async fn a_seat_is_gone_after_its_time_away_and_not_once_it_is_back() {
        let mut presence = presence(2, Vec::new());
        assert_eq!(presence.update(|seat| seat == 0, true, true).absences, [(1, true)]);
        assert_eq!(presence.next_gone_at(), Some(Instant::now() + 24 * HOUR));
        advance(23 * HOUR).await;
        assert_eq!(presence.update(|seat| seat == 0, true, true), PresenceChanges::default());
        advance(HOUR).await;
        assert!(presence.update(|seat| seat == 0, true, true).seats_changed && presence.seats()[1].gone);
        assert_eq!(presence.next_gone_at(), None);
        assert_eq!(presence.update(|_| true, true, true).absences, [(1, false)]);
        assert!(!presence.seats()[1].gone);
    }

    #[tokio::test(start_paused = true)]
    async fn a_stored_absence_counts_but_not_in_the_hour_after_a_start() {
        let presence = presence(2, vec![Absence { seat: 1, since: std::time::SystemTime::now() - 48 * HOUR }]);
        assert_eq!(presence.next_gone_at(), Some(Instant::now() + HOUR));
    }

    #[tokio::test(start_paused = true)]
    async fn a_petition_waits_its_time_and_cannot_be_replaced_until_it_is_rejected() {
        let mut presence = presence(3, Vec::new());
        presence.update(|seat| seat > 0, true, false);
        assert!(matches!(presence.open_petition(0, "a".into(), HOUR), Err(Error::PetitionTooSoon { seconds: 3601 })));
        advance(2 * HOUR).await;
        let code = presence.open_petition(0, "a".into(), HOUR).unwrap().code;
        assert!(matches!(presence.open_petition(0, "b".into(), HOUR), Err(Error::PetitionPending)));
        assert_eq!(
            [presence.vote(0, code, true), presence.vote(1, code, false)],
            [VoteOutcome::Ignored, VoteOutcome::Counted]
        );
        let code = presence.open_petition(0, "b".into(), HOUR).unwrap().code;
        presence.vote(1, code, true);
        assert_eq!(presence.vote(2, code, true), VoteOutcome::Granted { seat: 0, key_hash: "b".into() });
    }
}
