//! What is done to rooms as time passes, and at the operator's word.

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use shared::protocol::RoomId;

use super::{RoomMessage, Rooms};
use crate::store::{Expiry, StoreError};

const SWEEP_EVERY: Duration = Duration::from_secs(60);
const LOOK_FOR_NOTICES_EVERY: Duration = Duration::from_millis(500);

fn ago(time: Duration) -> SystemTime {
    SystemTime::now().checked_sub(time).unwrap_or(UNIX_EPOCH)
}

impl Rooms {
    /// Runs for ever, and calls `also` with each sweep.
    pub async fn sweep(&self, also: impl Fn()) {
        let limits = &self.services.limits;
        loop {
            tokio::time::sleep(SWEEP_EVERY.min(limits.expire_after).min(limits.keep_games.unwrap_or(Duration::MAX)))
                .await;
            also();
            if let Err(error) = self.expire().await {
                tracing::warn!(%error, "cannot expire rooms");
            }
        }
    }

    async fn expire(&self) -> Result<(), StoreError> {
        let (store, limits) = (&self.services.store, &self.services.limits);
        let unjoined = self.not_in_use(store.expired_rooms(Expiry::Unjoined(ago(limits.expire_after))).await?).await?;
        if !unjoined.is_empty() {
            store.delete_expired(&unjoined, Expiry::Unjoined(ago(limits.expire_after))).await?;
            self.services.metrics.rooms_expired.inc_by(unjoined.len() as u64);
            tracing::info!(count = unjoined.len(), "rooms that nobody joined have expired");
        }
        let Some(keep) = limits.keep_games else { return Ok(()) };
        let old = self.not_in_use(store.expired_rooms(Expiry::Unchanged(ago(keep))).await?).await?;
        if !old.is_empty() {
            store.delete_expired(&old, Expiry::Unchanged(ago(keep))).await?;
            drop(store.scrub());
            tracing::info!(count = old.len(), "games older than --keep-games are deleted");
        }
        Ok(())
    }

    /// Spares the rooms that someone is looking at, and those of other nodes, which alone can tell.
    async fn not_in_use(&self, mut rooms: Vec<RoomId>) -> Result<Vec<RoomId>, StoreError> {
        if let Some((node, leases)) = self.services.node().zip(self.services.store.leases()) {
            for room in std::mem::take(&mut rooms) {
                rooms.extend((leases.claim(room, node).await? == Some(node)).then_some(room));
            }
        }
        rooms.retain(|id| !self.live.lock().contains_key(id));
        Ok(rooms)
    }

    /// Runs for ever.
    pub async fn follow_notices(&self) {
        let mut seen = 0;
        loop {
            if let Ok((latest, changed)) = self.services.store.notices_after(seen).await {
                seen = latest;
                for room in changed.into_iter().filter_map(|id| self.in_memory(id)) {
                    room.post(RoomMessage::Reload).await;
                }
            }
            tokio::time::sleep(LOOK_FOR_NOTICES_EVERY).await;
        }
    }
}
