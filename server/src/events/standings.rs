//! Everybody's results, added up and ranked.

use std::collections::{BTreeMap, HashMap};

use shared::{
    protocol::{Effort, EventPhase, Format, PlayerId, RoomId, RoundResult, Standing},
    room::Name,
};

use super::{formats::rules_of, state::EventState};
use crate::{groups::Roster, store::Status};

pub(super) struct Standings {
    pub state: EventState,
    /// Best first, with nothing hidden.
    pub rows: Vec<Standing>,
    /// In this round.
    pub seated_count: usize,
    pub finished_count: usize,
}

/// The greater ranks higher.
pub(super) type RankKey = [i64; 3];

impl Standings {
    /// Has a row for whoever has played, and for whoever is about to. Those who were removed or deleted have a number for a name.
    pub fn new(mut state: EventState, roster: &Roster) -> Self {
        let mut results = results_by_player(&state);
        if state.event.phase != EventPhase::Over {
            for entrant in roster.entrants(state.event.settings.online_only) {
                results.entry(entrant.player).or_default();
            }
        }
        let mut rows = Vec::new();
        for member in roster.members.iter().filter(|member| member.status != Status::Removed) {
            if let Some(results) = results.remove(&member.player) {
                rows.push(row(member.player, member.name.clone(), results, roster));
            }
        }
        for (index, (player, results)) in BTreeMap::from_iter(results).into_iter().enumerate() {
            rows.push(row(player, Name::erased(index).to_string(), results, roster));
        }
        let keys = rules_of(state.event.settings.format).rank_keys(&mut rows);
        let rows = ranked(keys.into_iter().zip(rows).collect());
        count_finders(&mut state, &rows);
        let seated_count = state.seats_of_round().count();
        let finished_count = state.seats_of_round().filter(|seat| state.has_finished(seat)).count();
        Self { state, rows, seated_count, finished_count }
    }
}

/// Not yet ranked.
fn row(player: PlayerId, name: String, results: Vec<RoundResult>, roster: &Roster) -> Standing {
    let efforts = results.iter().filter_map(|result| result.score.effort);
    Standing {
        player,
        name,
        points: results.iter().map(|result| result.score.points).sum(),
        rank: 0,
        buchholz: None,
        effort: efforts.reduce(|sum, next| Effort { steps: sum.steps + next.steps, ms: sum.ms + next.ms }),
        online: roster.online.contains(&player),
        results,
    }
}

pub(super) fn results_by_player(state: &EventState) -> HashMap<PlayerId, Vec<RoundResult>> {
    let is_duel = state.event.settings.format == Format::Swiss;
    let mut sitters = HashMap::<(RoomId, usize), PlayerId>::new();
    for seat in &state.seats {
        if is_duel && let Some(room) = seat.room {
            sitters.insert((room, seat.seat), seat.player);
        }
    }
    let mut results = HashMap::<PlayerId, Vec<RoundResult>>::new();
    for seat in &state.seats {
        results.entry(seat.player).or_default().push(RoundResult {
            round: seat.round,
            room: if seat.room_exists { seat.room } else { None },
            opponent: seat.room.and_then(|room| sitters.get(&(room, seat.seat ^ 1))).copied(),
            first: is_duel && seat.room.is_some() && seat.seat == 0,
            finished: state.has_finished(seat),
            score: state.score_of(seat),
        });
    }
    results
}

/// Equal keys share a rank, and keep their order.
fn ranked(mut rows: Vec<(RankKey, Standing)>) -> Vec<Standing> {
    rows.sort_by_key(|(key, _)| std::cmp::Reverse(*key));
    let keys: Vec<RankKey> = rows.iter().map(|(key, _)| *key).collect();
    let with_rank = |(key, row)| Standing { rank: 1 + keys.partition_point(|other| *other > key), ..row };
    rows.into_iter().map(with_rank).collect()
}

fn count_finders(state: &mut EventState, rows: &[Standing]) {
    for result in rows.iter().flat_map(|row| &row.results) {
        let Some(puzzle) = state.puzzles.get_mut(result.round - 1) else { continue };
        for word in &mut puzzle.words {
            word.found_by += usize::from(result.score.words.contains(&word.tiles));
        }
    }
}
