//! The queue of finished games whose results have yet to be counted for their players.

use std::time::SystemTime;

use sea_query::{Expr, ExprTrait, Order};
use shared::{
    ids::{PlayerId, RoomId},
    room::Summary,
};

use super::{
    players::keep_player,
    ratings::{RatingUpdate, update_rating},
};
use crate::{
    db,
    db::{
        Db, FromRow, Row, Write,
        query::{col, delete, is, same, select, select_all, update, val},
        tables::{Seats, UncountedResults},
    },
};

/// In `seats.result`, besides the names of [`shared::protocol::GameResult`].
const NO_RESULT: &str = "none";
pub(super) const CANCELLED: &str = "cancelled";

pub struct UncountedResult {
    pub room: RoomId,
    /// `None` if it is queued only because a seat has found its player since.
    pub finished_at: Option<SystemTime>,
    version: i64,
}

/// What a result changes.
pub struct CountedResult {
    /// Those who have now finished a game.
    pub players: Vec<PlayerId>,
    pub ratings: Vec<RatingUpdate>,
    /// What the game itself keeps of it.
    pub records: Write,
}

impl FromRow for UncountedResult {
    fn from_row(row: &Row) -> db::Result<Self> {
        Ok(Self {
            room: row.get(UncountedResults::Room)?,
            finished_at: row.get(UncountedResults::FinishedAt)?,
            version: row.get(UncountedResults::Version)?,
        })
    }
}

/// Oldest first: everybody's, or those of one player's rooms.
pub async fn uncounted_results(db: &Db, of: Option<PlayerId>, limit: u64) -> db::Result<Vec<UncountedResult>> {
    let has_player = |player| {
        Expr::exists(select([Seats::Player], same(Seats::Room, UncountedResults::Room).and(is(Seats::Player, player))))
    };
    let query = select_all([UncountedResults::Room, UncountedResults::FinishedAt, UncountedResults::Version])
        .and_where_option(of.map(has_player))
        .order_by_expr(col(UncountedResults::FinishedAt), Order::Asc)
        .limit(limit)
        .take();
    db.fetch_all(&query).await
}

/// Takes the result off the queue in the write that counts it, so that it counts once. Returns false, with nothing
/// written, if another node was first or has changed one of the ratings or players.
pub async fn count_result(
    db: &Db,
    queued: &UncountedResult,
    room: &Summary,
    counted: CountedResult,
) -> db::Result<bool> {
    let id = queued.room;
    let mut write = db.begin();
    let is_unchanged = is(UncountedResults::Room, id).and(is(UncountedResults::Version, queued.version));
    write.require(&delete(UncountedResults::Table, is_unchanged));

    if room.results.is_empty() {
        write.add(&update([(Seats::Result, val(CANCELLED))], is(Seats::Room, id)));
    }
    for (seat, scored) in room.results.iter().enumerate() {
        let word = scored.words.first();
        let values = [
            (Seats::Result, val(room.result_of(seat).map_or(NO_RESULT, Into::into))),
            (Seats::BestWord, val(word)),
            (Seats::BestWordLength, val(word.map(|word| word.chars().count()))),
        ];
        write.add(&update(values, is(Seats::Room, id).and(is(Seats::Seat, seat))));
    }
    for &player in &counted.players {
        write.add(&keep_player(player));
    }
    for rating in &counted.ratings {
        update_rating(&mut write, id, room.game, rating);
    }
    write.append(counted.records);

    match db.commit(write).await {
        Err(db::Error::Fenced | db::Error::Duplicate(_) | db::Error::Constraint(_)) => Ok(false),
        outcome => outcome.map(|()| true),
    }
}

/// For a room that is damaged.
pub async fn drop_result(db: &Db, room: RoomId) -> db::Result<()> {
    db.execute(&delete(UncountedResults::Table, is(UncountedResults::Room, room))).await
}
