//! The `hard` bot. It plays a proved win if it finds one, and a small endgame exactly. Otherwise it plays for the
//! best chance against opponents who take the most letters that they can.

use super::{Position, expectimax, search_budget::SearchBudget};
use crate::{
    engine::BotContext,
    games::ingstr::{
        Ingstr,
        solver::{AlphaBeta, Board, Score, Solver, TurnPlan},
    },
};

/// With this few letters the best result is played for, even if it is a loss.
const SMALL_ENDGAME: usize = 8;
/// Of the whole budget, in percent.
const PROOF_BUDGET_PERCENT: usize = 20;

pub(super) fn choose(solver: &Solver<'_>, position: &Position, context: &mut BotContext<'_, Ingstr>) -> TurnPlan {
    exact(solver, position, SearchBudget::new(context.must_hurry))
        .unwrap_or_else(|| expectimax::choose(solver, position, context))
}

fn exact(solver: &Solver<'_>, position: &Position, mut budget: SearchBudget<'_>) -> Option<TurnPlan> {
    if position.scores.len() != 2 {
        return None;
    }
    let is_small = position.board.letter_count() <= SMALL_ENDGAME;
    let mut has_budget = |board: &Board| {
        budget.charge(board);
        is_small || budget.is_within(PROOF_BUDGET_PERCENT)
    };
    let floor = if is_small { Score::MIN / 4 } else { -position.lead() };
    AlphaBeta::new(solver, &mut has_budget).choose(&position.board, position.commands, floor).0
}
