//! Hints, and the review of a finished game.

use std::collections::HashSet;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{COMMANDS_A_TURN, Command, Event, Field, Ingstr, Options, Turn, View, scoring::score, solver::Solver};
use crate::{
    Rev, Seat, engine,
    engine::{OwnWords, RoomEvent, Scene, Setup, Step, Vocabulary, tiles},
    spelling,
};

/// Commands, and the words that they claim.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Play {
    pub commands: Vec<Command>,
    pub words: Vec<String>,
}

/// `GET /api/rooms/{room}/hint`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Hint {
    /// The position that it is for.
    pub rev: Rev,
    /// The best with everyday words, or with any if there is none. Empty if the commands that are left reach no word.
    pub best: Play,
    /// With a rarer word, if that claims more letters.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rarer: Option<Play>,
}

/// `GET /api/rooms/{room}/review`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Review {
    pub turns: Vec<ReviewedTurn>,
    /// For a stored daily puzzle: the best run of everyday words that the solver found, from the first turn's field.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub solution: Option<Play>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct ReviewedTurn {
    pub seat: Seat,
    /// As the turn began.
    pub field: Vec<String>,
    /// Cuts, joins, flips and claims; not misses, nor what was undone.
    pub played: Play,
    /// The best with everyday words. A player who knows rarer ones can beat it.
    pub best: Play,
    /// With a rarer word, if that claims more letters than `played` and `best`. A review gives each such word once.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rarer: Option<Play>,
    /// What the dictionary refused in this turn.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub misses: Vec<String>,
    /// The turn had one command fewer.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub fair_start: bool,
}

impl ReviewedTurn {
    /// A practice room of this one turn, with the dictionary and the own words of the game that was reviewed.
    pub fn retry(&self, reviewed: &Setup<Options>) -> Setup<Options> {
        let options = Options {
            field: Some(self.field.clone()),
            fair_start: self.fair_start,
            turns: Some(1),
            ..Options::default()
        };
        let field = self.field.concat();
        let is_on_field =
            |word: String| word.chars().all(|tile| word.matches(tile).count() <= field.matches(tile).count());
        // Of a long list, only what can be claimed here is stored again.
        let keep =
            |own: &OwnWords| own.filtered(|entry| tiles(&entry.word, reviewed.spelling()).is_ok_and(is_on_field));
        Setup {
            language: reviewed.language.clone(),
            own_words: reviewed.own_words.as_ref().map(keep),
            ..Setup::solo(options, reviewed.dictionary.clone())
        }
    }

    fn new(solver: &Solver<'_>, field: &[String], turn: Turn, moves: &[Move]) -> Self {
        let mut commands = Vec::new();
        let mut misses = Vec::new();
        for made in moves {
            match made {
                Move::Played(command) => commands.push(*command),
                Move::Missed(word) => misses.push(word.clone()),
            }
        }
        let played = Play::on(field, &commands);
        let (best, rarer) = Play::everyday_and_rarer(solver, field, turn.commands_left);
        Self {
            seat: turn.seat,
            field: field.to_vec(),
            rarer: rarer.filter(|rarer| rarer.letters() > played.letters()),
            played,
            best,
            misses,
            fair_start: turn.commands_left < COMMANDS_A_TURN,
        }
    }
}

/// What Undo takes back.
enum Move {
    Played(Command),
    Missed(String),
}

impl Play {
    /// Every `identify` among `commands` is taken to succeed.
    pub fn on(field: &[String], commands: &[Command]) -> Self {
        let mut field = Field::of_letters(field);
        let words = commands.iter().filter_map(|&command| field.follow(command).ok()?);
        let words = words.map(|letters| spelling::with_final_form(String::from_iter(letters))).collect();
        Self { commands: commands.to_vec(), words }
    }

    pub fn letters(&self) -> usize {
        score(&self.words)
    }

    /// The best with everyday words, and the best of all if that claims more letters.
    fn everyday_and_rarer(solver: &Solver<'_>, field: &[String], commands: usize) -> (Self, Option<Self>) {
        let everyday = Self::best(&solver.clone().with_everyday_words(), field, commands);
        let any = Self::best(solver, field, commands);
        let rarer = (any.letters() > everyday.letters()).then_some(any);
        (everyday, rarer)
    }

    fn best(solver: &Solver<'_>, field: &[String], commands: usize) -> Self {
        let best = solver.best(&solver.board(&Field::of_letters(field)), commands);
        best.map_or_else(Self::default, |plan| Self::on(field, plan.commands()))
    }
}

impl Hint {
    /// `None` once the game is over.
    pub fn of(scene: &Scene<'_, Ingstr>, rev: Rev, words: &Vocabulary) -> Option<Self> {
        let view = scene.view;
        let solver = Solver::new(words).without(Event::missed_words(scene.history.iter().copied()));
        let (best, rarer) = match Play::everyday_and_rarer(&solver, &view.field, view.turn?.commands_left) {
            (everyday, Some(rarer)) if everyday.words.is_empty() => (rarer, None),
            both => both,
        };
        Some(Self { rev, best, rarer })
    }
}

impl Review {
    pub fn of(steps: &[Step<'_, Ingstr>], words: &Vocabulary) -> Self {
        let own_events = steps.iter().flat_map(|step| &step.events).filter_map(|event| match event {
            engine::Event::Game(event) => Some(*event),
            _ => None,
        });
        let solver = Solver::new(words).without(Event::missed_words(own_events));
        let mut turns = Vec::new();
        let mut moves = Vec::new();
        let mut opening = steps.first().and_then(|step| step.view);
        for step in steps {
            for event in &step.events {
                match event {
                    engine::Event::Game(event) => record_move(event, &mut moves),
                    engine::Event::Room(RoomEvent::TurnGranted { .. } | RoomEvent::GameOver(_)) => {
                        if let Some(View { field, turn: Some(turn), .. }) = opening {
                            turns.push(ReviewedTurn::new(&solver, field, *turn, &moves));
                        }
                        moves.clear();
                        opening = step.view;
                    }
                    _ => {}
                }
            }
        }
        // A game that ends as a turn opens leaves one with nothing in it, which counts only if a word was there.
        turns.pop_if(|turn| turn.played.commands.is_empty() && turn.misses.is_empty() && turn.best.words.is_empty());
        let mut shown = HashSet::new();
        for turn in &mut turns {
            turn.rarer.take_if(|rarer| !shown.insert(rarer.words.clone()));
        }
        Self { turns, solution: None }
    }
}

fn record_move(event: &Event, moves: &mut Vec<Move>) {
    match event {
        Event::Rearranged { command, .. } => moves.push(Move::Played(*command)),
        Event::WordClaimed { string, .. } => moves.push(Move::Played(Command::Identify { string: *string })),
        Event::WordMissed { word, .. } => moves.push(Move::Missed(word.clone())),
        Event::CommandUndone { .. } => {
            moves.pop();
        }
        _ => {}
    }
}
