//! Carrying a member's new name into the rooms of the group's events, or taking a removed member's out of them.

use std::time::Duration;

use shared::protocol::{GroupId, PlayerId, Refusal, RoomId};
use tokio::time::sleep;

use super::Groups;
use crate::{hub::Topic, rooms::Query};

/// Each rename brings its room into memory, so the older ones follow at intervals.
const ROOMS_AT_ONCE: u64 = 20;
const INTERVAL: Duration = Duration::from_secs(2);

impl Groups {
    /// Renames the member in their latest rooms, and then tells the group's followers.
    pub(super) async fn announce_name(&self, group: GroupId, player: PlayerId) {
        self.rename_in_rooms(Some(player)).await;
        self.services.hub.publish(Topic::Group(group));
    }

    /// Runs for ever.
    pub async fn finish_renames(&self) {
        loop {
            sleep(INTERVAL).await;
            self.rename_in_rooms(None).await;
        }
    }

    /// What fails stays queued.
    async fn rename_in_rooms(&self, of: Option<PlayerId>) {
        for (room, player) in self.services.store.pending_renames(of, ROOMS_AT_ONCE).await.unwrap_or_default() {
            self.rename_in(room, player).await.ok();
        }
    }

    async fn rename_in(&self, room: RoomId, player: PlayerId) -> Result<(), Refusal> {
        let store = &self.services.store;
        let Some(name) = store.pending_name(room, player).await? else { return Ok(()) };
        let renamed = async { self.rooms.open(room).await?.query(Query::Rename { player }).await };
        match renamed.await {
            Err(refusal) if !refusal.is_final() => Err(refusal),
            // A damaged room will never take the name.
            _ => Ok(store.finish_rename(room, player, &name).await?),
        }
    }
}
