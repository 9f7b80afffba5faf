//! A set: as many games as seats, so that each seat has the first turn once. Scores are added up.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{RawOptions, Rules, SeatView, Setup, name_of};
use crate::{Seat, language::Language, refusal::Refusal, t};

/// A game that takes [`DealKind::Balanced`](super::DealKind), with which three or more seats play a set.
pub trait BalancedDeals<G: Rules> {
    /// Sets the options that go with such a deal, but for those that were `asked` for.
    fn balance(&self, setup: &mut Setup<G::Options>, asked: &RawOptions) -> Result<(), Refusal>;

    /// The room had `seats_before` seats when it was last balanced.
    fn rebalance(&self, setup: &mut Setup<G::Options>, seats_before: usize);

    /// By seat.
    fn scores(&self, view: &G::View) -> Vec<usize>;
}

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
    fn new(seat_count: usize) -> Self {
        Self { game: 1, games: seat_count, totals: vec![0; seat_count] }
    }

    /// `None` where there are too few seats to need one.
    pub(crate) fn for_seats(seat_count: usize) -> Option<Self> {
        (seat_count > 2).then(|| Self::new(seat_count))
    }

    pub fn is_last_game(&self) -> bool {
        self.game >= self.games
    }

    /// Each seat's score in the set, given those of this game.
    pub fn totals_with(&self, scores: &[usize]) -> Vec<usize> {
        self.totals.iter().enumerate().map(|(seat, total)| total + scores.get(seat).unwrap_or(&0)).collect()
    }

    /// The seats with the highest total, once the set's last game is over.
    fn winners(&self, scores: &[usize], is_game_over: bool) -> Option<Vec<Seat>> {
        if !is_game_over || !self.is_last_game() {
            return None;
        }
        let totals = self.totals_with(scores);
        let highest = totals.iter().max()?;
        Some((0..totals.len()).filter(|&seat| totals[seat] == *highest).collect())
    }

    /// Where the set stands, or who has won it, with everybody's total.
    pub fn status(&self, scores: &[usize], is_game_over: bool, seats: &[SeatView], language: Language) -> String {
        let totals = seats.iter().zip(self.totals_with(scores)).map(|(seat, total)| format!("{} {total}", seat.name));
        let totals = totals.collect::<Vec<_>>().join(", ");
        let Some(winners) = self.winners(scores, is_game_over) else {
            return t!(language, "set-standing", game = self.game, games = self.games, totals = totals);
        };
        let names: Vec<&str> = winners.iter().map(|&seat| name_of(seats, seat)).collect();
        t!(language, "set-result", count = names.len(), names = names.join(", "), totals = totals)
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
