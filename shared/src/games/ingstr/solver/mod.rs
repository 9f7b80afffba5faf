//! What can be claimed from a field in one turn, exactly, and searches over several turns built on that.

mod alpha_beta;

mod turn_plan;
mod word_finder;

use std::cmp::{Ordering, Reverse};

pub use alpha_beta::{AlphaBeta, OutOfBudget};
pub use turn_plan::{Score, TurnPlan, in_letters, word_score};

use super::Field;
use crate::engine::{Prefix, Symbol, Vocabulary};

/// A field in the vocabulary's own letters.
pub type Board = Field<Symbol>;

#[derive(Clone)]
pub struct Solver<'a> {
    words: &'a Vocabulary,
    everyday_only: bool,
    excluded: Vec<Prefix>,
}

impl<'a> Solver<'a> {
    pub fn new(words: &'a Vocabulary) -> Self {
        Self { words, everyday_only: false, excluded: Vec::new() }
    }

    #[must_use]
    pub fn with_everyday_words(self) -> Self {
        Self { everyday_only: true, ..self }
    }

    /// Leaves out words of the list that the room's dictionary has refused.
    #[must_use]
    pub fn without<'w>(mut self, words: impl IntoIterator<Item = &'w str>) -> Self {
        self.excluded.extend(words.into_iter().filter_map(|word| self.words.find(word)));
        self
    }

    pub fn board(&self, field: &Field) -> Board {
        field.strings().iter().map(|string| string.iter().map(|&letter| self.words.symbol(letter)).collect()).collect()
    }

    /// Each way to claim one word within `commands`, which is 1 to 3.
    pub fn each_word(&self, board: &Board, commands: usize, mut found: impl FnMut(Prefix, TurnPlan)) {
        word_finder::find(self.words, board, commands - 1, &mut |word, plan| {
            if (!self.everyday_only || self.words.is_everyday(word)) && !self.excluded.contains(&word) {
                found(word, plan);
            }
        });
    }

    /// Each way to claim one word or several within `commands`. Any other turn that scores is one of these with a
    /// spare command added.
    pub fn each_line(&self, board: &Board, commands: usize, found: &mut dyn FnMut(TurnPlan)) {
        self.each_word(board, commands, |_, plan| {
            found(plan);
            let left = commands - plan.commands().len();
            if left > 0 {
                self.each_line(&plan.after(board), left, &mut |rest| found(plan.then(&rest)));
            }
        });
    }

    /// The most that can be claimed within `commands`, by the fewest of them.
    pub fn best(&self, board: &Board, commands: usize) -> Option<TurnPlan> {
        let rank = |plan: &TurnPlan| (plan.worth, Reverse(plan.commands().len()));
        let mut best: Option<TurnPlan> = None;
        self.each_line(board, commands, &mut |plan| {
            if best.is_none_or(|best| rank(&plan) > rank(&best)) {
                best = Some(plan);
            }
        });
        best
    }

    /// The plans that claim the most letters, by the fewest commands.
    pub fn greediest(&self, board: &Board, commands: usize) -> Vec<TurnPlan> {
        let rank = |plan: &TurnPlan| (plan.letters(), Reverse(plan.commands().len()));
        let mut plans: Vec<TurnPlan> = Vec::new();
        self.each_line(board, commands, &mut |plan| match plans.first().map(|best| rank(&plan).cmp(&rank(best))) {
            Some(Ordering::Less) => {}
            Some(Ordering::Equal) => plans.push(plan),
            _ => plans = vec![plan],
        });
        plans
    }
}
