//! How `ingstr rooms` tells running servers that it has changed a room.

use sea_query::{Expr, ExprTrait, Order, Query};
use shared::protocol::RoomId;

use super::{Result, Store, StoreError};

const NOTICES_KEPT: i64 = 10_000;

impl Store {
    pub async fn add_notice(&self, room: RoomId) -> Result<()> {
        let latest =
            || Expr::from(Query::select().expr(Expr::col("number").max().if_null(0_i64)).from("notices").take());
        loop {
            let mut write = self.begin();
            write.add(
                Query::insert()
                    .into_table("notices")
                    .columns(["number", "room"])
                    .values_panic([latest().add(1_i64), room.as_str().into()]),
            );
            write.add(
                Query::delete().from_table("notices").and_where(Expr::col("number").lte(latest().sub(NOTICES_KEPT))),
            );
            match self.commit(write).await {
                // Another process took the number first.
                Err(StoreError::Duplicate) => {}
                outcome => return outcome,
            }
        }
    }

    /// The number of the latest notice, and the rooms named in those after `seen`.
    pub async fn notices_after(&self, seen: i64) -> Result<(i64, Vec<RoomId>)> {
        let query = Query::select()
            .columns(["number", "room"])
            .from("notices")
            .and_where(Expr::col("number").gt(seen))
            .order_by("number", Order::Asc)
            .take();
        let rows: Vec<(i64, String)> = self.fetch_all(&query).await?;
        let latest = rows.last().map_or(seen, |&(number, _)| number);
        Ok((latest, rows.iter().filter_map(|(_, room)| room.parse().ok()).collect()))
    }
}
