//! Which player holds which seat.

use sea_query::{Expr, ExprTrait, InsertStatement, OnConflict, Order};
use shared::{
    Seat,
    protocol::{Command, PlayerId, RoomCommand, RoomId, Summary},
    room::{Change, Fact, Setup},
};

use super::{
    NodeId, Result, Store, Write,
    query::{NULL, delete, insert, is, select, update, val},
    results,
    row::Parsed,
    summaries,
};

#[derive(Clone)]
pub struct SeatRecord {
    pub player: PlayerId,
    /// Of the key that the room knows the player by.
    pub key_hash: String,
    /// `None` if the host has removed them.
    pub seat: Option<Seat>,
    /// False for one who was let into another's seat, by petition or by a seat link.
    pub is_owner: bool,
}

pub(super) fn upsert(room: RoomId, setup: &Setup, record: &SeatRecord) -> InsertStatement {
    let row = [
        ("room", val(room)),
        ("player", val(record.player)),
        ("key_hash", val(&record.key_hash)),
        ("seat", val(record.seat)),
        ("is_owner", val(record.is_owner)),
        ("game", val(setup.game.kind())),
        ("is_public", val(setup.public)),
        ("is_solo", val(setup.seat_count == 1)),
        ("created_at", select("rooms", ["created_at"], is("id", room)).into()),
    ];
    let replace = OnConflict::columns(["room", "player"]).update_columns(["key_hash", "seat", "is_owner"]).to_owned();
    insert("seats", row).on_conflict(replace).take()
}

/// Keeps the records in step with a change that frees a seat or revokes its further keys.
pub(super) fn follow_change(write: &mut Write, room: RoomId, change: &Change) {
    let Fact::Played { seat: sender, command: Command::Room(command), .. } = change.entry().fact else { return };
    let in_seat = |seat: Seat| is("room", room).and(is("seat", seat));
    if command == RoomCommand::RevokeKeys {
        write.add(&delete("seats", in_seat(sender).and(is("is_owner", false))));
    }
    let Some((freed, _)) = change.freed_seat() else { return };
    if command == RoomCommand::Leave {
        write.add(&delete("seats", in_seat(freed)));
    } else {
        write.add(&update("seats", [("seat", NULL.into()), ("is_owner", val(false))], in_seat(freed)));
    }
    let is_later = is("room", room).and(Expr::col("seat").gt(val(freed)));
    write.add(&update("seats", [("seat", Expr::col("seat").sub(1_i64))], is_later));
}

impl Store {
    pub async fn seat_records(&self, room: RoomId) -> Result<Vec<SeatRecord>> {
        let query = select("seats", ["player", "key_hash", "seat", "is_owner"], is("room", room));
        let record = |(Parsed(player), key_hash, seat, is_owner): (_, _, Option<i64>, i64)| SeatRecord {
            player,
            key_hash,
            seat: seat.map(|seat| seat as Seat),
            is_owner: is_owner != 0,
        };
        Ok(self.fetch_all(&query).await?.into_iter().map(record).collect())
    }

    /// For a seat that was taken with a key alone. `summary` replaces one that an earlier release may have stored.
    pub async fn add_seat_record(
        &self,
        setup: &Setup,
        summary: &Summary,
        record: &SeatRecord,
        owner: Option<NodeId>,
    ) -> Result<()> {
        let mut write = self.begin_as_owner(summary.room, owner);
        write.add(&upsert(summary.room, setup, record));
        write.add(&summaries::upsert(summary));
        if summary.outcome.is_some() {
            write.add(&results::count_again(summary.room));
        }
        self.commit(write).await
    }

    /// The player's own seats, each with the hash of its key. Those at which others wait for them come first.
    pub async fn own_seats(&self, player: PlayerId, limit: u64) -> Result<Vec<(RoomId, String)>> {
        let mut query = select("seats", ["room", "key_hash"], is("player", player).and(is("is_owner", true)));
        query.order_by_expr(Expr::col("result").is_null(), Order::Desc).order_by("is_solo", Order::Asc);
        Ok(self.fetch_all(query.limit(limit)).await?.into_iter().map(|(Parsed(room), hash)| (room, hash)).collect())
    }
}
