//! Background work on stored rooms: deleting expired ones, timing out unloaded ones, following the operator's changes.

use std::{sync::Arc, time::Duration};

use shared::protocol::RoomId;
use tokio::time::sleep;

use super::{Query, RoomMessage, Rooms};
use crate::{
    hub::Topic,
    store::{Expiry, Notice, StoreError, ago},
};

const SWEEP_INTERVAL: Duration = Duration::from_secs(60);
const NOTICE_INTERVAL: Duration = Duration::from_millis(500);
/// A timeout that nobody is connected to see need not be prompt; whoever opens the room first brings it about.
const PARKED_CLOCK_INTERVAL: Duration = Duration::from_secs(2);
const LONG_CLOCKS_AT_ONCE: u64 = 100;

impl Rooms {
    /// Runs for ever.
    pub async fn sweep(&self) {
        let limits = &self.services.limits;
        let interval = SWEEP_INTERVAL.min(limits.expire_after).min(limits.keep_games.unwrap_or(Duration::MAX));
        loop {
            sleep(interval).await;
            if let Err(error) = self.expire().await {
                tracing::warn!(%error, "cannot expire rooms");
            }
        }
    }

    async fn expire(&self) -> Result<(), StoreError> {
        let count = self.delete(Expiry::Unjoined(ago(self.services.limits.expire_after))).await?;
        if count > 0 {
            self.services.metrics.rooms_expired.inc_by(count as u64);
            tracing::info!(count, "rooms that nobody joined have expired");
        }
        let Some(keep) = self.services.limits.keep_games else { return Ok(()) };
        let count = self.delete(Expiry::Unchanged(ago(keep))).await?;
        if count > 0 {
            self.services.store.scrub_in_background();
            tracing::info!(count, "games older than --keep-games are deleted");
        }
        Ok(())
    }

    /// Spares the rooms that are in memory, and those of other nodes, since only its owner knows whether a room is.
    async fn delete(&self, expiry: Expiry) -> Result<usize, StoreError> {
        let mut count = 0;
        let store = &self.services.store;
        for candidates in &store.in_batches(store.expired_rooms(expiry).await?).await? {
            let mut rooms = self.claim_each(candidates).await?;
            let _no_loading = self.deletion.write().await;
            rooms.retain(|&room| !self.is_loaded(room));
            if !rooms.is_empty() {
                self.services.store.delete_expired(&rooms, expiry).await?;
                count += rooms.len();
            }
        }
        Ok(count)
    }

    /// Those that are this node's, or can become so.
    async fn claim_each(&self, rooms: &[RoomId]) -> Result<Vec<RoomId>, StoreError> {
        let Some(cluster) = &self.services.cluster else { return Ok(rooms.to_vec()) };
        let mut owned = Vec::new();
        for &room in rooms {
            if cluster.claim(room).await? {
                owned.push(room);
            }
        }
        Ok(owned)
    }

    /// Runs for ever.
    pub async fn watch_clocks(self: &Arc<Self>) {
        loop {
            sleep(PARKED_CLOCK_INTERVAL).await;
            for room in self.parked_clocks.expired() {
                // Loading takes the clock. If the room cannot be loaded its mover cannot move, so it is dropped.
                self.open(room).await.ok();
                self.parked_clocks.take(room);
            }
            for room in self.services.store.due_long_clocks(LONG_CLOCKS_AT_ONCE).await.unwrap_or_default() {
                let checked = async { self.open(room).await?.query(Query::CheckClock).await };
                if checked.await.is_err_and(|refusal| refusal.is_final()) {
                    self.services.store.set_long_clock(room, None).await.ok();
                }
            }
        }
    }

    /// Runs for ever.
    pub async fn follow_notices(&self) {
        let mut seen = 0;
        loop {
            if let Ok((latest, changed)) = self.services.store.notices_after(seen).await {
                seen = latest;
                for notice in changed {
                    self.follow_notice(notice).await;
                }
            }
            sleep(NOTICE_INTERVAL).await;
        }
    }

    async fn follow_notice(&self, notice: Notice) {
        match notice {
            Notice::Player(player) => self.services.hub.publish_locally(Topic::Access(player)),
            Notice::Room(id) => {
                self.services.hub.publish_locally(Topic::Room(id));
                if let Some(room) = self.handle_if_loaded(id) {
                    room.send(RoomMessage::Reload).await;
                }
            }
        }
    }
}
