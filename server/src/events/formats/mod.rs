//! What differs between the kinds of event. None of it reads or writes the store.

mod party;
mod sprint;
mod swiss;
mod tie_breaks;

use shared::{
    Seat,
    protocol::{Format, NewRoom, PlayerId, Refusal, RoundPuzzle, RoundResult, Score, Standing},
    room::{RoomError, Setup},
};
pub(super) use swiss::ruled_score;

use super::standings::RankKey;
use crate::{
    dictionary::Dictionaries,
    store::{EventRoom, EventSettings, RoomTemplate},
};

pub(super) trait FormatRules: Sync {
    /// Fills in the defaults, and refuses what does not apply. Returns the request for each round's rooms.
    fn configure(&self, settings: &mut EventSettings, room: NewRoom, stages: &[String]) -> Result<NewRoom, Refusal>;

    /// Refuses settings that so many entrants could not play to the end.
    fn check_entrant_count(&self, _settings: &EventSettings, _entrants: usize) -> Result<(), Refusal> {
        Ok(())
    }

    /// Whether a member's results are only for them and the hosts, apart from the leaders' totals.
    fn has_private_results(&self) -> bool {
        false
    }

    /// Whether a player's rank depends on how their opponents did.
    fn ranks_by_opponents(&self) -> bool {
        false
    }

    /// It may search, and so runs on a pool.
    fn plan(&self, input: RoundInput, dictionaries: &Dictionaries) -> Result<RoundPlan, Refusal>;

    /// What a seat has earned so far.
    fn score(&self, room: &EventRoom, seat: Seat) -> Score;

    /// One for each row. It may fill in the tie-breaks that are shown.
    fn rank_keys(&self, rows: &mut [Standing], _ended_rounds: usize) -> Vec<RankKey> {
        rows.iter().map(|row| [row.points.halves() as i64, 0, 0, 0]).collect()
    }
}

pub(super) struct RoundInput {
    pub settings: EventSettings,
    /// From 1.
    pub round: usize,
    pub setup: Setup,
    /// In order of joining, each with their earlier rounds.
    pub entrants: Vec<(PlayerId, Vec<RoundResult>)>,
    /// As tiles, once for each time that the group has had it.
    pub earlier_words: Vec<String>,
}

#[derive(Default)]
pub(super) struct RoundPlan {
    pub rooms: Vec<PlannedRoom>,
    pub byes: Vec<(PlayerId, Score)>,
    /// Present if everybody plays the same alone, so that latecomers can too.
    pub puzzle: Option<(RoundPuzzle, RoomTemplate)>,
}

pub(super) struct PlannedRoom {
    pub setup: Setup,
    /// By seat.
    pub players: Vec<PlayerId>,
}

pub(super) fn rules_of(format: Format) -> &'static dyn FormatRules {
    match format {
        Format::Sprint => &sprint::Sprint,
        Format::Swiss => &swiss::Swiss,
        Format::Party => &party::Party,
    }
}

/// Takes settings by name, each with whether the request has it.
pub(super) fn refuse_if_set<const N: usize>(settings: [(&'static str, bool); N]) -> Result<(), RoomError> {
    match settings.into_iter().find(|(_, is_set)| *is_set) {
        Some((option, _)) => Err(RoomError::NotInThisEvent { option }),
        None => Ok(()),
    }
}

/// Sets one of the game's own options, unless the request has.
fn default_option(room: &mut NewRoom, option: &str, value: usize) {
    room.options.get_or_insert_default().entry(option).or_insert(value.into());
}

fn has_given_field(room: &NewRoom) -> bool {
    room.options.as_ref().and_then(|options| options.get("field")).is_some_and(|field| !field.is_null())
}
