//! Glicko-2, with each game as a rating period of its own.

use std::time::Duration;

use shared::protocol::{GameResult, Rating};
use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, glicko2},
};

const TAU: f64 = 0.5;
/// A rating with a larger deviation is provisional.
pub(super) const RELIABLE_DEVIATION: f64 = 110.0;
const FIRST_DEVIATION: f64 = 350.0;
/// Each whole one without a game widens the deviation. A settled rating is provisional again after about a year.
pub(super) const RATING_PERIOD: Duration = Duration::from_hours(5 * 24);
/// From Glicko-2's own scale, which volatility is on, to that of ratings.
pub(super) const SCALE: f64 = 173.7178;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct StoredRating {
    pub rating: f64,
    pub deviation: f64,
    pub volatility: f64,
    pub games: u64,
}

impl Default for StoredRating {
    fn default() -> Self {
        Self { rating: 1500.0, deviation: FIRST_DEVIATION, volatility: 0.06, games: 0 }
    }
}

impl StoredRating {
    /// Step 6 of Glickman's paper, once for each period of absence.
    pub(super) fn after_absence(self, absence: Duration) -> Self {
        let periods = absence.div_duration_f64(RATING_PERIOD).floor();
        Self { deviation: self.deviation.hypot(SCALE * self.volatility * periods.sqrt()).min(FIRST_DEVIATION), ..self }
    }

    pub fn view(self) -> Rating {
        let Self { rating, deviation, games, .. } = self;
        Rating { rating, deviation, games, provisional: deviation > RELIABLE_DEVIATION }
    }
}

/// `result` is the first player's.
pub fn rate(players: [StoredRating; 2], result: GameResult) -> [StoredRating; 2] {
    let [first, second] = players.map(|StoredRating { rating, deviation, volatility, .. }| Glicko2Rating {
        rating,
        deviation,
        volatility,
    });
    let outcome = match result {
        GameResult::Won => Outcomes::WIN,
        GameResult::Lost => Outcomes::LOSS,
        GameResult::Tied => Outcomes::DRAW,
    };
    let (first, second) = glicko2(&first, &second, &outcome, &Glicko2Config { tau: TAU, ..Glicko2Config::new() });
    let stored = |Glicko2Rating { rating, deviation, volatility }, before: StoredRating| StoredRating {
        rating,
        deviation,
        volatility,
        games: before.games + 1,
    };
    [stored(first, players[0]), stored(second, players[1])]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_first_game_moves_two_newcomers_by_the_known_amounts() {
        let rounded = |result| rate(Default::default(), result).map(|one| (one.rating.round(), one.deviation.round()));
        assert_eq!(rounded(GameResult::Won), [(1662.0, 290.0), (1338.0, 290.0)]);
        assert_eq!(rounded(GameResult::Lost), [(1338.0, 290.0), (1662.0, 290.0)]);
        assert_eq!(rounded(GameResult::Tied), [(1500.0, 290.0); 2]);
    }
}
