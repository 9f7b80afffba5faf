//! Each room's summary, so that a list never replays a log.
//!
//! A summary is written with the entry that changes it. The turn is the exception: it changes so often that each entry
//! carries it instead, which keeps a move to one insert.

use std::collections::HashMap;

use sea_query::{Expr, ExprTrait, InsertStatement, OnConflict, Order, Query, SelectStatement};
use serde::Deserialize;
use shared::{
    Seat,
    protocol::{RoomId, Summary},
};

use super::{Result, Store, row::room_ids, to_json};

#[derive(Default)]
pub struct StoredSummaries {
    pub found: HashMap<RoomId, Summary>,
    /// Rooms that exist, and were stored by a release that kept no summaries.
    pub missing: Vec<RoomId>,
}

#[derive(Deserialize)]
struct EntryTurn {
    turn: Option<Seat>,
}

fn insert(summary: &Summary) -> InsertStatement {
    Query::insert()
        .into_table("summaries")
        .columns(["room", "summary"])
        .values_panic([summary.room.as_str().into(), to_json(summary).into()])
        .to_owned()
}

pub(super) fn upsert(summary: &Summary) -> InsertStatement {
    insert(summary).on_conflict(OnConflict::column("room").update_column("summary").to_owned()).to_owned()
}

fn rooms_with_summaries() -> SelectStatement {
    Query::select().from("rooms").left_join("summaries", Expr::col(("summaries", "room")).equals("id")).take()
}

impl Store {
    pub async fn summaries(&self, rooms: &[RoomId]) -> Result<StoredSummaries> {
        if rooms.is_empty() {
            return Ok(StoredSummaries::default());
        }
        let last_entry = Query::select()
            .column("entry")
            .from("entries")
            .and_where(Expr::col(("entries", "room")).equals(("rooms", "id")))
            .order_by("rev", Order::Desc)
            .limit(1)
            .take();
        let query = rooms_with_summaries()
            .columns(["id", "summary"])
            .expr(last_entry)
            .and_where(Expr::col("id").is_in(rooms.iter().map(RoomId::as_str)))
            .take();
        let mut summaries = StoredSummaries::default();
        for (id, summary, last_entry) in self.fetch_all::<(String, Option<String>, Option<String>)>(&query).await? {
            let Ok(id) = id.parse() else { continue };
            let Some(mut summary) = summary.and_then(|json| serde_json::from_str::<Summary>(&json).ok()) else {
                summaries.missing.push(id);
                continue;
            };
            if let Some(Ok(EntryTurn { turn: Some(turn) })) = last_entry.as_deref().map(serde_json::from_str) {
                summary.turn = Some(turn);
            }
            summaries.found.insert(id, summary);
        }
        Ok(summaries)
    }

    /// In order of id.
    pub async fn rooms_without_summary(&self, after: Option<RoomId>, limit: u64) -> Result<Vec<RoomId>> {
        let query = rooms_with_summaries()
            .column("id")
            .and_where(Expr::col(("summaries", "room")).is_null())
            .and_where_option(after.map(|room| Expr::col("id").gt(room.as_str())))
            .order_by("id", Order::Asc)
            .limit(limit)
            .take();
        self.fetch_all(&query).await.map(room_ids)
    }

    /// A summary that a move has stored meanwhile is the newer one, and stays.
    pub async fn add_missing_summaries(&self, summaries: &[Summary]) -> Result<()> {
        let mut write = self.begin();
        for summary in summaries {
            write.add(insert(summary).on_conflict(OnConflict::column("room").do_nothing().to_owned()));
        }
        self.commit(write).await
    }
}
