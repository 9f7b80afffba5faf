//! When no server was taking moves.

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use sea_query::{Expr, ExprTrait, OnConflict};
use shared::protocol::GroupId;

use super::{
    Result, Store,
    events::{is_open, next_version},
    query::{insert, is, select, update, val},
    row::{Parsed, from_millis},
};

/// Each from when it began to when it ended.
pub struct Outages(Vec<(SystemTime, SystemTime)>);

impl Outages {
    /// How much of that time the server was up.
    pub fn uptime_between(&self, from: SystemTime, to: SystemTime) -> Duration {
        let length = |from: SystemTime, to: SystemTime| to.duration_since(from).unwrap_or_default();
        let down = self.0.iter().map(|&(began_at, ended_at)| length(began_at.max(from), ended_at.min(to))).sum();
        length(from, to).saturating_sub(down)
    }
}

impl Store {
    pub async fn last_uptime(&self) -> Result<Option<SystemTime>> {
        let row = self.fetch_optional(&select("uptime", ["seen_at"], is("id", 1_i64))).await?;
        Ok(row.map(|(seen_at,)| from_millis(seen_at)))
    }

    /// It never goes back, so that nodes whose clocks differ see no gaps.
    pub async fn record_uptime(&self, now: SystemTime) -> Result<()> {
        self.execute(&update("uptime", [("seen_at", val(now))], Expr::col("seen_at").lt(val(now)))).await
    }

    /// Puts off every event's deadline by `delay`, and returns their groups. Of several nodes, only the first does.
    /// With no `seen_at`, nothing is known of the time before, and all of it counts as downtime.
    pub async fn record_outage(
        &self,
        seen_at: Option<SystemTime>,
        now: SystemTime,
        delay: Duration,
    ) -> Result<Vec<GroupId>> {
        let mut write = self.begin();
        let do_nothing = OnConflict::new().do_nothing().to_owned();
        match seen_at {
            Some(seen_at) => write.require(&update("uptime", [("seen_at", val(now))], is("seen_at", seen_at))),
            None => write
                .require(insert("uptime", [("id", val(1_i64)), ("seen_at", val(now))]).on_conflict(do_nothing.clone())),
        }
        let outage = [("began_at", val(seen_at.unwrap_or(UNIX_EPOCH))), ("ended_at", val(now))];
        write.add(insert("outages", outage).on_conflict(do_nothing));
        let has_deadline = || is_open().and(Expr::col("deadline").is_not_null());
        let later = Expr::col("deadline").add(val(delay.as_millis() as u64));
        write.add(&update("events", [next_version(), ("deadline", later)], has_deadline()));
        self.commit_unless_fenced(write).await?;
        let groups = self.fetch_all(&select("events", ["group_id"], has_deadline())).await?;
        Ok(groups.into_iter().map(|(Parsed(group),)| group).collect())
    }

    pub async fn outages_since(&self, time: SystemTime) -> Result<Outages> {
        let rows =
            self.fetch_all(&select("outages", ["began_at", "ended_at"], Expr::col("ended_at").gt(val(time)))).await?;
        Ok(Outages(
            rows.into_iter().map(|(began_at, ended_at)| (from_millis(began_at), from_millis(ended_at))).collect(),
        ))
    }
}
