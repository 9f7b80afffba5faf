//! The daily puzzle. It follows from the day and the language alone, so every node, and a server that was set up
//! today, has every day's. Days count from 1970.

use rand_core::{Rng as _, SeedableRng};
use rand_pcg::Pcg32;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Deal, dealing::Shape, themes};
use crate::{ids::RoomId, spelling::LanguageTag};

/// From Monday. Saturday's is the hardest, and Sunday's is long and gentle.
const WEEK: [Shape; 7] = [
    Shape { words: 4, backwards: 0, shows_first: true },
    Shape { words: 5, backwards: 0, shows_first: true },
    Shape { words: 5, backwards: 1, shows_first: true },
    Shape { words: 6, backwards: 1, shows_first: false },
    Shape { words: 7, backwards: 2, shows_first: false },
    Shape { words: 8, backwards: 3, shows_first: false },
    Shape { words: 7, backwards: 1, shows_first: true },
];

/// The `daily` option of a room, which only the server sets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct DailyRoom {
    pub day: u32,
    /// Else it is practice, which counts for nothing.
    pub is_attempt: bool,
}

/// `GET /api/daily`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct DailyInfo {
    pub day: u32,
    /// The score of a clear with no hint and no miss.
    pub target: usize,
    pub theme: Option<String>,
}

/// `GET /api/daily/record`: how the caller and everybody else have done at one dictionary's puzzles.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct DailyRecord {
    pub today: u32,
    /// Days in a row with a cleared puzzle, in any language.
    pub streak: usize,
    pub best_streak: usize,
    /// How many players have scored 0, 1, 2 and so on today.
    pub scores: Vec<usize>,
    /// Newest first.
    pub days: Vec<PastPuzzle>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct PastPuzzle {
    #[serde(flatten)]
    pub puzzle: DailyInfo,
    /// The caller's attempt.
    pub room: Option<RoomId>,
    /// `None` unless it was cleared in time.
    pub score: Option<usize>,
}

impl DailyRecord {
    pub fn on(&self, day: u32) -> Option<&PastPuzzle> {
        self.days.iter().find(|past| past.puzzle.day == day)
    }
}

impl DailyInfo {
    pub fn of(day: u32, deal: &Deal) -> Self {
        Self { day, target: deal.text.chars().count(), theme: deal.theme.clone() }
    }
}

/// `None` for a language with no themes. They come round in order, so none returns until all have been.
pub fn themed(language: Option<&LanguageTag>, day: u32) -> Option<Deal> {
    let themes = themes::of(language);
    let theme = &themes[(day as usize).checked_rem(themes.len())?];
    draw(Some(theme.name), &theme.words, day)
}

/// From a list's everyday words, given as tiles. `None` if none has a length that suits.
pub fn unthemed(words: &[String], day: u32) -> Option<Deal> {
    draw(None, words, day)
}

fn draw(theme: Option<&str>, words: &[String], day: u32) -> Option<Deal> {
    // 1970 began on a Thursday.
    let shape = WEEK[(day as usize + 3) % WEEK.len()];
    let mut generator = Pcg32::seed_from_u64(day.into());
    Deal::of_shape(theme, words, shape, &mut |below| generator.next_u32() as usize % below)
}
