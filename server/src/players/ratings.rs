//! Glicko-2, with each game as a rating period of its own.

use shared::protocol::GameResult;
use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, glicko2},
};

use crate::store::StoredRating;

const TAU: f64 = 0.5;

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
