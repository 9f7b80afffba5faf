//! Swiss pairing, over whole tournaments with random results.

use rand::{RngExt, SeedableRng, rngs::StdRng};
use shared::protocol::Points;

use super::{Record, Round, most_rounds, pair};

fn seeded_rng(seed: u64) -> impl FnMut(usize) -> usize {
    let mut random = StdRng::seed_from_u64(seed);
    move |bound| random.random_range(0..bound)
}

fn record(records: &mut [Record], round: &Round, rng: &mut dyn FnMut(usize) -> usize) {
    let mut award = |player: usize, points| records[player].points = [records[player].points, points].into_iter().sum();
    for &(first, second) in &round.games {
        let results = [(Points::ONE, Points::ZERO), (Points::ZERO, Points::ONE), (Points::HALF, Points::HALF)];
        let (to_first, to_second) = results[rng(9) / 4];
        award(first, to_first);
        award(second, to_second);
    }
    for &player in &round.byes {
        award(player, Points::ONE);
    }
    for &(first, second) in &round.games {
        for (player, opponent) in [(first, second), (second, first)] {
            records[player].opponents.push(opponent);
            records[player].had_first_turn.push(player == first);
        }
    }
    for &player in &round.byes {
        records[player].has_had_bye = true;
    }
}

fn turn_imbalance(record: &Record) -> usize {
    let firsts = record.had_first_turn.iter().filter(|&&first| first).count();
    firsts.abs_diff(record.had_first_turn.len() - firsts)
}

/// Checks what must hold of every round, and gives `check` the records as they were before it.
fn play_out(players: usize, rounds: usize, seed: u64, check: impl Fn(&[Record], &Round)) -> Vec<Record> {
    let mut rng = seeded_rng(seed);
    let mut records = vec![Record::default(); players];
    for number in 1..=rounds {
        let round = pair(&records, number, rounds, &mut rng);
        let context = format!("{players} players, round {number} of {rounds}, seed {seed}");
        let mut placed: Vec<usize> = round.games.iter().flat_map(|&(a, b)| [a, b]).chain(round.byes.clone()).collect();
        placed.sort_unstable();
        assert_eq!(placed, Vec::from_iter(0..players), "{context}");
        assert_eq!(round.byes.len(), players % 2, "{context}");
        assert!(round.byes.iter().all(|&player| !records[player].has_had_bye), "{context}");
        assert!(round.games.iter().all(|(first, second)| !records[*first].opponents.contains(second)), "{context}");
        check(&records, &round);
        record(&mut records, &round, &mut rng);
    }
    records
}

#[test]
fn like_scores_meet_the_lowest_gets_the_bye_and_first_turns_are_shared() {
    for players in (2..=40).chain([63, 100, 199, 200]) {
        let rounds = (usize::ilog2(players) as usize).min(if players > 100 { 4 } else { 6 });
        let records = play_out(players, rounds, players as u64, |records, round| {
            let halves = |player: usize| records[player].points.halves();
            let lowest = (0..players).filter(|&player| !records[player].has_had_bye).map(halves).min();
            assert!(round.byes.iter().all(|&player| Some(halves(player)) == lowest), "{players} players");
            assert!(round.games.iter().all(|&(a, b)| halves(a).abs_diff(halves(b)) <= 3), "{players} players");
            // Only the odd one of each score need meet another score.
            let mut scores: Vec<usize> = (0..players).map(halves).collect();
            scores.sort_unstable();
            scores.dedup();
            let unlike = round.games.iter().filter(|&&(a, b)| halves(a) != halves(b)).count();
            assert!(unlike <= 2 * (scores.len() - 1), "{players} players: {unlike}");
        });
        assert!(records.iter().all(|record| turn_imbalance(record) <= 2), "{players} players");
    }
}

#[test]
fn every_number_of_rounds_that_is_allowed_can_be_paired_to_the_end() {
    assert_eq!([2, 3, 4, 11, 12].map(most_rounds), [1, 3, 3, 11, 11]);
    for players in 2..=14 {
        for rounds in 1..=most_rounds(players) {
            for seed in 0..8 {
                let records = play_out(players, rounds, seed, |_, _| {});
                assert!(records.iter().all(|record| turn_imbalance(record) <= 3), "{players} players, {rounds} rounds");
            }
        }
    }
}

#[test]
fn those_who_have_met_everybody_left_get_byes_instead_of_a_repeat() {
    let met = |opponents: &[usize]| Record { opponents: opponents.to_vec(), ..Record::default() };
    let round = pair(&[met(&[1, 2, 3]), met(&[0, 2, 3]), met(&[0, 1]), met(&[0, 1])], 4, 9, &mut seeded_rng(1));
    assert_eq!((round.games.len(), round.byes), (1, vec![0, 1]));
    assert_eq!(pair(&[met(&[1]), met(&[0])], 2, 2, &mut seeded_rng(1)).games, []);
}

#[test]
fn a_long_tournament_of_a_few_still_pairs_like_scores() {
    for seed in 0..30 {
        play_out(8, 5, seed, |records, round| {
            let halves = |player: usize| records[player].points.halves();
            let is_second_round = records[0].opponents.len() == 1;
            assert!(!is_second_round || round.games.iter().all(|&(a, b)| halves(a).abs_diff(halves(b)) <= 1), "{seed}");
        });
    }
}
