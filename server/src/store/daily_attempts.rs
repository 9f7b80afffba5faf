//! Each player's one attempt at each day's puzzle.

use sea_query::{Asterisk, Expr, ExprTrait, InsertStatement, OnConflict, Order};
use serde::Serialize;
use shared::protocol::{PlayerId, RoomId};

use super::{
    Result, RoomDraft, Store, players,
    query::{insert, is, select, val},
    row::Parsed,
};

#[derive(Serialize)]
pub struct Attempt {
    pub day: u32,
    pub dictionary: String,
    /// `None` once the room has been deleted.
    pub room: Option<RoomId>,
    /// `None` unless it was finished in time.
    pub score: Option<usize>,
    /// Only then is it compared with other people's: the server saw it finished in time, or will see to that.
    pub is_judged: bool,
}

pub(super) fn has_judged_score() -> Expr {
    Expr::col("score").is_not_null().and(is("is_judged", true))
}

fn insert_attempt(player: PlayerId, attempt: &Attempt) -> InsertStatement {
    insert(
        "daily_attempts",
        [
            ("player", val(player)),
            ("day", val(attempt.day)),
            ("dictionary", val(&attempt.dictionary)),
            ("room", val(attempt.room)),
            ("score", val(attempt.score)),
            ("is_judged", val(attempt.is_judged)),
        ],
    )
}

impl Store {
    /// Fails as `Duplicate`, and makes no room, if the player has an attempt already.
    pub async fn begin_attempt(&self, player: PlayerId, attempt: &Attempt, room: &RoomDraft) -> Result<()> {
        let mut write = self.begin();
        room.add_to(&mut write);
        write.add(&insert_attempt(player, attempt));
        self.commit(write).await
    }

    /// An attempt that the player has already stays.
    pub async fn import_attempts(&self, player: PlayerId, attempts: &[Attempt]) -> Result<()> {
        let mut write = self.begin();
        write.add(&players::keep(player));
        for attempt in attempts {
            write.add(insert_attempt(player, attempt).on_conflict(OnConflict::new().do_nothing().to_owned()));
        }
        self.commit(write).await
    }

    /// From that day on, oldest first.
    pub async fn attempts(&self, player: PlayerId, since: u32) -> Result<Vec<Attempt>> {
        let is_wanted = is("player", player).and(Expr::col("day").gte(val(since)));
        let mut query = select("daily_attempts", ["day", "dictionary", "room", "score", "is_judged"], is_wanted);
        let attempt =
            |(day, dictionary, room, score, is_judged): (i64, _, Option<Parsed<RoomId>>, Option<i64>, i64)| Attempt {
                is_judged: is_judged != 0,
                day: day as u32,
                dictionary,
                room: room.map(|room| room.0),
                score: score.map(|score| score as usize),
            };
        Ok(self.fetch_all(query.order_by("day", Order::Asc)).await?.into_iter().map(attempt).collect())
    }

    /// The days with a finished attempt, in rising order.
    pub async fn finished_days(&self, player: PlayerId) -> Result<Vec<u32>> {
        let mut query = select("daily_attempts", ["day"], is("player", player).and(Expr::col("score").is_not_null()));
        let rows: Vec<(i64,)> = self.fetch_all(query.distinct().order_by("day", Order::Asc)).await?;
        Ok(rows.into_iter().map(|(day,)| day as u32).collect())
    }

    /// How many players have scored 0, 1, 2 and so on.
    pub async fn daily_scores(&self, day: u32, dictionary: &str) -> Result<Vec<usize>> {
        let is_wanted = is("day", day).and(is("dictionary", dictionary)).and(has_judged_score());
        let query = select("daily_attempts", ["score"], is_wanted)
            .expr(Expr::col(Asterisk).count())
            .group_by_col("score")
            .order_by("score", Order::Asc)
            .take();
        let mut counts = Vec::new();
        for (score, players) in self.fetch_all::<(i64, i64)>(&query).await? {
            counts.resize(score as usize, 0);
            counts.push(players as usize);
        }
        Ok(counts)
    }
}
