//! What players have reported to the operator.

use std::time::SystemTime;

use sea_query::{ExprTrait, Order};
use serde::{Deserialize, Serialize};
use shared::{
    Seat,
    ids::{PlayerId, RoomId},
};

use crate::{
    db,
    db::{
        Db, FromRow, Row,
        query::{col, delete, insert, is, select_all, to_json, val},
        tables::Reports,
    },
};

pub struct Report {
    pub room: RoomId,
    pub seat: Seat,
    pub reporter: PlayerId,
    /// `None` if only a key opens the seat.
    pub player: Option<PlayerId>,
    pub created_at: SystemTime,
    pub evidence: Evidence,
}

/// Copied when the report is made, since a room keeps only its latest lines. A stored format.
#[derive(PartialEq, Eq, Serialize, Deserialize)]
pub struct Evidence {
    pub name: String,
    pub lines: Vec<String>,
    /// The reporter's.
    pub comment: String,
}

impl FromRow for Report {
    fn from_row(row: &Row) -> db::Result<Self> {
        Ok(Self {
            room: row.get(Reports::Room)?,
            seat: row.get(Reports::Seat)?,
            reporter: row.get(Reports::Reporter)?,
            player: row.get(Reports::Player)?,
            created_at: row.get(Reports::CreatedAt)?,
            evidence: row.json(Reports::Evidence)?,
        })
    }
}

pub async fn add_report(db: &Db, report: &Report) -> db::Result<()> {
    let row = [
        (Reports::Room, val(report.room)),
        (Reports::Seat, val(report.seat)),
        (Reports::Reporter, val(report.reporter)),
        (Reports::Player, val(report.player)),
        (Reports::CreatedAt, val(report.created_at)),
        (Reports::Evidence, val(to_json(&report.evidence))),
    ];
    db.execute(&insert(row)).await
}

/// One reporter's or everybody's, newest first.
pub async fn latest_reports(db: &Db, by: Option<PlayerId>, limit: u64) -> db::Result<Vec<Report>> {
    let columns =
        [Reports::Room, Reports::Seat, Reports::Reporter, Reports::Player, Reports::CreatedAt, Reports::Evidence];
    let query = select_all(columns)
        .and_where_option(by.map(|reporter| is(Reports::Reporter, reporter)))
        .order_by_expr(col(Reports::CreatedAt), Order::Desc)
        .limit(limit)
        .take();
    db.fetch_all(&query).await
}

/// Returns whether the room had any.
pub async fn dismiss_reports(db: &Db, room: RoomId) -> db::Result<bool> {
    db.execute_if_any(&delete(Reports::Table, is(Reports::Room, room))).await
}

pub async fn expire_reports(db: &Db, before: SystemTime) -> db::Result<()> {
    db.execute(&delete(Reports::Table, col(Reports::CreatedAt).lt(val(before)))).await
}
