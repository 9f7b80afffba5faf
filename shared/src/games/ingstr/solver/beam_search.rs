//! The most that one player alone can claim in a few turns, by beam search: good, and not proved best.

use std::{cmp::Reverse, collections::HashSet};

use super::{Board, Score, Solver, TurnPlan};
use crate::games::ingstr::{COMMANDS_A_TURN, Command};

/// How many runs are taken further after each command.
const BEAM_WIDTH: usize = 60;
/// How many of those also try every rearrangement that claims nothing yet.
const SETUP_WIDTH: usize = 12;

#[derive(Clone)]
struct Run {
    commands: Vec<Command>,
    worth: Score,
    board: Board,
}

impl Run {
    fn then(&self, plan: &TurnPlan) -> Self {
        let commands = [&self.commands, plan.commands()].concat();
        Self { commands, worth: self.worth + plan.worth, board: plan.after(&self.board) }
    }
}

impl Solver<'_> {
    /// Nobody moves between a lone player's turns, so they are one run of `commands`.
    pub fn best_run(&self, board: &Board, commands: usize) -> Vec<Command> {
        let mut best = Run { commands: Vec::new(), worth: 0, board: board.clone() };
        let mut by_length = vec![Vec::new(); commands + 1];
        by_length[0].push(best.clone());
        for used in 0..commands {
            let reach = COMMANDS_A_TURN.min(commands - used);
            let mut runs = std::mem::take(&mut by_length[used]);
            let mut seen = HashSet::new();
            runs.retain(|run| seen.insert((run.worth, run.board.sorted())));
            runs.sort_by_cached_key(|run| {
                Reverse(run.worth + self.best(&run.board, reach).map_or(0, |plan| plan.worth))
            });
            for (rank, run) in runs.iter().take(BEAM_WIDTH).enumerate() {
                self.each_word(&run.board, reach, |_, plan| {
                    let longer = run.then(&plan);
                    if longer.worth > best.worth {
                        best = longer.clone();
                    }
                    by_length[longer.commands.len()].push(longer);
                });
                if rank < SETUP_WIDTH && commands - used > COMMANDS_A_TURN {
                    let prepared =
                        run.board.rearrangements().into_iter().map(|command| run.then(&TurnPlan::EMPTY.and(command)));
                    by_length[used + 1].extend(prepared);
                }
            }
        }
        best.commands
    }
}
