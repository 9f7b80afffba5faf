//! The daily puzzle: one planted deal, three turns alone, against the best total that the solver finds in everyday words.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{COMMANDS_A_TURN, Field, Options, analysis::Play, balanced::Planter, scoring::score, solver::Solver};
use crate::{
    engine::{Lexicon, Referee, Setup, Vocabulary},
    ids::RoomId,
};

pub const TURNS: usize = 3;
/// A deal is drawn again, this many times at most, until its first turn can give an everyday word of this length.
const MAX_DEALS: usize = 30;
const MIN_FIRST_WORD: usize = 5;

/// `GET /api/daily`, and the `daily` option of the puzzle's rooms.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Daily {
    /// Counted from 1970, in UTC.
    pub day: u32,
    /// The letters that the solver claims.
    pub target: usize,
}

/// `GET /api/daily/record`: how the caller and everybody else have done at one dictionary's puzzles.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct DailyRecord {
    pub today: u32,
    /// Days in a row with a finished attempt, in any language.
    pub streak: usize,
    pub best_streak: usize,
    /// How many players have scored 0, 1, 2 and so on today.
    pub scores: Vec<usize>,
    /// The latest days that had a puzzle, newest first.
    pub days: Vec<PastPuzzle>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct PastPuzzle {
    #[serde(flatten)]
    pub puzzle: Daily,
    /// The caller's attempt.
    pub room: Option<RoomId>,
    /// `None` unless it was finished in time.
    pub score: Option<usize>,
}

impl DailyRecord {
    pub fn on(&self, day: u32) -> Option<&PastPuzzle> {
        self.days.iter().find(|past| past.puzzle.day == day)
    }
}

/// A stored format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    pub field: Vec<String>,
    pub solution: Play,
}

impl Puzzle {
    pub fn draw(lexicon: &dyn Lexicon, words: &Vocabulary, rng: &mut dyn FnMut(usize) -> usize) -> Self {
        let solver = Solver::new(words).with_everyday_words();
        let planter = Planter::new(words);
        let options = Options::default();
        let board = |field: &[String]| solver.board(&Field::of_letters(field));
        let is_fair = |field: &[String]| {
            solver.best(&board(field), COMMANDS_A_TURN).is_some_and(|plan| plan.letters() >= MIN_FIRST_WORD)
        };
        let mut deal = || match planter.plant(options.letters, rng) {
            Some(deal) => deal.field,
            None => options.deal(Some(lexicon), rng).field,
        };
        let field = (0..MAX_DEALS).map(|_| deal()).find(|field| is_fair(field)).unwrap_or_else(deal);
        Self { solution: Play::on(&field, &solver.best_run(&board(&field), TURNS * COMMANDS_A_TURN)), field }
    }

    pub fn of_day(&self, day: u32) -> Daily {
        Daily { day, target: score(&self.solution.words) }
    }

    /// With the default dictionary.
    pub fn room(&self, day: u32) -> Setup<Options> {
        self.setup(Some(self.of_day(day)))
    }

    /// The same, with hints and undo.
    pub fn practice_room(&self) -> Setup<Options> {
        self.setup(None)
    }

    fn setup(&self, daily: Option<Daily>) -> Setup<Options> {
        let options = Options { field: Some(self.field.clone()), turns: Some(TURNS), daily, ..Options::default() };
        Setup::solo(options, Some(Referee::DEFAULT_ID.into()))
    }
}
