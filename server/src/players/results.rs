//! Counting finished games: totals, ratings, daily scores and cleared stages. Any node may count any result.

use std::time::{Duration, SystemTime};

use shared::protocol::{PlayerId, Reason, Summary};
use tokio::time::timeout;

use super::{Players, ratings::rate};
use crate::{
    hub::Topic,
    store::{CountedResult, RatingUpdate, StoreError, UncountedResult, day_of},
};

const BATCH: u64 = 100;
/// A count that loses a race is tried again, but not for ever.
const MOST_FRUITLESS_PASSES: usize = 5;
/// For results that a crashed node or an operator's command has left in the queue.
const LOOK_AGAIN_AFTER: Duration = Duration::from_secs(5);
/// An attempt that is under way at midnight counts for its own day if it is finished within this time.
const DAILY_GRACE: Duration = Duration::from_hours(1);

pub(super) fn is_in_time(day: u32, finished_at: SystemTime) -> bool {
    day_of(finished_at - DAILY_GRACE) <= day
}

impl Players {
    /// Runs for ever.
    pub(super) async fn count_results(&self) {
        let mut queue = self.services.hub.listen(Topic::Results);
        loop {
            // The store reports an outage itself.
            self.count_queued(None).await.ok();
            timeout(LOOK_AGAIN_AFTER, queue.changed()).await.ok();
        }
    }

    /// So that a player who has just seen a game end finds it counted.
    pub async fn count_results_of(&self, player: PlayerId) -> Result<(), StoreError> {
        self.count_queued(Some(player)).await
    }

    async fn count_queued(&self, of: Option<PlayerId>) -> Result<(), StoreError> {
        let mut fruitless_passes = 0;
        while fruitless_passes < MOST_FRUITLESS_PASSES {
            let queued = self.services.store.uncounted_results(of, BATCH).await?;
            if queued.is_empty() {
                break;
            }
            let mut has_counted = false;
            for result in &queued {
                has_counted |= self.count(result).await?;
            }
            fruitless_passes += usize::from(!has_counted);
        }
        Ok(())
    }

    /// Returns whether it was this call that took the result off the queue.
    async fn count(&self, queued: &UncountedResult) -> Result<bool, StoreError> {
        let store = &self.services.store;
        let Some(room) = store.summaries(&[queued.room]).await?.found.remove(&queued.room) else {
            return store.drop_result(queued.room).await.map(|()| true);
        };
        let mut owners = vec![None; room.results.len()];
        for record in store.seat_records(queued.room).await?.into_iter().filter(|record| record.is_owner) {
            if let Some(owner) = record.seat.and_then(|seat| owners.get_mut(seat)) {
                *owner = Some(record.player);
            }
        }
        let mut counted = CountedResult::default();
        counted.players.extend(owners.iter().flatten());
        // Rows are locked in one order, so that two counts cannot deadlock.
        counted.players.sort();
        counted.clear = clear(&room, &owners);
        if let Some(finished_at) = queued.finished_at {
            counted.ratings = self.rating_updates(&room, &owners).await?;
            if room.daily.is_some_and(|day| is_in_time(day, finished_at)) {
                counted.daily_score = room.results.first().map(|result| result.score);
            }
        }
        store.count_result(queued, &room, &counted).await
    }

    async fn rating_updates(
        &self,
        room: &Summary,
        owners: &[Option<PlayerId>],
    ) -> Result<Vec<RatingUpdate>, StoreError> {
        let (true, &[Some(first), Some(second)], Some(result)) = (room.rated, owners, room.result_of(0)) else {
            return Ok(Vec::new());
        };
        let store = &self.services.store;
        let before = [store.rating(first, room.game).await?, store.rating(second, room.game).await?];
        let after = rate(before, result);
        let update = |(seat, player)| RatingUpdate { player, before: before[seat], after: after[seat] };
        let mut updates: Vec<RatingUpdate> = [(0_usize, first), (1, second)].map(update).into();
        updates.sort_by_key(|update| update.player);
        Ok(updates)
    }
}

fn clear(room: &Summary, owners: &[Option<PlayerId>]) -> Option<(PlayerId, String, usize)> {
    let &seat = room.outcome.as_ref().filter(|outcome| outcome.reason == Reason::Cleared)?.winners.first()?;
    Some(((*owners.get(seat)?)?, room.stage.clone()?, room.results.get(seat)?.score))
}
