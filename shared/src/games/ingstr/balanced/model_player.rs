//! Simple models of players, and a game between them. They are guesses, not measurements of people; none looks ahead.

use std::cmp::Reverse;

use crate::{
    Seat,
    games::ingstr::{
        COMMANDS_A_TURN,
        solver::{Board, Score, Solver, TurnPlan, in_letters},
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ModelPlayer {
    /// Takes the most letters by the fewest moves, and draws among equals.
    Greedy,
    /// The same, with everyday words.
    Everyday,
    /// Sees 90% of the everyday words that one move frees, and 50% of those that take two.
    Regular,
    /// Sees 70% and 10%.
    Newcomer,
}

impl ModelPlayer {
    /// `None` if the player sees no word.
    pub fn turn(
        self,
        solver: &Solver<'_>,
        board: &Board,
        commands: usize,
        rng: &mut dyn FnMut(usize) -> usize,
    ) -> Option<TurnPlan> {
        let everyday = solver.clone().with_everyday_words();
        let plans = match self {
            Self::Greedy => solver.greediest(board, commands),
            Self::Everyday => everyday.greediest(board, commands),
            Self::Regular => best_noticed(&everyday, board, commands, [100, 90, 50], rng),
            Self::Newcomer => best_noticed(&everyday, board, commands, [100, 70, 10], rng),
        };
        if plans.is_empty() { None } else { Some(plans[rng(plans.len())]) }
    }
}

/// `percent` is the chance of noticing a word that takes no, one or two rearrangements.
fn best_noticed(
    solver: &Solver<'_>,
    board: &Board,
    commands: usize,
    percent: [usize; COMMANDS_A_TURN],
    rng: &mut dyn FnMut(usize) -> usize,
) -> Vec<TurnPlan> {
    // One roll for each word, however many ways lead to it.
    let mut rolls = Vec::new();
    let mut noticed = Vec::new();
    solver.each_word(board, commands, |word, plan| {
        let at = rolls.iter().position(|&(rolled, _)| rolled == word).unwrap_or_else(|| {
            rolls.push((word, rng(100)));
            rolls.len() - 1
        });
        if rolls[at].1 < percent[plan.commands().len() - 1] {
            noticed.push(plan);
        }
    });
    let rank = |plan: &TurnPlan| (plan.letters(), Reverse(plan.commands().len()));
    let best = noticed.iter().map(rank).max();
    noticed.retain(|plan| Some(rank(plan)) == best);
    noticed
}

/// A game between models, which stops when all have drawn a blank in a row.
pub struct PlayOut {
    /// In order of play.
    scores: Vec<Score>,
    pub scoring_turns: usize,
}

impl PlayOut {
    pub fn of(
        solver: &Solver<'_>,
        board: &Board,
        players: &[ModelPlayer],
        fair_start: bool,
        rng: &mut dyn FnMut(usize) -> usize,
    ) -> Self {
        let mut game = Self { scores: vec![0; players.len()], scoring_turns: 0 };
        let mut board = board.clone();
        let mut commands = COMMANDS_A_TURN - usize::from(fair_start);
        let mut blanks = 0;
        let mut seat = 0;
        while blanks < players.len() {
            if let Some(plan) = players[seat].turn(solver, &board, commands, rng) {
                board = plan.after(&board);
                game.scores[seat] += plan.worth;
                game.scoring_turns += 1;
                blanks = 0;
            } else if commands == COMMANDS_A_TURN {
                blanks += 1;
            }
            commands = COMMANDS_A_TURN;
            seat = (seat + 1) % players.len();
        }
        game
    }

    pub fn letters(&self, seat: Seat) -> usize {
        in_letters(self.scores[seat]) as usize
    }

    /// This seat's share of the win.
    pub fn share(&self, seat: Seat) -> f64 {
        if self.scores.iter().any(|&score| score > self.scores[seat]) {
            return 0.0;
        }
        1.0 / self.scores.iter().filter(|&&score| score == self.scores[seat]).count() as f64
    }
}
