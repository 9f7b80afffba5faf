//! The queue of finished games whose results have yet to be counted for their players.

use std::time::SystemTime;

use sea_query::{Expr, ExprTrait, InsertStatement, OnConflict, Order, Query};
use shared::protocol::{PlayerId, RoomId, Summary};

use super::{
    RatingUpdate, Result, Store, StoreError, players,
    query::{NULL, delete, insert, is, select, update, val},
    ratings,
    row::{Parsed, from_millis},
    stage_clears,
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
#[derive(Default)]
pub struct CountedResult {
    /// Those who have now finished a game.
    pub players: Vec<PlayerId>,
    pub ratings: Vec<RatingUpdate>,
    pub daily_score: Option<usize>,
    /// Who cleared which stage, in how many steps.
    pub clear: Option<(PlayerId, String, usize)>,
}

/// Queues nothing for a room that has no players.
pub(super) fn queue(room: RoomId) -> InsertStatement {
    let values = [val(SystemTime::now()).cast_as("bigint"), val(0_i64).cast_as("bigint")];
    Query::insert()
        .into_table("uncounted_results")
        .columns(["room", "finished_at", "version"])
        .select_from(select("seats", ["room"], is("room", room)).exprs(values).limit(1).take())
        .expect("each column has a value")
        .take()
}

/// The new version fails any count that is under way, which would miss the new player.
pub(super) fn count_again(room: RoomId) -> InsertStatement {
    let next_version = Expr::col(("uncounted_results", "version")).add(1_i64);
    insert("uncounted_results", [("room", val(room)), ("finished_at", NULL.into()), ("version", val(0_i64))])
        .on_conflict(OnConflict::column("room").value("version", next_version).to_owned())
        .take()
}

impl Store {
    /// Oldest first: everybody's, or those of one player's rooms.
    pub async fn uncounted_results(&self, of: Option<PlayerId>, limit: u64) -> Result<Vec<UncountedResult>> {
        let has_player = |player| {
            let in_room = Expr::col(("seats", "room")).equals(("uncounted_results", "room"));
            Expr::exists(select("seats", ["player"], in_room.and(is("player", player))))
        };
        let query = Query::select()
            .columns(["room", "finished_at", "version"])
            .from("uncounted_results")
            .and_where_option(of.map(has_player))
            .order_by("finished_at", Order::Asc)
            .limit(limit)
            .take();
        let result = |(Parsed(room), finished_at, version): (_, Option<i64>, _)| UncountedResult {
            room,
            finished_at: finished_at.map(from_millis),
            version,
        };
        Ok(self.fetch_all(&query).await?.into_iter().map(result).collect())
    }

    /// Takes the result off the queue in the write that counts it, so that it counts once. Returns false, with nothing
    /// written, if another node was first or has changed one of the ratings or players.
    pub async fn count_result(
        &self,
        queued: &UncountedResult,
        room: &Summary,
        counted: &CountedResult,
    ) -> Result<bool> {
        let id = queued.room;
        let mut write = self.begin();
        write.require(&delete("uncounted_results", is("room", id).and(is("version", queued.version))));
        if room.results.is_empty() {
            write.add(&update("seats", [("result", val(CANCELLED))], is("room", id)));
        }
        for (seat, scored) in room.results.iter().enumerate() {
            let word = scored.words.first();
            let values = [
                ("result", val(room.result_of(seat).map_or(NO_RESULT, Into::into))),
                ("best_word", val(word)),
                ("best_word_length", val(word.map(|word| word.chars().count()))),
            ];
            write.add(&update("seats", values, is("room", id).and(is("seat", seat))));
        }
        for &player in &counted.players {
            write.add(&players::keep(player));
        }
        for rating in &counted.ratings {
            ratings::apply(&mut write, id, room.game, rating);
        }
        if let Some(score) = counted.daily_score {
            write.add(&update("daily_attempts", [("score", val(score))], is("room", id)));
        }
        if let Some((player, stage, steps)) = &counted.clear {
            write.add(&stage_clears::record(*player, stage, *steps, Some(id)));
        }
        match self.commit(write).await {
            Err(StoreError::Fenced | StoreError::Duplicate | StoreError::Constraint(_)) => Ok(false),
            outcome => outcome.map(|()| true),
        }
    }

    /// For a room that is damaged.
    pub async fn drop_result(&self, room: RoomId) -> Result<()> {
        self.execute(&delete("uncounted_results", is("room", room))).await
    }
}
