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
    may_go_on: &'a mut dyn FnMut(&Board) -> bool,
    /// The least and the most that each field, with its strings sorted, is known to give.
    known: HashMap<Board, (Score, Score)>,
    /// The best line so far in the turn that is being chosen.
    choice: Option<TurnPlan>,
}

/// A search is for values above `floor`, and may stop at `enough`.
#[derive(Clone, Copy)]
struct Window {
    floor: Score,
    enough: Score,
}

/// Above any worth, with room to add one.
const BOUNDLESS: Score = Score::MAX / 2;

impl<'a> AlphaBeta<'a> {
    pub fn new(solver: &'a Solver<'a>, may_go_on: &'a mut dyn FnMut(&Board) -> bool) -> Self {
        Self { solver, may_go_on, known: HashMap::new(), choice: None }
    }

    /// The turn that gains the mover most on the other player by the end of the game, if that is more than `floor`.
    /// With [`OutOfBudget`], it is the best such turn that was proved.
    pub fn choose(
        &mut self,
        board: &Board,
        commands: usize,
        floor: Score,
    ) -> (Option<TurnPlan>, Result<(), OutOfBudget>) {
        self.choice = None;
        let searched = self.improve_choice(board, commands, floor);
        (self.choice, searched)
    }

    fn improve_choice(&mut self, board: &Board, commands: usize, mut floor: Score) -> Result<(), OutOfBudget> {
        // In a short turn, the other player's three commands may reach what these cannot, so spoiling can pay.
        let spoiling = if commands < COMMANDS_A_TURN { commands } else { 0 };
        let scoring = self.lines(board, commands)?.into_iter().map(|line| (line, commands - line.commands().len()));
        for (line, spare) in scoring.chain([(TurnPlan::EMPTY, spoiling)]) {
            // Asking only whether a line beats the floor is far cheaper than asking by how much, and mostly enough.
            while let Some((better, gain)) =
                self.beat(line, &line.after(board), spare, Window { floor, enough: floor + 1 })?
            {
                self.choice = Some(better);
                floor = better.worth
                    - self.value(&better.after(board), Window { floor: -1, enough: better.worth - gain + 1 })?;
            }
        }
        Ok(())
    }

    fn lines(&mut self, board: &Board, commands: usize) -> Result<Vec<TurnPlan>, OutOfBudget> {
        if !(self.may_go_on)(board) {
            return Err(OutOfBudget);
        }
        let mut lines = Vec::new();
        self.solver.each_line(board, commands, &mut |line| lines.push(line));
        lines.sort_by_key(|line| (Reverse(line.worth), line.commands().len()));
        Ok(lines)
    }

    /// What the mover, with a full turn, gains on the other player by the end; clamped to the window.
    fn value(&mut self, board: &Board, window: Window) -> Result<Score, OutOfBudget> {
        let board = board.sorted();
        let (least, most) = self.known.get(&board).copied().unwrap_or((0, BOUNDLESS));
        let (mut floor, enough) = (window.floor.max(least), window.enough.min(most));
        if floor >= enough {
            return Ok(least.clamp(window.floor, window.enough));
        }
        let first_floor = floor;
        for line in self.lines(&board, COMMANDS_A_TURN)? {
            if floor >= enough.min(line.worth) {
                break;
            }
            let spare = COMMANDS_A_TURN - line.commands().len();
            floor =
                self.beat(line, &line.after(&board), spare, Window { floor, enough })?.map_or(floor, |(_, gain)| gain);
        }
        self.known.insert(
            board,
            (if floor > first_floor { floor } else { least }, if floor < enough { floor } else { most }),
        );
        Ok(floor)
    }

    /// The best way to go on from `line`, which left `board`, with up to `spare` rearrangements, and its gain; if that
    /// is above the floor.
    fn beat(
        &mut self,
        line: TurnPlan,
        board: &Board,
        spare: usize,
        mut window: Window,
    ) -> Result<Option<(TurnPlan, Score)>, OutOfBudget> {
        window.enough = window.enough.min(line.worth);
        if window.floor >= window.enough {
            return Ok(None);
        }
        let reply =
            self.value(board, Window { floor: line.worth - window.enough, enough: line.worth - window.floor })?;
        let mut best = Some((line, line.worth - reply)).filter(|&(_, gain)| gain > window.floor);
        for command in if spare > 0 { board.rearrangements() } else { Vec::new() } {
            window.floor = best.map_or(window.floor, |(_, gain)| gain);
            if window.floor >= window.enough {
                break;
            }
            best =
                self.beat(line.and(command), &TurnPlan::EMPTY.and(command).after(board), spare - 1, window)?.or(best);
        }
        Ok(best)
    }
}
