//! Finding and deleting rooms, for expiry and for the operator.

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use sea_query::{Expr, ExprTrait, Order, Query};
use shared::protocol::{Phase, RoomId};

use super::{
    Result, Store,
    query::{delete, is},
    rooms::last_change,
    row::{from_millis, room_ids, to_millis},
};

/// Rows deleted in one write, unless one room has more, so that moves never wait long behind a large deletion.
const ROWS_AT_ONCE: u64 = 2000;
/// What a room takes apart from its log, with its indexes.
const ROWS_PER_ROOM: u64 = 20;

pub fn ago(time: Duration) -> SystemTime {
    SystemTime::now().checked_sub(time).unwrap_or(UNIX_EPOCH)
}

/// Which rooms have expired.
#[derive(Clone, Copy)]
pub enum Expiry {
    /// Made before this time, and never joined.
    Unjoined(SystemTime),
    /// With its last entry before this time.
    Unchanged(SystemTime),
}

impl Expiry {
    fn condition(self) -> Expr {
        match self {
            Self::Unjoined(time) => Expr::col("created_at").lt(to_millis(time)).and(Expr::col("phase").is_null()),
            Self::Unchanged(time) => {
                Expr::col("created_at").lt(to_millis(time)).and(Expr::from(last_change()).lt(to_millis(time)))
            }
        }
    }
}

impl Store {
    pub async fn expired_rooms(&self, expiry: Expiry) -> Result<Vec<RoomId>> {
        let query = Query::select().column("id").from("rooms").and_where(expiry.condition()).take();
        self.fetch_all(&query).await.map(room_ids)
    }

    /// Each is small enough to be deleted in one write, and none is empty.
    pub async fn in_batches(&self, rooms: Vec<RoomId>) -> Result<Vec<Vec<RoomId>>> {
        let mut batches = Vec::new();
        let mut batch = Vec::new();
        let mut rows = 0;
        for room in rooms {
            rows += ROWS_PER_ROOM + self.log_length(room).await?.unwrap_or(0);
            batch.push(room);
            if rows >= ROWS_AT_ONCE {
                batches.push(std::mem::take(&mut batch));
                rows = 0;
            }
        }
        batches.extend((!batch.is_empty()).then_some(batch));
        Ok(batches)
    }

    pub(super) async fn delete_rooms(&self, rooms: &[RoomId]) -> Result<()> {
        let mut write = self.begin();
        for &room in rooms {
            write.add(&delete("rooms", is("id", room)));
        }
        self.commit(write).await
    }

    /// Spares any that has been joined or played in since it was found.
    pub async fn delete_expired(&self, rooms: &[RoomId], expiry: Expiry) -> Result<()> {
        let mut write = self.begin();
        for room in rooms {
            write.add(
                Query::delete()
                    .from_table("rooms")
                    .and_where(Expr::col("id").eq(room.as_str()))
                    .and_where(expiry.condition()),
            );
        }
        self.commit(write).await
    }

    /// Fails as `Fenced` if there is no such room.
    pub async fn delete_room(&self, room: RoomId) -> Result<()> {
        let mut write = self.begin();
        write.require(Query::delete().from_table("rooms").and_where(Expr::col("id").eq(room.as_str())));
        self.commit(write).await
    }

    /// Newest first, with when each was made. A room that nobody has joined counts as waiting.
    pub async fn newest_rooms(&self, phase: Option<Phase>, limit: u32) -> Result<Vec<(RoomId, SystemTime)>> {
        let has_phase = |phase| Expr::col("phase").if_null(<&str>::from(Phase::Waiting)).eq(<&str>::from(phase));
        let query = Query::select()
            .columns(["id", "created_at"])
            .from("rooms")
            .and_where_option(phase.map(has_phase))
            .order_by("created_at", Order::Desc)
            .limit(limit.into())
            .take();
        let rows: Vec<(String, i64)> = self.fetch_all(&query).await?;
        Ok(rows.into_iter().filter_map(|(id, created_at)| Some((id.parse().ok()?, from_millis(created_at)))).collect())
    }
}
