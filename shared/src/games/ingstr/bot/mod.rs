//! How bots play ingStr: what each level sees, and when it agrees to stop.

mod expectimax;
mod hard;
mod search_budget;

use std::collections::HashMap;

use super::{
    COMMANDS_A_TURN, Command, Event, Field, Ingstr, View,
    solver::{Board, Score, Solver, TurnPlan, word_score},
};
use crate::{
    Seat,
    engine::{self, BotContext, Bots, Level, Rules, Table},
};

/// How often, in percent, `easy` notices a word that takes no, one or two rearrangements.
const EASY_NOTICE_PERCENT: [usize; COMMANDS_A_TURN] = [100, 60, 9];
const EASY_LONGEST_WORD: usize = 5;

/// A game from one seat's point of view.
struct Position {
    board: Board,
    commands: usize,
    /// Of the players still in, in order of play from this seat.
    scores: Vec<Score>,
}

impl Position {
    fn lead(&self) -> Score {
        self.scores[0] - self.scores[1..].iter().max().unwrap_or(&0)
    }

    /// With a whole turn to come.
    fn after(&self, mover: usize, plan: &TurnPlan) -> Self {
        let mut scores = self.scores.clone();
        scores[mover] += plan.worth;
        Self { board: plan.after(&self.board), commands: COMMANDS_A_TURN, scores }
    }
}

pub(super) struct Bot;

impl Bots<Ingstr> for Bot {
    /// Out of turn, a bot has something to decide once another player has said `end`.
    fn waits_for(&self, game: &Ingstr, table: &Table<Event>, seat: Seat) -> bool {
        let ends = game.view(table).ends;
        table.turn() == Some(seat) || (!ends.is_empty() && !ends.contains(&seat))
    }

    fn plan(
        &self,
        game: &Ingstr,
        table: &Table<Event>,
        seat: Seat,
        context: &mut BotContext<'_, Ingstr>,
    ) -> Vec<engine::Command<Command>> {
        plan(&game.view(table), table, seat, context).into_iter().map(engine::Command::Game).collect()
    }
}

fn plan(view: &View, table: &Table<Event>, seat: Seat, context: &mut BotContext<'_, Ingstr>) -> Vec<Command> {
    let solver = Solver::new(context.words).without(Event::missed_words(context.history.iter().copied()));
    let solver = if context.level == Level::Hard { solver } else { solver.with_everyday_words() };
    let own_turn = view.turn.filter(|turn| turn.seat == seat);
    let mut seats: Vec<Seat> = table.still_in().collect();
    seats.sort_by_key(|&other| other < seat);
    let score = |&seat: &Seat| view.inventories[seat].iter().map(|word| word_score(word.chars().count())).sum();
    let position = Position {
        board: solver.board(&Field::of_letters(&view.field)),
        commands: own_turn.map_or(COMMANDS_A_TURN, |turn| turn.commands_left),
        scores: seats.iter().map(score).collect(),
    };
    let has_said_end = view.ends.contains(&seat);
    let others_said_end = seats[1..].iter().all(|other| view.ends.contains(other));
    let lookahead = if context.level == Level::Easy { 2 } else { COMMANDS_A_TURN };
    let sees_a_word = solver.best(&position.board, lookahead).is_some();

    // Being ahead when the others want to stop is a win; only `hard` takes it while it still sees a word.
    let wins_by_agreeing =
        others_said_end && position.lead() > 0 && (context.level == Level::Hard || own_turn.is_none());
    if !has_said_end && (wins_by_agreeing || (others_said_end || own_turn.is_none()) && !sees_a_word) {
        return vec![Command::End];
    } else if own_turn.is_none() {
        return Vec::new();
    }
    let plan = match context.level {
        Level::Easy => noticed_by_easy(&solver, &position, context),
        Level::Medium => solver.best(&position.board, position.commands),
        Level::Hard => Some(hard::choose(&solver, &position, context)),
    };
    let mut commands = plan.unwrap_or(TurnPlan::EMPTY).commands().to_vec();
    let ends_early = commands.len() < position.commands;
    if commands.is_empty() && !has_said_end && !sees_a_word {
        commands.push(Command::End);
    }
    if ends_early {
        commands.push(Command::EndTurn);
    }
    commands
}

fn noticed_by_easy(solver: &Solver<'_>, position: &Position, context: &mut BotContext<'_, Ingstr>) -> Option<TurnPlan> {
    // One roll for each word, however many ways lead to it.
    let mut rolls = HashMap::new();
    let mut noticed = Vec::new();
    solver.each_word(&position.board, position.commands, |word, plan| {
        let rearrangements = plan.commands().len() - 1;
        let is_short_or_ready = rearrangements == 0 || plan.letters() <= EASY_LONGEST_WORD;
        if is_short_or_ready
            && *rolls.entry(word).or_insert_with(|| (context.below)(100)) < EASY_NOTICE_PERCENT[rearrangements]
        {
            noticed.push(plan);
        }
    });
    noticed.into_iter().min_by_key(|plan| (-plan.worth, plan.commands().len()))
}
