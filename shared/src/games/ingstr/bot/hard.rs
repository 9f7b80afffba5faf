//! The `hard` bot. It plays a proved win if it finds one, and a small endgame exactly. Otherwise it tries thousands
//! of turns, spoiling ones included, and plays each out between players who take the most letters that they can.

use std::collections::HashSet;

use super::{Standing, lead};
use crate::{
    bots::Mind,
    games::ingstr::{
        COMMANDS_A_TURN,
        solver::{Board, Duel, Line, Solver, Worth, in_letters},
    },
};

/// The node budget of each of the two searches. Solving a field costs the square of its letters, plus [`OVERHEAD`].
const BUDGET: usize = 9_000_000;
const OVERHEAD: usize = 120;
/// This much of each budget is spent however late it is, so that a busy server's bots still play well.
const ASSURED: usize = BUDGET / 8;
/// With this few letters the best result is played for, even if it is a loss.
const SMALL_ENDGAME: usize = 10;
const MOST_CANDIDATES: usize = 2400;
/// A win counts for this many letters of margin.
const WIN: i64 = 40;

struct Effort<'a> {
    spent: usize,
    must_hurry: &'a dyn Fn() -> bool,
}

impl Effort<'_> {
    fn spend_on(&mut self, board: &Board) -> bool {
        self.spent += board.letter_count().pow(2) + OVERHEAD;
        self.remains()
    }

    fn remains(&self) -> bool {
        self.spent < ASSURED || (self.spent < BUDGET && !(self.must_hurry)())
    }
}

struct Candidate {
    line: Line,
    leaves: Board,
    playouts: i64,
    /// Over all the playouts.
    points: i64,
}

pub(super) fn choose(solver: &Solver<'_>, standing: &Standing, mind: &mut Mind<'_>) -> Line {
    let effort = || Effort { spent: 0, must_hurry: mind.must_hurry };
    let (for_proof, for_playouts) = (effort(), effort());
    exact(solver, standing, for_proof).unwrap_or_else(|| speculative(solver, standing, for_playouts, mind))
}

fn exact(solver: &Solver<'_>, standing: &Standing, mut effort: Effort<'_>) -> Option<Line> {
    if standing.worths.len() != 2 {
        return None;
    }
    let is_small = standing.board.letter_count() <= SMALL_ENDGAME;
    let mut may_go_on = |board: &Board| effort.spend_on(board);
    let mut duel = Duel::new(solver, &mut may_go_on);
    let winning = duel.choose(&standing.board, standing.commands, -standing.lead()).0;
    winning.or_else(|| is_small.then(|| duel.choose(&standing.board, standing.commands, Worth::MIN / 4).0)?)
}

/// Successive halving: every round plays the remaining candidates out more often, and drops the worse of them.
fn speculative(solver: &Solver<'_>, standing: &Standing, mut effort: Effort<'_>, mind: &mut Mind<'_>) -> Line {
    let mut candidates = candidates(solver, standing, mind);
    let mut playouts = 1;
    while candidates.len() > 1 && effort.remains() {
        // The first round may have only part of the budget, since one lucky playout proves little.
        let until = if playouts == 1 { BUDGET / 2 } else { BUDGET };
        for candidate in &mut candidates {
            while candidate.playouts < playouts && effort.remains() && effort.spent < until {
                candidate.points += play_out(solver, standing, candidate, &mut effort, mind);
                candidate.playouts += 1;
            }
        }
        candidates.retain(|candidate| candidate.playouts > 0);
        // The sort is stable, so among equals the plainest turn stays first.
        candidates.sort_by_key(|candidate| -candidate.points * 1000 / (candidate.playouts + 1));
        candidates.truncate(candidates.len().div_ceil(6));
        playouts *= 3;
    }
    candidates.first().map_or(Line::EMPTY, |candidate| candidate.line)
}

/// Every turn that scores and the pass; then, at random, those with their spare commands spent on the field.
fn candidates(solver: &Solver<'_>, standing: &Standing, mind: &mut Mind<'_>) -> Vec<Candidate> {
    let mut plain = vec![Line::EMPTY];
    solver.each_line(&standing.board, standing.commands, &mut |line| plain.push(line));
    plain.sort_by_key(|line| (-line.worth, line.commands().len()));
    let open: Vec<Line> = plain.iter().copied().filter(|line| line.commands().len() < standing.commands).collect();
    let varied = (0..2 * MOST_CANDIDATES).map(|_| {
        // The lesser of two draws leans towards the longer words.
        let mut line = open[(mind.below)(open.len()).min((mind.below)(open.len()))];
        loop {
            let choices = line.after(&standing.board).rearrangements();
            if let Some(&command) = choices.get((mind.below)(choices.len().max(1))) {
                line = line.and(command);
            }
            if choices.is_empty() || line.commands().len() == standing.commands || mind.happens(40) {
                return line;
            }
        }
    });
    let mut seen = HashSet::new();
    let all = plain.into_iter().chain(varied).map(|line| Candidate {
        line,
        leaves: line.after(&standing.board),
        playouts: 0,
        points: 0,
    });
    all.filter(|candidate| seen.insert((candidate.line.worth, candidate.leaves.sorted())))
        .take(MOST_CANDIDATES)
        .collect()
}

fn play_out(
    solver: &Solver<'_>,
    standing: &Standing,
    candidate: &Candidate,
    effort: &mut Effort<'_>,
    mind: &mut Mind<'_>,
) -> i64 {
    let (mut worths, mut board) = (standing.worths.clone(), candidate.leaves.clone());
    worths[0] += candidate.line.worth;
    for mover in (0..worths.len()).cycle().skip(1) {
        effort.spend_on(&board);
        let Some(line) = solver.greedy(&board, COMMANDS_A_TURN, mind.below) else { break };
        worths[mover] += line.worth;
        board = line.after(&board);
    }
    let lead = lead(&worths);
    WIN * lead.signum() + in_letters(lead)
}
