//! Exact play between two players, by alpha-beta search.
//!
//! Both draw on one field, and either may pass. So the mover's gain from here on is never below zero, and a full turn
//! that claims nothing is never better than passing: only turns that score need be searched.

use std::{cmp::Reverse, collections::HashMap};

use super::{Board, Score, Solver, TurnPlan};
use crate::games::ingstr::COMMANDS_A_TURN;

/// The search has looked at all the fields that it was allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutOfBudget;

pub struct AlphaBeta<'a> {
    solver: &'a Solver<'a>,
    /// Is asked before each field is solved.
    has_budget: &'a mut dyn FnMut(&Board) -> bool,
    /// A transposition table: the lower and upper bound on each field's value, keyed with its strings sorted.
    bounds: HashMap<Board, (Score, Score)>,
    /// The best plan so far in the turn that is being chosen.
    choice: Option<TurnPlan>,
}

/// A search is for values above `alpha`, and may stop at `beta`.
#[derive(Clone, Copy)]
struct Window {
    alpha: Score,
    beta: Score,
}

/// Above any score, with room to add one.
const INFINITY: Score = Score::MAX / 2;

impl<'a> AlphaBeta<'a> {
    pub fn new(solver: &'a Solver<'a>, has_budget: &'a mut dyn FnMut(&Board) -> bool) -> Self {
        Self { solver, has_budget, bounds: HashMap::new(), choice: None }
    }

    /// The turn that gains the mover most on the other player by the end of the game, if that is more than `alpha`.
    /// With [`OutOfBudget`], it is the best such turn that was proved.
    pub fn choose(
        &mut self,
        board: &Board,
        commands: usize,
        alpha: Score,
    ) -> (Option<TurnPlan>, Result<(), OutOfBudget>) {
        self.choice = None;
        let searched = self.improve_choice(board, commands, alpha);
        (self.choice, searched)
    }

    fn improve_choice(&mut self, board: &Board, commands: usize, mut alpha: Score) -> Result<(), OutOfBudget> {
        // In a short turn, the other player's three commands may reach what these cannot, so blocking can pay.
        let blocking_moves = if commands < COMMANDS_A_TURN { commands } else { 0 };
        let scoring = self.plans(board, commands)?.into_iter().map(|plan| (plan, commands - plan.commands().len()));
        for (plan, spare) in scoring.chain([(TurnPlan::EMPTY, blocking_moves)]) {
            // Asking only whether a plan beats alpha is far cheaper than asking by how much, and mostly enough.
            while let Some((better, gain)) =
                self.best_continuation(plan, &plan.after(board), spare, Window { alpha, beta: alpha + 1 })?
            {
                self.choice = Some(better);
                alpha = better.worth
                    - self.value(&better.after(board), Window { alpha: -1, beta: better.worth - gain + 1 })?;
            }
        }
        Ok(())
    }

    fn plans(&mut self, board: &Board, commands: usize) -> Result<Vec<TurnPlan>, OutOfBudget> {
        if !(self.has_budget)(board) {
            return Err(OutOfBudget);
        }
        let mut plans = Vec::new();
        self.solver.each_line(board, commands, &mut |plan| plans.push(plan));
        plans.sort_by_key(|plan| (Reverse(plan.worth), plan.commands().len()));
        Ok(plans)
    }

    /// What the mover, with a full turn, gains on the other player by the end; clamped to the window.
    fn value(&mut self, board: &Board, window: Window) -> Result<Score, OutOfBudget> {
        let board = board.sorted();
        let (least, most) = self.bounds.get(&board).copied().unwrap_or((0, INFINITY));
        let mut alpha = window.alpha.max(least);
        let beta = window.beta.min(most);
        if alpha >= beta {
            return Ok(least.clamp(window.alpha, window.beta));
        }
        let initial_alpha = alpha;
        for plan in self.plans(&board, COMMANDS_A_TURN)? {
            if alpha >= beta.min(plan.worth) {
                break;
            }
            let spare = COMMANDS_A_TURN - plan.commands().len();
            if let Some((_, gain)) = self.best_continuation(plan, &plan.after(&board), spare, Window { alpha, beta })? {
                alpha = gain;
            }
        }
        let lower = if alpha > initial_alpha { alpha } else { least };
        let upper = if alpha < beta { alpha } else { most };
        self.bounds.insert(board, (lower, upper));
        Ok(alpha)
    }

    /// The best way to go on from `plan`, which left `board`, with up to `spare` rearrangements, and its gain; if that
    /// is above alpha.
    fn best_continuation(
        &mut self,
        plan: TurnPlan,
        board: &Board,
        spare: usize,
        mut window: Window,
    ) -> Result<Option<(TurnPlan, Score)>, OutOfBudget> {
        window.beta = window.beta.min(plan.worth);
        if window.alpha >= window.beta {
            return Ok(None);
        }
        let reply = self.value(board, Window { alpha: plan.worth - window.beta, beta: plan.worth - window.alpha })?;
        let mut best = Some((plan, plan.worth - reply)).filter(|&(_, gain)| gain > window.alpha);
        if spare == 0 {
            return Ok(best);
        }
        for command in board.rearrangements() {
            if let Some((_, gain)) = best {
                window.alpha = gain;
            }
            if window.alpha >= window.beta {
                break;
            }
            best = self
                .best_continuation(plan.and(command), &TurnPlan::EMPTY.and(command).after(board), spare - 1, window)?
                .or(best);
        }
        Ok(best)
    }
}
