//! Swiss pairing, as a matching of least cost among those who have not met.

#[cfg(test)]
mod tests;

use mwmatching::{Matching, SENTINEL};
use shared::protocol::Points;

/// For the square of a difference in half points. The other costs only choose among pairings of equally like scores.
const SCORE_COST: i64 = 64;
/// For each game by which both players are owed the same turn.
const TURN_COST: i64 = 12;
/// For two who are both owed it twice or more. It outweighs a difference of two points.
const REPEATED_TURN_COST: i64 = 20 * SCORE_COST;
/// For each half point above the lowest. It outweighs any pair's cost.
const BYE_COST: i64 = 1 << 20;
const RANDOM_COST: usize = 4;
/// Ten can be paired in 945 ways, and twelve in 10,395.
const MOST_PLACES_TO_LOOK_AHEAD: usize = 10;

/// One player's tournament so far. Players are named by their places in the list.
#[derive(Clone, Debug, Default)]
pub struct Record {
    pub points: Points,
    pub opponents: Vec<usize>,
    /// For each game, in order.
    pub had_first_turn: Vec<bool>,
    pub has_had_bye: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Round {
    /// Whoever has the first turn comes first.
    pub games: Vec<(usize, usize)>,
    /// More than one only if some who came late or left early have made it impossible to pair everybody.
    pub byes: Vec<usize>,
}

/// Two players, and what it costs to pair them. With an odd number, the place after the last stands for the bye.
type Edge = (usize, usize, i64);

impl Record {
    /// First turns less second turns.
    fn turn_balance(&self) -> i64 {
        self.had_first_turn.iter().map(|&first| if first { 1 } else { -1 }).sum()
    }
}

/// Until everybody has met everybody.
pub fn most_rounds(players: usize) -> usize {
    players.next_multiple_of(2).saturating_sub(1)
}

/// Round `number`, from 1, of a tournament of `rounds`. `rng(n)` returns a random number under `n`.
pub fn pair(records: &[Record], number: usize, rounds: usize, rng: &mut dyn FnMut(usize) -> usize) -> Round {
    let places = records.len().next_multiple_of(2);
    let rounds_after = rounds.saturating_sub(number);
    let lowest = records.iter().map(|record| record.points).min().unwrap_or_default();
    let mut edge = |one: usize, other: usize| {
        let (low, high) = (one.min(other), one.max(other));
        let cost = match records.get(high) {
            Some(record) if record.opponents.contains(&low) => return None,
            Some(record) => cost_of_game(&records[low], record),
            None if records[low].has_had_bye => return None,
            None => BYE_COST * (records[low].points.halves() - lowest.halves()) as i64,
        };
        Some((low, high, cost + rng(RANDOM_COST) as i64))
    };
    // While everybody has yet to meet half the field, any round leaves a next one possible (Dirac's theorem). A longer
    // tournament could pair itself into a corner, so it looks ahead, or if it is too large keeps to a round robin.
    let safe_pairs = if rounds <= places / 2 {
        None
    } else if places <= MOST_PLACES_TO_LOOK_AHEAD {
        cheapest_with_a_future(&allowed_edges(places, &mut edge), places, rounds_after)
    } else {
        cheapest_round_robin_round(places, &mut edge)
    };
    let pairs = safe_pairs.unwrap_or_else(|| cheapest_matching(allowed_edges(places, &mut edge)));

    let mut round = Round::default();
    for (one, other) in pairs.into_iter().filter(|&(_, other)| other < records.len()) {
        let mut claim =
            |player: usize| (records[player].turn_balance(), records[player].had_first_turn.last().copied(), rng(2));
        round.games.push(if claim(one) <= claim(other) { (one, other) } else { (other, one) });
    }
    let is_paired = |player: &usize| round.games.iter().any(|&(first, second)| [first, second].contains(player));
    round.byes = (0..records.len()).filter(|player| !is_paired(player)).collect();
    round
}

fn cost_of_game(one: &Record, other: &Record) -> i64 {
    let difference = one.points.halves().abs_diff(other.points.halves()) as i64;
    let balances = [one.turn_balance(), other.turn_balance()];
    let both_owed = if balances[0] * balances[1] > 0 { balances[0].abs().min(balances[1].abs()) } else { 0 };
    SCORE_COST * difference * difference + TURN_COST * both_owed + REPEATED_TURN_COST * (both_owed - 1).max(0)
}

/// Of the rounds of the circle method, the cheapest that repeats no game. `None` if the field has changed so that all do.
fn cheapest_round_robin_round(
    places: usize,
    edge: &mut dyn FnMut(usize, usize) -> Option<Edge>,
) -> Option<Vec<(usize, usize)>> {
    let circle = places.checked_sub(1)?;
    let round = |turn: usize| {
        let across = (1..places / 2).map(|step| ((turn + step) % circle, (turn + circle - step) % circle));
        across.chain([(turn, circle)]).map(|(one, other)| edge(one, other)).collect::<Option<Vec<Edge>>>()
    };
    let cheapest = (0..circle).filter_map(round).min_by_key(|edges| edges.iter().map(|edge| edge.2).sum::<i64>())?;
    Some(cheapest.into_iter().map(|(one, other, _)| (one, other)).collect())
}

fn allowed_edges(places: usize, edge: &mut dyn FnMut(usize, usize) -> Option<Edge>) -> Vec<Edge> {
    let all_pairs = (0..places).flat_map(|one| (one + 1..places).map(move |other| (one, other)));
    all_pairs.filter_map(|(one, other)| edge(one, other)).collect()
}

/// The cheapest way to pair everybody after which so many more rounds can be paired too.
fn cheapest_with_a_future(edges: &[Edge], places: usize, rounds_after: usize) -> Option<Vec<(usize, usize)>> {
    let mut candidates = Vec::new();
    any_full_pairing(edges, places, &mut Vec::new(), &mut |pairing| {
        candidates.push(pairing.to_vec());
        false
    });
    candidates.sort_by_key(|pairing| pairing.iter().map(|edge| edge.2).sum::<i64>());
    let best = candidates.into_iter().find(|pairing| can_go_on(edges, pairing, places, rounds_after))?;
    Some(best.into_iter().map(|(one, other, _)| (one, other)).collect())
}

fn can_go_on(edges: &[Edge], played: &[Edge], places: usize, rounds: usize) -> bool {
    if rounds == 0 {
        return true;
    }
    let left: Vec<Edge> = edges.iter().filter(|edge| !played.contains(edge)).copied().collect();
    let opponents_left = |place| left.iter().filter(|&&(one, other, _)| one == place || other == place).count();
    (0..places).all(|place| opponents_left(place) >= rounds)
        && any_full_pairing(&left, places, &mut Vec::new(), &mut |next| can_go_on(&left, next, places, rounds - 1))
}

/// Whether `chosen` can be completed to a pairing of all places that `is_wanted` accepts.
fn any_full_pairing(
    edges: &[Edge],
    places: usize,
    chosen: &mut Vec<Edge>,
    is_wanted: &mut dyn FnMut(&[Edge]) -> bool,
) -> bool {
    let is_free = |place: usize, chosen: &[Edge]| chosen.iter().all(|&(one, other, _)| one != place && other != place);
    let Some(first_free) = (0..places).find(|&place| is_free(place, chosen)) else { return is_wanted(chosen) };
    for &edge in edges {
        if edge.0 == first_free && is_free(edge.1, chosen) {
            chosen.push(edge);
            let is_found = any_full_pairing(edges, places, chosen, is_wanted);
            chosen.pop();
            if is_found {
                return true;
            }
        }
    }
    false
}

/// Pairs as many as can be paired.
fn cheapest_matching(edges: Vec<Edge>) -> Vec<(usize, usize)> {
    let Some(highest) = edges.iter().map(|edge| edge.2).max() else { return Vec::new() };
    let weighted = edges.into_iter().map(|(one, other, cost)| (one, other, (1 + highest - cost) as i32)).collect();
    let mates = Matching::new(weighted).max_cardinality().solve();
    mates.into_iter().enumerate().filter(|&(one, other)| other != SENTINEL && one < other).collect()
}
