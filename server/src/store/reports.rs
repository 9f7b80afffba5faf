//! What players have reported to the operator.

use std::time::SystemTime;

use sea_query::{Expr, ExprTrait, Order, Query};
use serde::{Deserialize, Serialize};
use shared::{
    Seat,
    protocol::{PlayerId, RoomId},
};

use super::{
    Result, Store, from_json,
    query::{delete, insert, is, val},
    row::{Parsed, from_millis},
    to_json,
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

impl Store {
    pub async fn add_report(&self, report: &Report) -> Result<()> {
        let row = [
            ("room", val(report.room)),
            ("seat", val(report.seat)),
            ("reporter", val(report.reporter)),
            ("player", val(report.player)),
            ("created_at", val(report.created_at)),
            ("evidence", val(to_json(&report.evidence))),
        ];
        self.execute(&insert("reports", row)).await
    }

    /// One reporter's or everybody's, newest first.
    pub async fn reports(&self, by: Option<PlayerId>, limit: u64) -> Result<Vec<Report>> {
        let query = Query::select()
            .columns(["room", "seat", "reporter", "player", "created_at", "evidence"])
            .from("reports")
            .and_where_option(by.map(|reporter| is("reporter", reporter)))
            .order_by("created_at", Order::Desc)
            .limit(limit)
            .take();
        let rows: Vec<(_, i64, _, Option<Parsed<PlayerId>>, _, String)> = self.fetch_all(&query).await?;
        let mut reports = Vec::new();
        for (Parsed(room), seat, Parsed(reporter), player, created_at, evidence) in rows {
            reports.push(Report {
                room,
                seat: seat as Seat,
                reporter,
                player: player.map(|player| player.0),
                created_at: from_millis(created_at),
                evidence: from_json(&evidence)?,
            });
        }
        Ok(reports)
    }

    /// Returns whether the room had any.
    pub async fn dismiss_reports(&self, room: RoomId) -> Result<bool> {
        self.execute_if_any(&delete("reports", is("room", room))).await
    }

    pub async fn expire_reports(&self, before: SystemTime) -> Result<()> {
        self.execute(&delete("reports", Expr::col("created_at").lt(val(before)))).await
    }
}
