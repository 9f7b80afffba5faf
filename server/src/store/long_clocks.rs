//! When to look at the clocks of an hour or more a turn, whose rooms are seldom in memory.

use std::time::{Duration, SystemTime};

use sea_query::{Expr, ExprTrait, OnConflict, Order};
use shared::protocol::RoomId;

use super::{
    Result, Store,
    query::{delete, insert, is, select, val},
    row::room_ids,
    write::Write,
};

/// `left_ms` is `None` for a clock that is not running.
pub(super) fn set(write: &mut Write, room: RoomId, left_ms: Option<u64>) {
    let Some(left_ms) = left_ms else { return write.add(&delete("long_clocks", is("room", room))) };
    let row = [("room", val(room)), ("due_at", val(SystemTime::now() + Duration::from_millis(left_ms)))];
    write.add(insert("long_clocks", row).on_conflict(OnConflict::column("room").update_column("due_at").to_owned()));
}

impl Store {
    pub async fn set_long_clock(&self, room: RoomId, left_ms: Option<u64>) -> Result<()> {
        let mut write = self.begin();
        set(&mut write, room, left_ms);
        self.commit(write).await
    }

    /// Those that have run out, unless there has been an outage.
    pub async fn due_long_clocks(&self, limit: u64) -> Result<Vec<RoomId>> {
        let mut query = select("long_clocks", ["room"], Expr::col("due_at").lte(val(SystemTime::now())));
        self.fetch_all(query.order_by("due_at", Order::Asc).limit(limit)).await.map(room_ids)
    }
}
