//! The most stars that each player has had for each level.

use sea_query::{ExprTrait, Order};
use serde::Serialize;
use shared::ids::PlayerId;

use crate::{
    db::{
        self, Db, FromRow, Row, Write,
        query::{col, insert, is, overwrite, select, val},
        tables::tables,
    },
    players::{self, queries::Merge},
};

tables! {
    LevelClears = "level_clears" { Player, Language, Level, Stars }
}

#[derive(Serialize)]
pub struct LevelClear {
    /// Without its region.
    pub language: String,
    pub level: usize,
    pub stars: usize,
}

impl FromRow for LevelClear {
    fn from_row(row: &Row) -> db::Result<Self> {
        Ok(Self {
            language: row.get(LevelClears::Language)?,
            level: row.get(LevelClears::Level)?,
            stars: row.get(LevelClears::Stars)?,
        })
    }
}

pub fn record_clear(write: &mut Write, player: PlayerId, clear: &LevelClear) {
    let row = [
        (LevelClears::Player, val(player)),
        (LevelClears::Language, val(&clear.language)),
        (LevelClears::Level, val(clear.level)),
        (LevelClears::Stars, val(clear.stars)),
    ];
    let mut replacing =
        overwrite([LevelClears::Player, LevelClears::Language, LevelClears::Level], [LevelClears::Stars]);
    replacing.action_and_where(col(LevelClears::Stars).lt(val(clear.stars)));
    write.add(insert(row).on_conflict(replacing));
}

/// In every language, by level.
pub async fn clears_of(db: &Db, player: PlayerId) -> db::Result<Vec<LevelClear>> {
    let mut query =
        select([LevelClears::Language, LevelClears::Level, LevelClears::Stars], is(LevelClears::Player, player));
    db.fetch_all(query.order_by_expr(col(LevelClears::Level), Order::Asc)).await
}

pub fn merge_clears(merge: &mut Merge) {
    let has_more_stars = players::queries::other(LevelClears::Stars).gt(col(LevelClears::Stars));
    merge.keep_better(LevelClears::Player, &[LevelClears::Language, LevelClears::Level], has_more_stars);
}
