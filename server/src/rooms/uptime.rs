//! Notices downtime, so that deadlines can move by it.
//!
//! Every node that is taking moves says so in the store at intervals. A gap in that is an outage, whatever caused it: a
//! crash, a deploy, a failing database or a laptop's sleep.

use std::time::{Duration, SystemTime};

use shared::protocol::ServerError;
use tokio::{sync::Mutex, time::sleep};

use super::Services;
use crate::hub::Topic;

const INTERVAL: Duration = Duration::from_secs(1);
/// A shorter gap may be no more than a slow write.
const SHORTEST_OUTAGE: Duration = Duration::from_secs(5);
/// More than a page's longest back-off.
const TIME_TO_RECONNECT: Duration = Duration::from_secs(20);

/// When this node last wrote. By the wall clock, which unlike `Instant` runs while the computer sleeps.
#[derive(Default)]
pub struct Uptime(Mutex<Option<SystemTime>>);

impl Services {
    /// Runs for ever.
    pub async fn record_uptime(&self) {
        loop {
            sleep(INTERVAL).await;
            // The store and the cluster report an outage themselves.
            self.account_for_downtime().await.ok();
        }
    }

    /// Whatever acts on a stored deadline calls this before it reads it.
    pub async fn account_for_downtime(&self) -> Result<(), ServerError> {
        let mut last_write = self.uptime.0.lock().await;
        if last_write.is_some_and(|at| at.elapsed().is_ok_and(|elapsed| elapsed < INTERVAL)) {
            return Ok(());
        }
        self.check_cluster()?;
        let seen_at = self.store.last_uptime().await?;
        let now = SystemTime::now();
        let gap = seen_at.map_or(Duration::ZERO, |at| now.duration_since(at).unwrap_or_default());
        // However quick a lone server's restart is, it has cut everybody off.
        let has_restarted = last_write.is_none() && self.cluster.is_none();
        if seen_at.is_none() || has_restarted || gap >= SHORTEST_OUTAGE {
            let delay = gap + TIME_TO_RECONNECT.min(self.limits.no_show_after);
            for group in self.store.record_outage(seen_at, now, delay).await? {
                self.hub.publish(Topic::Group(group));
            }
        } else {
            self.store.record_uptime(now).await?;
        }
        *last_write = Some(now);
        Ok(())
    }
}
