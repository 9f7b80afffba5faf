//! Ratings, their history and the leaderboard.

use std::time::{Duration, SystemTime};

use sea_query::{Expr, ExprTrait, Order};
use shared::{
    games::GameKind,
    protocol::{PlayerId, Rating, RoomId},
};

use super::{
    Result, Store, Write,
    query::{insert, is, select, update, val},
    row::{Parsed, from_millis},
};

/// A rating with a larger deviation is provisional.
const RELIABLE_DEVIATION: f64 = 110.0;
const FIRST_DEVIATION: f64 = 350.0;
/// Each whole one without a game widens the deviation. A settled rating is provisional again after about a year.
const RATING_PERIOD: Duration = Duration::from_hours(5 * 24);
/// From Glicko-2's own scale, which volatility is on, to that of ratings.
const SCALE: f64 = 173.7178;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct StoredRating {
    pub rating: f64,
    pub deviation: f64,
    pub volatility: f64,
    pub games: u64,
}

pub struct RatingUpdate {
    pub player: PlayerId,
    pub before: StoredRating,
    pub after: StoredRating,
}

impl Default for StoredRating {
    fn default() -> Self {
        Self { rating: 1500.0, deviation: FIRST_DEVIATION, volatility: 0.06, games: 0 }
    }
}

/// Rating, deviation, volatility, games, and when it was stored.
type RatingRow = (f64, f64, f64, i64, i64);
const RATING_COLUMNS: [&str; 5] = ["rating", "deviation", "volatility", "games", "rated_at"];

impl StoredRating {
    /// As it stands now: step 6 of Glickman's paper, once for each period of absence.
    fn of_row((rating, deviation, volatility, games, rated_at): RatingRow) -> Self {
        let periods = from_millis(rated_at).elapsed().unwrap_or_default().div_duration_f64(RATING_PERIOD).floor();
        let deviation = deviation.hypot(SCALE * volatility * periods.sqrt()).min(FIRST_DEVIATION);
        Self { rating, deviation, volatility, games: games.cast_unsigned() }
    }

    pub fn view(self) -> Rating {
        view(self.rating, self.deviation, self.games.cast_signed())
    }
}

fn view(rating: f64, deviation: f64, games: i64) -> Rating {
    Rating { rating, deviation, games: games.cast_unsigned(), provisional: deviation > RELIABLE_DEVIATION }
}

/// What [`StoredRating::of_row`] would find, in SQL.
fn is_provisional() -> Expr {
    let squared = |column| Expr::col(column).mul(Expr::col(column));
    let periods = val(SystemTime::now()).sub(Expr::col("rated_at")).div(val(RATING_PERIOD.as_millis() as u64));
    let growth = squared("volatility").mul(val(SCALE * SCALE)).mul(periods);
    squared("deviation").add(growth).gt(val(RELIABLE_DEVIATION * RELIABLE_DEVIATION))
}

/// Fails the write if the rating is no longer `before`.
pub(super) fn apply(write: &mut Write, room: RoomId, game: GameKind, change: &RatingUpdate) {
    let &RatingUpdate { player, before, after } = change;
    let row = [
        ("player", val(player)),
        ("game", val(game)),
        ("rating", val(after.rating)),
        ("deviation", val(after.deviation)),
        ("volatility", val(after.volatility)),
        ("games", val(after.games)),
        ("rated_at", val(SystemTime::now())),
    ];
    if before.games == 0 {
        write.add(&insert("ratings", row));
    } else {
        write.require(&update(
            "ratings",
            row,
            is("player", player).and(is("game", game)).and(is("games", before.games)),
        ));
    }
    write.add(&insert(
        "rating_changes",
        [
            ("player", val(player)),
            ("game", val(game)),
            ("games", val(after.games)),
            ("room", val(room)),
            ("is_public", select("seats", ["is_public"], is("room", room)).limit(1).take().into()),
            ("rating", val(after.rating)),
            ("deviation", val(after.deviation)),
            // Between the rounded ratings, which are what players see.
            ("change", val((after.rating.round() - before.rating.round()) as i64)),
        ],
    ));
}

impl Store {
    pub async fn rating(&self, player: PlayerId, game: GameKind) -> Result<StoredRating> {
        let query = select("ratings", RATING_COLUMNS, is("player", player).and(is("game", game)));
        Ok(self.fetch_optional(&query).await?.map_or_else(StoredRating::default, StoredRating::of_row))
    }

    /// Whether any game that the rating rests on was private.
    pub async fn has_private_rated_game(&self, player: PlayerId, game: GameKind) -> Result<bool> {
        let is_private = is("player", player).and(is("game", game)).and(is("is_public", false));
        Ok(self.fetch_optional::<(i64,)>(select("rating_changes", ["games"], is_private).limit(1)).await?.is_some())
    }

    /// The latest ratings, oldest first.
    pub async fn rating_history(&self, player: PlayerId, game: GameKind, limit: u64) -> Result<Vec<i64>> {
        let mut query = select("rating_changes", ["rating"], is("player", player).and(is("game", game)));
        let rows: Vec<(f64,)> = self.fetch_all(query.order_by("games", Order::Desc).limit(limit)).await?;
        Ok(rows.into_iter().rev().map(|(rating,)| rating.round() as i64).collect())
    }

    /// The player's rating as the room left it, and by how much it changed.
    pub async fn rating_change(&self, room: RoomId, player: PlayerId) -> Result<Option<(Rating, i64)>> {
        let columns = ["rating", "deviation", "games", "change"];
        let row =
            self.fetch_optional(&select("rating_changes", columns, is("room", room).and(is("player", player)))).await?;
        Ok(row.map(|(rating, deviation, games, change)| (view(rating, deviation, games), change)))
    }

    /// Those who have played a public rated game and are not banned, with their names. Provisional ratings come last.
    pub async fn leaderboard(&self, game: GameKind, limit: u64) -> Result<Vec<(PlayerId, String, Rating)>> {
        let mut leaders = self.leaders(is("game", game).and(is_provisional().not()), limit).await?;
        let places_left = limit - leaders.len() as u64;
        leaders.extend(self.leaders(is("game", game).and(is_provisional()), places_left).await?);
        Ok(leaders)
    }

    async fn leaders(&self, condition: Expr, limit: u64) -> Result<Vec<(PlayerId, String, Rating)>> {
        let same = |column| Expr::col(("rating_changes", column)).equals(("ratings", column));
        let public_games =
            select("rating_changes", ["room"], same("player").and(same("game")).and(is("is_public", true)));
        let query = select("ratings", ["player", "name"], condition)
            .columns(RATING_COLUMNS)
            .inner_join("players", Expr::col("id").equals("player"))
            .and_where(Expr::col("banned_until").lt(val(SystemTime::now())))
            .and_where(Expr::exists(public_games))
            .order_by("rating", Order::Desc)
            .limit(limit)
            .take();
        let leader = |(Parsed(player), name, rating, deviation, volatility, games, rated_at)| {
            (player, name, StoredRating::of_row((rating, deviation, volatility, games, rated_at)).view())
        };
        Ok(self.fetch_all(&query).await?.into_iter().map(leader).collect())
    }
}
