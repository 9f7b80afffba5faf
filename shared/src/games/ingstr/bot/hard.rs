//! The `hard` bot. It plays a proved win if it finds one, and a small endgame exactly. Otherwise it plays for the
//! best chance against opponents who take the most letters that they can.

use super::{Standing, effort::Effort, odds};
use crate::{
    bots::BotContext,
    games::ingstr::solver::{AlphaBeta, Board, Score, Solver, TurnPlan},
};

/// With this few letters the best result is played for, even if it is a loss.
const SMALL_ENDGAME: usize = 8;
/// Of the whole budget, in percent.
const FOR_PROOF: usize = 20;

pub(super) fn choose(solver: &Solver<'_>, standing: &Standing, mind: &mut BotContext<'_>) -> TurnPlan {
    exact(solver, standing, Effort::new(mind.must_hurry)).unwrap_or_else(|| odds::choose(solver, standing, mind))
}

fn exact(solver: &Solver<'_>, standing: &Standing, mut effort: Effort<'_>) -> Option<TurnPlan> {
    if standing.worths.len() != 2 {
        return None;
    }
    let is_small = standing.board.letter_count() <= SMALL_ENDGAME;
    let mut may_go_on = |board: &Board| {
        effort.spend_on(board);
        is_small || effort.is_within(FOR_PROOF)
    };
    let floor = if is_small { Score::MIN / 4 } else { -standing.lead() };
    AlphaBeta::new(solver, &mut may_go_on).choose(&standing.board, standing.commands, floor).0
}
