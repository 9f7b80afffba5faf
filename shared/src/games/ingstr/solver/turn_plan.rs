//! The commands of one turn, with what they claim.

use super::Board;
use crate::{
    engine::SHORTEST_WORD,
    games::ingstr::{COMMANDS_A_TURN, Command},
};

/// Words as one number that adds up and compares as the rules rank inventories: letters in the top bits, and under
/// them four bits for the count of words of each length. Words of more than 16 letters count as equally long.
pub type Score = i64;

const LETTER: Score = 1 << 56;

pub fn word_score(letters: usize) -> Score {
    letters as Score * LETTER + (1 << (4 * (letters.clamp(SHORTEST_WORD, 16) - SHORTEST_WORD)))
}

/// The lead in letters that a difference of scores stands for.
pub fn in_letters(score: Score) -> i64 {
    (score + LETTER / 2).div_euclid(LETTER)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TurnPlan {
    commands: [Command; COMMANDS_A_TURN],
    length: usize,
    pub worth: Score,
}

impl TurnPlan {
    pub const EMPTY: Self = Self { commands: [Command::EndTurn; COMMANDS_A_TURN], length: 0, worth: 0 };

    pub(super) fn with_claim(moves: &[Command], string: usize, letters: usize) -> Self {
        let plan = moves.iter().fold(Self::EMPTY, |plan, &command| plan.and(command));
        Self { worth: word_score(letters), ..plan.and(Command::Identify { string }) }
    }

    /// # Panics
    /// If the turn is full.
    #[must_use]
    pub fn and(mut self, command: Command) -> Self {
        self.commands[self.length] = command;
        self.length += 1;
        self
    }

    pub(super) fn then(self, rest: &Self) -> Self {
        Self { worth: self.worth + rest.worth, ..rest.commands().iter().fold(self, |plan, &command| plan.and(command)) }
    }

    pub fn commands(&self) -> &[Command] {
        &self.commands[..self.length]
    }

    pub fn letters(&self) -> usize {
        (self.worth / LETTER) as usize
    }

    /// The board that this plan, which was made for `board`, leaves.
    pub fn after(&self, board: &Board) -> Board {
        let mut board = board.clone();
        for &command in self.commands() {
            board.follow(command).expect("a plan is played on the board that it was made for");
        }
        board
    }
}
