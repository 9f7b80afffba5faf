//! A search's node budget. It is counted in work and not in time, so a bot is as strong on any machine that keeps up.

use crate::games::ingstr::solver::Board;

/// Solving a field costs the square of its letters, plus [`OVERHEAD`].
const BUDGET: usize = 28_000_000;
const OVERHEAD: usize = 120;
/// What a search may spend however late it is, so that a busy server's bots still play well.
const MINIMUM_BUDGET: usize = BUDGET / 12;

pub(super) struct SearchBudget<'a> {
    spent: usize,
    must_hurry: &'a dyn Fn() -> bool,
}

impl<'a> SearchBudget<'a> {
    pub fn new(must_hurry: &'a dyn Fn() -> bool) -> Self {
        Self { spent: 0, must_hurry }
    }

    pub fn charge(&mut self, board: &Board) {
        self.spent += board.letter_count().pow(2) + OVERHEAD;
    }

    /// Whether less than this share of the budget is spent.
    pub fn is_within(&self, percent: usize) -> bool {
        self.spent < MINIMUM_BUDGET / 100 * percent || (self.spent < BUDGET / 100 * percent && !(self.must_hurry)())
    }
}
