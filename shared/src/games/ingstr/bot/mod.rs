//! How bots play ingStr: what each level sees, and when it agrees to stop.

mod effort;
mod hard;
mod odds;

use std::collections::HashMap;

use super::{
    COMMANDS_A_TURN, Command, Event, Field, View,
    solver::{Board, Score, Solver, TurnPlan, word_score},
};
use crate::{
    Seat,
    bots::{BotContext, Level},
    room::Table,
};

/// How often, in a hundred, `easy` notices a word that takes no, one or two rearrangements.
const EASY_NOTICES: [usize; COMMANDS_A_TURN] = [100, 60, 9];
const EASY_LONGEST_WORD: usize = 5;

/// A game from one seat.
struct Standing {
    board: Board,
    commands: usize,
    /// Of the players still in, in order of play from this seat.
    worths: Vec<Score>,
}

impl Standing {
    fn lead(&self) -> Score {
        self.worths[0] - self.worths[1..].iter().max().unwrap_or(&0)
    }

    /// With a whole turn to come.
    fn after(&self, mover: usize, line: &TurnPlan) -> Self {
        let mut worths = self.worths.clone();
        worths[mover] += line.worth;
        Self { board: line.after(&self.board), commands: COMMANDS_A_TURN, worths }
    }
}

/// Out of turn, a bot has something to decide once another player has said `end`.
pub(super) fn is_waited_for(view: &View, table: &Table, seat: Seat) -> bool {
    table.turn() == Some(seat) || (!view.ends.is_empty() && !view.ends.contains(&seat))
}

pub(super) fn plan(view: &View, table: &Table, seat: Seat, mind: &mut BotContext<'_>) -> Vec<Command> {
    let solver = Solver::new(mind.words).without(Event::missed_words(mind.history));
    let solver = if mind.level == Level::Hard { solver } else { solver.with_everyday_words() };
    let own_turn = view.turn.filter(|turn| turn.seat == seat);
    let mut seats: Vec<Seat> = table.still_in().collect();
    seats.sort_by_key(|&other| other < seat);
    let worth = |&seat: &Seat| view.inventories[seat].iter().map(|word| word_score(word.chars().count())).sum();
    let standing = Standing {
        board: solver.board(&Field::of_letters(&view.field)),
        commands: own_turn.map_or(COMMANDS_A_TURN, |turn| turn.commands_left),
        worths: seats.iter().map(worth).collect(),
    };
    let has_said_end = view.ends.contains(&seat);
    let others_have = seats[1..].iter().all(|other| view.ends.contains(other));
    let reach = if mind.level == Level::Easy { 2 } else { COMMANDS_A_TURN };
    let sees_a_word = solver.best(&standing.board, reach).is_some();

    // Being ahead when the others want to stop is a win; only `hard` takes it while it still sees a word.
    let cashes_in = others_have && standing.lead() > 0 && (mind.level == Level::Hard || own_turn.is_none());
    if !has_said_end && (cashes_in || (others_have || own_turn.is_none()) && !sees_a_word) {
        return vec![Command::End];
    } else if own_turn.is_none() {
        return Vec::new();
    }
    let line = match mind.level {
        Level::Easy => noticed_by_easy(&solver, &standing, mind),
        Level::Medium => solver.best(&standing.board, standing.commands),
        Level::Hard => Some(hard::choose(&solver, &standing, mind)),
    };
    let mut commands = line.unwrap_or(TurnPlan::EMPTY).commands().to_vec();
    let ends_early = commands.len() < standing.commands;
    if commands.is_empty() && !has_said_end && !sees_a_word {
        commands.push(Command::End);
    }
    commands.extend(ends_early.then_some(Command::EndTurn));
    commands
}

fn noticed_by_easy(solver: &Solver<'_>, standing: &Standing, mind: &mut BotContext<'_>) -> Option<TurnPlan> {
    // One draw for each word, however many ways lead to it.
    let (mut luck, mut noticed) = (HashMap::new(), Vec::new());
    solver.each_word(&standing.board, standing.commands, |word, line| {
        let rearrangements = line.commands().len() - 1;
        let is_plain = rearrangements == 0 || line.letters() <= EASY_LONGEST_WORD;
        if is_plain && *luck.entry(word).or_insert_with(|| (mind.below)(100)) < EASY_NOTICES[rearrangements] {
            noticed.push(line);
        }
    });
    noticed.into_iter().min_by_key(|line| (-line.worth, line.commands().len()))
}
