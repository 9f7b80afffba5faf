//! The queue of a group's rooms that still show a member under an earlier name.

use sea_query::{Expr, ExprTrait, InsertStatement, OnConflict, Order, Query};
use shared::protocol::{GroupId, PlayerId, RoomId};

use super::{
    Result, Store,
    query::{delete, is, select, val},
    row::Parsed,
};

/// Queues every room that the member has had in the group's events. An empty name stands for the seat's number.
pub(super) fn queue(group: GroupId, player: PlayerId, name: &str) -> InsertStatement {
    let in_group = Expr::col("event").in_subquery(select("events", ["id"], is("group_id", group)));
    let is_in_event =
        Expr::exists(select("event_rooms", ["event"], Expr::col("room").equals(("seats", "room")).and(in_group)));
    let mut rooms = select("seats", ["room", "player"], is("player", player).and(is_in_event));
    Query::insert()
        .into_table("pending_renames")
        .columns(["room", "player", "name"])
        .select_from(rooms.expr(val(name).cast_as("text")).take())
        .expect("each column has a value")
        .on_conflict(OnConflict::columns(["player", "room"]).update_column("name").to_owned())
        .take()
}

impl Store {
    /// One player's or everybody's, the newest room first.
    pub async fn pending_renames(&self, of: Option<PlayerId>, limit: u64) -> Result<Vec<(RoomId, PlayerId)>> {
        let query = Query::select()
            .columns(["room", "player"])
            .from("pending_renames")
            .inner_join("rooms", Expr::col("id").equals("room"))
            .and_where_option(of.map(|player| is("player", player)))
            .order_by("created_at", Order::Desc)
            .limit(limit)
            .take();
        Ok(self.fetch_all(&query).await?.into_iter().map(|(Parsed(room), Parsed(player))| (room, player)).collect())
    }

    pub async fn pending_name(&self, room: RoomId, player: PlayerId) -> Result<Option<String>> {
        let query = select("pending_renames", ["name"], is("player", player).and(is("room", room)));
        Ok(self.fetch_optional(&query).await?.map(|(name,)| name))
    }

    /// Leaves it queued if the member has been renamed again meanwhile.
    pub async fn finish_rename(&self, room: RoomId, player: PlayerId, name: &str) -> Result<()> {
        self.execute(&delete("pending_renames", is("player", player).and(is("room", room)).and(is("name", name)))).await
    }
}
