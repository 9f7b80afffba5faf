//! The balanced deal: everyday words planted inside each other, and the most even of many such fields.

mod model_player;
mod planter;

pub use model_player::{ModelPlayer, PlayOut};
pub use planter::Planter;

use super::{
    Deal,
    solver::{Board, Solver},
};
use crate::engine::Vocabulary;

/// Successive halving: how many candidates enter each round, and how often each pair of models plays each of them.
const ROUNDS: [(usize, usize); 4] = [(100, 1), (40, 2), (16, 5), (5, 14)];
/// How many candidates are played out however late it is.
const FEWEST_CANDIDATES: usize = 12;
/// Who plays a candidate out, the first seat's share that is aimed at, and the weight of missing it. The aims of the
/// players who overlook words are under a half: most candidates favour the first seat, even those that look even by chance.
const JUDGES: [(ModelPlayer, f64, f64); 4] = [
    (ModelPlayer::Greedy, 0.5, 1.0),
    (ModelPlayer::Everyday, 0.5, 1.0),
    (ModelPlayer::Regular, 0.45, 1.0),
    (ModelPlayer::Newcomer, 0.35, 4.0),
];
/// A candidate loses this much for each letter by which a regular's scoring turn falls short of the aim.
const SHORT_WORD_PENALTY: f64 = 0.2;
const LETTERS_A_TURN_AIM: f64 = 4.75;

struct Candidate {
    deal: Deal,
    board: Board,
    /// How many each of [`JUDGES`] has played.
    games: usize,
    first_seat_points: [f64; JUDGES.len()],
    regular_letters: usize,
    regular_scoring_turns: usize,
}

impl Deal {
    /// The most even deal for two players that is found before `must_hurry`. `None` if the planter has no word that fits.
    pub fn most_even(
        planter: &Planter,
        words: &Vocabulary,
        letters: usize,
        rng: &mut dyn FnMut(usize) -> usize,
        must_hurry: &dyn Fn() -> bool,
    ) -> Option<Self> {
        let solver = Solver::new(words);
        let [(most_candidates, first_games), later_rounds @ ..] = ROUNDS;
        let mut candidates = Vec::new();
        while candidates.len() < FEWEST_CANDIDATES || (candidates.len() < most_candidates && !must_hurry()) {
            let mut candidate = Candidate::new(planter.plant(letters, rng)?, &solver);
            candidate.play(&solver, first_games, rng);
            candidates.push(candidate);
        }
        for (kept, games) in later_rounds {
            candidates.sort_by(|a, b| a.penalty().total_cmp(&b.penalty()));
            candidates.truncate(kept);
            for candidate in &mut candidates {
                if !must_hurry() {
                    candidate.play(&solver, games, rng);
                }
            }
        }
        candidates.into_iter().min_by(|a, b| a.penalty().total_cmp(&b.penalty())).map(|best| best.deal)
    }
}

impl Candidate {
    fn new(deal: Deal, solver: &Solver<'_>) -> Self {
        let board = solver.board(&super::Field::of_letters(&deal.field));
        let first_seat_points = [0.0; JUDGES.len()];
        Self { deal, board, games: 0, first_seat_points, regular_letters: 0, regular_scoring_turns: 0 }
    }

    fn play(&mut self, solver: &Solver<'_>, games: usize, rng: &mut dyn FnMut(usize) -> usize) {
        self.games += games;
        for (points, (player, ..)) in self.first_seat_points.iter_mut().zip(JUDGES) {
            for _ in 0..games {
                let game = PlayOut::of(solver, &self.board, &[player; 2], true, rng);
                *points += game.share(0);
                if player == ModelPlayer::Regular {
                    self.regular_letters += (0..2).map(|seat| game.letters(seat)).sum::<usize>();
                    self.regular_scoring_turns += game.scoring_turns;
                }
            }
        }
    }

    fn penalty(&self) -> f64 {
        let mut penalty = 0.0;
        for (points, (_, aim, weight)) in self.first_seat_points.iter().zip(JUDGES) {
            penalty += weight * (points / self.games as f64 - aim).powi(2);
        }
        let letters_a_turn = self.regular_letters as f64 / self.regular_scoring_turns.max(1) as f64;
        penalty + SHORT_WORD_PENALTY * (LETTERS_A_TURN_AIM - letters_a_turn).max(0.0)
    }
}
