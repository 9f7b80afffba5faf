//! Rooms as lists show them, from stored summaries, and filling those in for rooms stored before there were any.

use std::time::Duration;

use shared::{
    protocol::{Refusal, RoomId, Summary},
    room::InEvent,
};
use tokio::time::sleep;

use super::{Rooms, replay};
use crate::limits::Address;

const BACKFILL_BATCH: u64 = 100;
const BACKFILL_RETRY: Duration = Duration::from_secs(5);

impl Rooms {
    /// In the order asked for, without rooms that are gone, damaged or a group's. It loads no room into memory.
    pub async fn summaries(&self, ids: &[RoomId], client: Address) -> Result<Vec<Summary>, Refusal> {
        let mut stored = self.services.store.summaries(ids).await?;
        for summary in self.backfill(&stored.missing, Some(client)).await? {
            stored.found.insert(summary.room, summary);
        }
        let mut summaries: Vec<Summary> = ids.iter().filter_map(|id| stored.found.get(id).cloned()).collect();
        summaries.retain(|summary| summary.event.is_none());
        for summary in &mut summaries {
            if let Some(room) = self.handle_if_loaded(summary.room)
                && let Ok((seats, watchers)) = room.presence().await
            {
                summary.seats = seats;
                summary.watchers = watchers;
            }
        }
        Ok(summaries)
    }

    /// The event that the room belongs to, if any. A room in memory answers for itself, so that it can be watched
    /// through an outage of the database.
    pub async fn event_of(&self, id: RoomId) -> Result<Option<InEvent>, Refusal> {
        if let Some(room) = self.handle_if_loaded(id)
            && let Ok(event) = room.event().await
        {
            return Ok(event);
        }
        Ok(self.services.store.summaries(&[id]).await?.found.get(&id).and_then(|summary| summary.event))
    }

    /// Goes once through the rooms that have no summary, at low priority.
    pub async fn backfill_summaries(&self) {
        let mut after = None;
        let mut count = 0;
        loop {
            let batch = async {
                let rooms = self.services.store.rooms_without_summary(after, BACKFILL_BATCH).await?;
                count += self.backfill(&rooms, None).await?.len();
                Ok::<_, Refusal>(rooms.last().copied())
            };
            match batch.await {
                Ok(Some(last)) => after = Some(last),
                Ok(None) => break,
                Err(_) => sleep(BACKFILL_RETRY).await,
            }
        }
        if count > 0 {
            tracing::info!(count, "summarised the games of an earlier release");
        }
    }

    async fn backfill(&self, rooms: &[RoomId], client: Option<Address>) -> Result<Vec<Summary>, Refusal> {
        let mut summaries = Vec::new();
        for &id in rooms {
            match self.with_log(id, client, move |log| replay(log).map(|room| room.summary(id))).await {
                Ok(summary) => summaries.push(summary),
                Err(refusal) if refusal.is_final() => {}
                Err(refusal) => return Err(refusal),
            }
        }
        if !summaries.is_empty() {
            // If this fails, they are worked out again when they are next needed.
            self.services.store.add_missing_summaries(&summaries).await.ok();
        }
        Ok(summaries)
    }
}
