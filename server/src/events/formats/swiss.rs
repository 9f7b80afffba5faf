//! A Swiss tournament: who meets whom, and what a game is worth.

use shared::{
    Seat,
    games::GameKind,
    pairing::{self, Record},
    protocol::{
        DealKind, GameResult, NewRoom, PlayerId, Points, Reason, Refusal, RoundResult, Ruling, Score, ScoreNote,
        ServerError, Standing,
    },
};

use super::{
    FormatRules, PlannedRoom, RankKey, RoundInput, RoundPlan, default_option, has_given_field, refuse_if_set,
    tie_breaks,
};
use crate::{
    dictionary::Dictionaries,
    rooms::rng,
    store::{EventRoom, EventSettings},
};

const USUAL_ROUNDS: usize = 3;

pub struct Swiss;

impl FormatRules for Swiss {
    fn configure(
        &self,
        settings: &mut EventSettings,
        mut room: NewRoom,
        stages: &[String],
    ) -> Result<NewRoom, Refusal> {
        refuse_if_set([
            ("bots", !room.bots.is_empty()),
            ("round_seconds", settings.round_seconds.is_some()),
            ("stages", !stages.is_empty()),
        ])?;
        settings.rounds.get_or_insert(USUAL_ROUNDS);
        room.humans = Some(2);
        room.first = Some(0);
        // Without a clock, one player could hold everybody up.
        room.turn_seconds = room.turn_seconds.or(room.game.quick_match().and_then(|quick| quick.turn_seconds));
        if room.game == GameKind::Chain {
            default_option(&mut room, "undo_depth", 0);
        } else if !has_given_field(&room) {
            room.deal = DealKind::Balanced;
        }
        Ok(room)
    }

    fn check_entrant_count(&self, settings: &EventSettings, players: usize) -> Result<(), Refusal> {
        let most = pairing::most_rounds(players);
        if settings.rounds > Some(most) { Err(ServerError::TooManyRounds { players, most }.into()) } else { Ok(()) }
    }

    fn ranks_by_opponents(&self) -> bool {
        true
    }

    fn plan(&self, input: RoundInput, _: &Dictionaries) -> Result<RoundPlan, Refusal> {
        if input.entrants.len() < 2 {
            return Err(ServerError::TooFewEntrants { least: 2 }.into());
        }
        let players: Vec<PlayerId> = input.entrants.iter().map(|(player, _)| *player).collect();
        let records: Vec<Record> = input.entrants.iter().map(|(_, results)| record_of(results, &players)).collect();
        let round = pairing::pair(&records, input.round, input.settings.rounds.unwrap_or(USUAL_ROUNDS), &mut rng);
        if round.games.is_empty() {
            return Err(ServerError::NoPairsLeft.into());
        }
        let room = |&(first, second): &(usize, usize)| PlannedRoom {
            setup: input.setup.clone(),
            players: vec![players[first], players[second]],
        };
        let bye = |&index: &usize| (players[index], noted(Points::ONE, ScoreNote::Bye));
        Ok(RoundPlan {
            rooms: round.games.iter().map(room).collect(),
            byes: round.byes.iter().map(bye).collect(),
            puzzle: None,
        })
    }

    /// A game that the host has cut short is a tie.
    fn score(&self, room: &EventRoom, seat: Seat) -> Score {
        let Some(outcome) = &room.summary.outcome else { return Score::default() };
        let points = match room.summary.result_of(seat) {
            Some(GameResult::Won) => Points::ONE,
            _ if outcome.reason == Reason::NoShow => return noted(Points::ZERO, ScoreNote::NoShow),
            Some(GameResult::Lost) => Points::ZERO,
            Some(GameResult::Tied) | None => Points::HALF,
        };
        Score { points, ..Score::default() }
    }

    fn rank_keys(&self, rows: &mut [Standing], ended_rounds: usize) -> Vec<RankKey> {
        tie_breaks::rank_keys(rows, ended_rounds)
    }
}

/// `is_named` tells the player whom the ruling names from their opponent.
pub fn ruled_score(ruling: Ruling, is_named: bool) -> Score {
    let points = match (ruling, is_named) {
        (Ruling::Won, true) | (Ruling::Lost, false) => Points::ONE,
        (Ruling::Tied, _) => Points::HALF,
        _ => Points::ZERO,
    };
    noted(points, ScoreNote::SetByHost)
}

fn noted(points: Points, note: ScoreNote) -> Score {
    Score { points, note: Some(note), ..Score::default() }
}

fn record_of(results: &[RoundResult], players: &[PlayerId]) -> Record {
    let is_bye = |result: &RoundResult| result.score.note == Some(ScoreNote::Bye);
    let index_of = |result: &RoundResult| players.iter().position(|&player| Some(player) == result.opponent);
    Record {
        points: results.iter().map(|result| result.score.points).sum(),
        opponents: results.iter().filter_map(index_of).collect(),
        had_first_turn: results.iter().filter(|result| !is_bye(result)).map(|result| result.first).collect(),
        has_had_bye: results.iter().any(is_bye),
    }
}
