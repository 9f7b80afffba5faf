//! Notices downtime, so that deadlines can move by it.
//!
//! Every node that is taking moves says so in the database at intervals. A gap in that is an outage, whatever caused
//! it: a crash, a deploy, a failing database or a laptop's sleep.

use std::time::{Duration, SystemTime};

use tokio::{sync::Mutex, time::sleep};

use super::{Rooms, context::Context, error::Result, queries};
use crate::support::{error::OkOrLog, hub::Topic};

const INTERVAL: Duration = Duration::from_secs(1);
/// A shorter gap may be no more than a slow write.
const SHORTEST_OUTAGE: Duration = Duration::from_secs(5);
/// More than a page's longest back-off.
const TIME_TO_RECONNECT: Duration = Duration::from_secs(20);

/// When this node last wrote.
#[derive(Default)]
pub struct Uptime(Mutex<Option<LastWrite>>);

#[derive(Clone, Copy)]
struct LastWrite {
    /// By the wall clock, which unlike `Instant` runs while the computer sleeps.
    at: SystemTime,
    /// [`Clock::skipped`](crate::support::clock::Clock::skipped) at that time. A skip is no outage.
    skipped: Duration,
}

impl Rooms {
    /// Runs for ever.
    pub(super) async fn record_uptime(&self) {
        loop {
            sleep(INTERVAL).await;
            self.account_for_downtime().await.ok_or_log();
        }
    }

    /// Whatever acts on a stored deadline calls this before it reads it.
    pub async fn account_for_downtime(&self) -> Result<()> {
        self.context.account_for_downtime().await
    }
}

impl Context {
    pub(super) async fn account_for_downtime(&self) -> Result<()> {
        let mut last_write = self.uptime.0.lock().await;
        if last_write.is_some_and(|last| self.clock.now().duration_since(last.at).is_ok_and(|since| since < INTERVAL)) {
            return Ok(());
        }
        self.check_cluster()?;
        let seen_at = queries::last_uptime(&self.db).await?;

        // From one reading, so that a skip is in both or in neither.
        let skipped = self.clock.skipped();
        let now = SystemTime::now() + skipped;
        let newly_skipped = last_write.map_or(Duration::ZERO, |last| skipped - last.skipped);
        let gap = seen_at.map_or(Duration::ZERO, |at| now.duration_since(at + newly_skipped).unwrap_or_default());
        // However quick a lone server's restart is, it has cut everybody off.
        let has_restarted = last_write.is_none() && self.cluster.is_none();
        if seen_at.is_none() || has_restarted || gap >= SHORTEST_OUTAGE {
            let delay = gap + TIME_TO_RECONNECT.min(self.limits.no_show_after);
            for group in queries::record_outage(&self.db, seen_at, now, delay).await? {
                self.hub.publish(Topic::Group(group));
            }
        } else {
            queries::record_uptime(&self.db, now).await?;
        }
        *last_write = Some(LastWrite { at: now, skipped });
        Ok(())
    }
}
