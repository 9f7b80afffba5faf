//! Hints, and the review of a finished game.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Command, Event, Field, View, solver::Solver};
use crate::{
    Rev, Seat,
    bots::Vocabulary,
    games::{GameEvent, GameView},
    protocol::{self, Replay, RoomEvent, Snapshot},
};

/// Commands, and the words that they claim.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Play {
    pub commands: Vec<Command>,
    pub words: Vec<String>,
}

/// `GET /api/rooms/{room}/hint`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Hint {
    /// The position that it is for.
    pub rev: Rev,
    /// Empty if the commands that are left reach no word.
    pub best: Play,
}

/// `GET /api/rooms/{room}/review`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Review {
    pub turns: Vec<ReviewedTurn>,
    /// For a daily puzzle: the best run that the solver found, from the first turn's field.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub solution: Option<Play>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct ReviewedTurn {
    pub seat: Seat,
    /// As the turn began.
    pub field: Vec<String>,
    /// Cuts, joins, flips and claims; not misses, nor what was undone.
    pub played: Play,
    pub best: Play,
}

impl Play {
    /// Every `identify` among `commands` is taken to succeed.
    pub fn on(field: &[String], commands: &[Command]) -> Self {
        let mut field = Field::of_letters(field);
        let words = commands.iter().filter_map(|&command| field.follow(command).ok()?).map(String::from_iter).collect();
        Self { commands: commands.to_vec(), words }
    }

    fn best(solver: &Solver<'_>, field: &[String], commands: usize) -> Self {
        let best = solver.best(&solver.board(&Field::of_letters(field)), commands);
        best.map_or_else(Self::default, |plan| Self::on(field, plan.commands()))
    }
}

impl Hint {
    /// `None` unless a game of ingStr is under way.
    pub fn of(room: &Snapshot, words: &Vocabulary) -> Option<Self> {
        let view = ingstr_view(room.state.as_ref())?;
        let solver = Solver::new(words).without(Event::missed_words(&room.history));
        Some(Self { rev: room.rev, best: Play::best(&solver, &view.field, view.turn?.commands_left) })
    }
}

impl Review {
    pub fn of(game: &Replay, words: &Vocabulary) -> Self {
        let events = || game.updates.iter().flat_map(|update| &update.events);
        let solver = Solver::new(words).without(Event::missed_words(events()));
        let mut turns = Vec::new();
        let mut commands = Vec::new();
        let mut opening = ingstr_view(game.start.state.as_ref());
        for update in &game.updates {
            for event in &update.events {
                match event {
                    protocol::Event::Game(GameEvent::Ingstr(event)) => record_command(event, &mut commands),
                    protocol::Event::Room(RoomEvent::TurnGranted { .. } | RoomEvent::GameOver(_)) => {
                        let played: Vec<Command> = commands.drain(..).flatten().collect();
                        if let Some(View { field, turn: Some(turn), .. }) = opening {
                            let played = Play::on(field, &played);
                            let best = Play::best(&solver, field, turn.commands_left);
                            turns.push(ReviewedTurn { seat: turn.seat, field: field.clone(), played, best });
                        }
                        opening = ingstr_view(update.state.as_ref());
                    }
                    _ => {}
                }
            }
        }
        // A game that ends as a turn opens leaves one with nothing in it, which counts only if a word was there.
        turns.pop_if(|turn| turn.played.commands.is_empty() && turn.best.commands.is_empty());
        Self { turns, solution: None }
    }
}

/// A miss is kept as `None`, since it can be undone too.
fn record_command(event: &Event, commands: &mut Vec<Option<Command>>) {
    match *event {
        Event::Rearranged { command, .. } => commands.push(Some(command)),
        Event::WordClaimed { string, .. } => commands.push(Some(Command::Identify { string })),
        Event::WordMissed { .. } => commands.push(None),
        Event::CommandUndone { .. } => {
            commands.pop();
        }
        _ => {}
    }
}

fn ingstr_view(state: Option<&GameView>) -> Option<&View> {
    if let Some(GameView::Ingstr(view)) = state { Some(view) } else { None }
}
