//! Finding and deleting rooms, for expiry and for the operator.

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use sea_query::{Expr, ExprTrait, Order, Query};
use shared::protocol::{Phase, RoomId};

use super::{
    Result, Store,
    rooms::last_change,
    row::{from_millis, room_ids, to_millis},
};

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
