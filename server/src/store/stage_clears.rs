//! Each player's best clear of each stage, and whether they had help with it.

use std::collections::BTreeMap;

use sea_query::{Expr, ExprTrait, InsertStatement, OnConflict};
use shared::{
    games::interplayer::Clear,
    protocol::{PlayerId, RoomId},
};

use super::{
    Result, Store, players,
    query::{count, insert, is, select, val},
    row::Parsed,
};

/// Keeps the one with fewer steps; of equals the earlier, unless that has no room.
pub(super) fn record(player: PlayerId, stage: &str, steps: usize, room: Option<RoomId>) -> InsertStatement {
    let new = |column| Expr::col(("excluded", column));
    let old = |column| Expr::col(("stage_clears", column));
    let is_as_good = new("steps").eq(old("steps")).and(new("is_helped").lte(old("is_helped")));
    let is_better = new("steps").lt(old("steps")).or(is_as_good.and(old("room").is_null()));
    let row = [
        ("player", val(player)),
        ("stage", val(stage)),
        ("steps", val(steps)),
        ("room", val(room)),
        ("is_helped", count("stage_help", is("player", player).and(is("stage", stage))).into()),
    ];
    let mut replacing = OnConflict::columns(["player", "stage"]);
    replacing.update_columns(["steps", "room", "is_helped"]).action_and_where(is_better);
    insert("stage_clears", row).on_conflict(replacing).take()
}

impl Store {
    /// By stage.
    pub async fn stage_clears(&self, player: PlayerId) -> Result<BTreeMap<String, Clear>> {
        let query = select("stage_clears", ["stage", "steps", "is_helped", "room"], is("player", player));
        let clear = |(stage, steps, is_helped, room): (_, i64, i64, Option<_>)| {
            (stage, Clear { steps: steps as usize, helped: is_helped != 0, room: room.map(|Parsed(room)| room) })
        };
        Ok(self.fetch_all(&query).await?.into_iter().map(clear).collect())
    }

    pub async fn import_clears(&self, player: PlayerId, clears: &[(String, usize)]) -> Result<()> {
        let mut write = self.begin();
        write.add(&players::keep(player));
        for (stage, steps) in clears {
            write.add(&record(player, stage, *steps, None));
        }
        self.commit(write).await
    }

    pub async fn mark_helped(&self, player: PlayerId, stage: &str) -> Result<()> {
        let mut row = insert("stage_help", [("player", val(player)), ("stage", val(stage))]);
        self.execute(row.on_conflict(OnConflict::new().do_nothing().to_owned())).await
    }
}
