//! What can be claimed from a field in one turn, exactly, and searches over several turns built on that.

mod alpha_beta;
mod beam_search;
mod finder;
mod turn_plan;

use std::cmp::{Ordering, Reverse};

pub use alpha_beta::{AlphaBeta, OutOfBudget};
pub use turn_plan::{Score, TurnPlan, in_letters, word_score};

use super::Field;
use crate::bots::{Prefix, Symbol, Vocabulary};

/// A field in the vocabulary's own letters.
pub type Board = Field<Symbol>;

#[derive(Clone)]
pub struct Solver<'a> {
    words: &'a Vocabulary,
    everyday_only: bool,
    shunned: Vec<Prefix>,
}

impl<'a> Solver<'a> {
    pub fn new(words: &'a Vocabulary) -> Self {
        Self { words, everyday_only: false, shunned: Vec::new() }
    }

    #[must_use]
    pub fn with_everyday_words(self) -> Self {
        Self { everyday_only: true, ..self }
    }

    /// Leaves out words of the list that the referee has not accepted.
    #[must_use]
    pub fn without<'w>(mut self, words: impl IntoIterator<Item = &'w str>) -> Self {
        self.shunned.extend(words.into_iter().filter_map(|word| self.words.find(word)));
        self
    }

    pub fn board(&self, field: &Field) -> Board {
        field.strings().iter().map(|string| string.iter().map(|&letter| self.words.symbol(letter)).collect()).collect()
    }

    /// Each way to claim one word within `commands`, which is 1 to 3.
    pub fn each_word(&self, board: &Board, commands: usize, mut found: impl FnMut(Prefix, TurnPlan)) {
        finder::find(self.words, board, commands - 1, &mut |word, line| {
            if (!self.everyday_only || self.words.is_everyday(word)) && !self.shunned.contains(&word) {
                found(word, line);
            }
        });
    }

    /// Each way to claim one word or several within `commands`. Any other turn that scores is one of these with a
    /// spare command added.
    pub fn each_line(&self, board: &Board, commands: usize, found: &mut dyn FnMut(TurnPlan)) {
        self.each_word(board, commands, |_, line| {
            found(line);
            let left = commands - line.commands().len();
            if left > 0 {
                self.each_line(&line.after(board), left, &mut |rest| found(line.then(&rest)));
            }
        });
    }

    /// The most that can be claimed within `commands`, by the fewest of them.
    pub fn best(&self, board: &Board, commands: usize) -> Option<TurnPlan> {
        let rank = |line: &TurnPlan| (line.worth, Reverse(line.commands().len()));
        let mut best: Option<TurnPlan> = None;
        self.each_line(board, commands, &mut |line| {
            if best.is_none_or(|best| rank(&line) > rank(&best)) {
                best = Some(line);
            }
        });
        best
    }

    /// The lines that claim the most letters, by the fewest commands.
    pub fn greediest(&self, board: &Board, commands: usize) -> Vec<TurnPlan> {
        let rank = |line: &TurnPlan| (line.letters(), Reverse(line.commands().len()));
        let mut lines: Vec<TurnPlan> = Vec::new();
        self.each_line(board, commands, &mut |line| match lines.first().map(|best| rank(&line).cmp(&rank(best))) {
            Some(Ordering::Less) => {}
            Some(Ordering::Equal) => lines.push(line),
            _ => lines = vec![line],
        });
        lines
    }
}

// Released names.
#[doc(hidden)]
pub use self::{
    AlphaBeta as Duel, OutOfBudget as OutOfEffort, Score as Worth, TurnPlan as Line, word_score as worth_of,
};
