//! A set: as many games as seats, so that each seat has the first turn once. Scores are added up.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Phase, Snapshot};
use crate::{Seat, language::Language, t};

/// A room's place in its set. The `rematch` command leads to the next game, and after the last one to a new set.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct GameSet {
    /// Counted from 1.
    pub game: usize,
    pub games: usize,
    /// Each seat's score in the games before this one.
    pub totals: Vec<usize>,
}

impl GameSet {
    pub(crate) fn new(seat_count: usize) -> Self {
        Self { game: 1, games: seat_count, totals: vec![0; seat_count] }
    }

    pub fn is_last_game(&self) -> bool {
        self.game >= self.games
    }

    fn totals_with(&self, scores: &[usize]) -> Vec<usize> {
        self.totals.iter().enumerate().map(|(seat, total)| total + scores.get(seat).unwrap_or(&0)).collect()
    }

    /// What follows this game, if it ends with these scores.
    pub(crate) fn after(&self, scores: &[usize]) -> Self {
        if self.is_last_game() {
            Self::new(self.totals.len())
        } else {
            Self { game: self.game + 1, games: self.games, totals: self.totals_with(scores) }
        }
    }
}

impl Snapshot {
    /// Each seat's score in the set, this game included.
    pub fn set_totals(&self) -> Option<Vec<usize>> {
        let scores = self.state.as_ref().map(|view| view.scores()).unwrap_or_default();
        Some(self.setup.set.as_ref()?.totals_with(&scores))
    }

    /// The seats with the highest total, once the last game of a set is over.
    pub fn set_winners(&self) -> Option<Vec<Seat>> {
        if self.phase != Phase::Over || !self.setup.set.as_ref()?.is_last_game() {
            return None;
        }
        let totals = self.set_totals()?;
        let highest = totals.iter().max()?;
        Some((0..totals.len()).filter(|&seat| totals[seat] == *highest).collect())
    }

    /// Where the set stands, or who has won it, with everybody's total.
    pub fn set_status(&self, language: Language) -> Option<String> {
        let set = self.setup.set.as_ref()?;
        let totals = self.set_totals()?;
        let totals: Vec<String> =
            self.seats.iter().zip(totals).map(|(seat, total)| format!("{} {total}", seat.name)).collect();
        let totals = totals.join(", ");
        let Some(winners) = self.set_winners() else {
            return Some(t!(language, "set-standing", game = set.game, games = set.games, totals = totals));
        };
        let names: Vec<&str> = winners.iter().map(|&seat| self.name(seat)).collect();
        Some(t!(language, "set-result", count = names.len(), names = names.join(", "), totals = totals))
    }
}
