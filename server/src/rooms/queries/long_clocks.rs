//! When to look at the clocks of an hour or more a turn, whose rooms are seldom in memory.

use std::time::Duration;

use sea_query::{ExprTrait, Order};
use shared::ids::RoomId;

use crate::{
    db,
    db::{
        Db, Write,
        query::{col, delete, insert, is, overwrite, select, val},
        tables::LongClocks,
    },
};

/// `left_ms` is `None` for a clock that is not running.
pub(super) fn write_long_clock(write: &mut Write, room: RoomId, left_ms: Option<u64>) {
    let Some(left_ms) = left_ms else { return write.add(&delete(LongClocks::Table, is(LongClocks::Room, room))) };
    let row = [(LongClocks::Room, val(room)), (LongClocks::DueAt, val(write.now + Duration::from_millis(left_ms)))];
    write.add(insert(row).on_conflict(overwrite([LongClocks::Room], [LongClocks::DueAt])));
}

pub async fn set_long_clock(db: &Db, room: RoomId, left_ms: Option<u64>) -> db::Result<()> {
    let mut write = db.begin();
    write_long_clock(&mut write, room, left_ms);
    db.commit(write).await
}

/// Those that have run out, unless there has been an outage.
pub async fn due_long_clocks(db: &Db, limit: u64) -> db::Result<Vec<RoomId>> {
    let mut query = select([LongClocks::Room], col(LongClocks::DueAt).lte(val(db.now())));
    db.fetch_values(query.order_by_expr(col(LongClocks::DueAt), Order::Asc).limit(limit), LongClocks::Room).await
}
