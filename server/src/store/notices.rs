//! How the operator's commands tell running servers what they have changed.

use sea_query::{Expr, ExprTrait, Order, Query};
use shared::protocol::{PlayerId, RoomId};

use super::{Result, Store, StoreError};

const NOTICES_KEPT: i64 = 10_000;
/// Tells a player's id from a room's, in the column that holds both.
const PLAYER_PREFIX: &str = "player:";

#[derive(Clone, Copy)]
pub enum Notice {
    Room(RoomId),
    Player(PlayerId),
}

impl Notice {
    fn encode(self) -> String {
        match self {
            Self::Room(room) => room.to_string(),
            Self::Player(player) => format!("{PLAYER_PREFIX}{player}"),
        }
    }

    fn decode(text: &str) -> Option<Self> {
        match text.strip_prefix(PLAYER_PREFIX) {
            Some(player) => player.parse().ok().map(Self::Player),
            None => text.parse().ok().map(Self::Room),
        }
    }
}

impl Store {
    pub async fn add_notice(&self, notice: Notice) -> Result<()> {
        let latest =
            || Expr::from(Query::select().expr(Expr::col("number").max().if_null(0_i64)).from("notices").take());
        loop {
            let mut write = self.begin();
            write.add(
                Query::insert()
                    .into_table("notices")
                    .columns(["number", "room"])
                    .values_panic([latest().add(1_i64), notice.encode().into()]),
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

    /// The number of the latest notice, and those after `seen`.
    pub async fn notices_after(&self, seen: i64) -> Result<(i64, Vec<Notice>)> {
        let query = Query::select()
            .columns(["number", "room"])
            .from("notices")
            .and_where(Expr::col("number").gt(seen))
            .order_by("number", Order::Asc)
            .take();
        let rows: Vec<(i64, String)> = self.fetch_all(&query).await?;
        let latest = rows.last().map_or(seen, |&(number, _)| number);
        Ok((latest, rows.iter().filter_map(|(_, text)| Notice::decode(text)).collect()))
    }
}
