//! A room's choices for ingStr, and the deal.

use std::ops::RangeInclusive;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::MoveError;
use crate::{
    engine::{Lexicon, Setup},
    letters,
    refusal::{Refusal, RoomError, check_range},
    spelling,
    spelling::Spelling,
    unicode,
};

#[rustfmt::skip]
const ENGLISH_WEIGHTS: [(char, usize); 26] = [
    ('e', 1202), ('t', 910), ('a', 812), ('o', 768), ('i', 731), ('n', 695), ('s', 628), ('r', 602), ('h', 592),
    ('d', 432), ('l', 398), ('u', 288), ('c', 271), ('m', 261), ('f', 230), ('y', 211), ('w', 209), ('g', 203),
    ('p', 182), ('b', 149), ('v', 111), ('k', 69), ('x', 17), ('q', 11), ('j', 10), ('z', 8),
];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "IngstrOptions")]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    /// How many letters are dealt.
    pub letters: usize,
    /// Strings to open with instead of a deal.
    pub field: Option<Vec<String>>,
    /// The opening turn has one command fewer, which evens out the first player's advantage.
    pub fair_start: bool,
    /// The game ends when every player has had this many turns.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub turns: Option<usize>,
    /// Only in stored rooms: the daily puzzle was once a game of ingStr.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub daily: Option<Daily>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Daily {
    /// Counted from 1970, in UTC.
    pub day: u32,
    /// The letters that the solver claims.
    pub target: usize,
}

/// A stored format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deal {
    pub field: Vec<String>,
    /// The words that the field was made of, if any, the outermost first. Clients are told them only when the game is over.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub planted: Vec<String>,
}

impl Default for Options {
    fn default() -> Self {
        Self { letters: 30, field: None, fair_start: false, turns: None, daily: None }
    }
}

impl Options {
    pub const DEALT_LETTERS: RangeInclusive<usize> = 15..=60;
    pub const GIVEN_LETTERS: RangeInclusive<usize> = 3..=60;
    pub const TURNS: RangeInclusive<usize> = 1..=100;

    /// How many letters a balanced game has, unless its room says otherwise.
    pub fn balanced_letters(seat_count: usize) -> usize {
        15 * seat_count.max(2)
    }

    /// Whether hints and undo are allowed: nobody else is playing, and it is neither the daily puzzle nor a sprint.
    pub fn is_practice(setup: &Setup<Self>) -> bool {
        setup.humans() == 1 && setup.event.is_none() && setup.game.daily.is_none()
    }

    pub(super) fn checked(mut self) -> Result<Self, Refusal> {
        if self.daily.is_some() {
            return Err(RoomError::BadOption { detail: "`daily` is the server's to fill in".to_owned() }.into());
        }
        if let Some(turns) = self.turns {
            check_range("turns", turns, Self::TURNS)?;
        }
        check_range("letters", self.letters, Self::DEALT_LETTERS)?;
        if let Some(field) = &mut self.field {
            for string in field.iter_mut() {
                *string =
                    unicode::nfc(string).chars().map(spelling::without_final_form).map(letters::capital).collect();
            }
            let count: usize = field.iter().map(|string| string.chars().count()).sum();
            let is_letter_or_mark = |c: char| c.is_alphabetic() || letters::is_mark(c);
            let all_letters = field.iter().all(|string| !string.is_empty() && string.chars().all(is_letter_or_mark));
            if !all_letters || !Self::GIVEN_LETTERS.contains(&count) {
                let (least, most) = Self::GIVEN_LETTERS.into_inner();
                return Err(MoveError::BadField { least, most }.into());
            }
        }
        Ok(self)
    }

    pub(super) fn deal(&self, lexicon: Option<&dyn Lexicon>, rng: &mut dyn FnMut(usize) -> usize) -> Deal {
        if let Some(field) = &self.field {
            return Deal { field: field.clone(), planted: Vec::new() };
        }
        let own = lexicon.and_then(Lexicon::letter_weights).unwrap_or_default();
        let own: Vec<_> = own.iter().copied().filter(|&(letter, _)| letters::is_base_letter(letter)).collect();
        let weights = if own.is_empty() { &ENGLISH_WEIGHTS[..] } else { &own };
        let mut total = 0;
        let mut running_totals = Vec::new();
        for (_, weight) in weights {
            total += weight;
            running_totals.push(total);
        }
        let spelling = lexicon.map_or_else(Spelling::default, Lexicon::spelling);
        let draw = |_| {
            let roll = rng(total);
            spelling.capital(weights[running_totals.partition_point(|&total| total <= roll)].0)
        };
        Deal { field: vec![(0..self.letters).map(draw).collect()], planted: Vec::new() }
    }
}
