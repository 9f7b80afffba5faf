//! Counting finished games into totals, ratings and each game's own records. Any node may count any result.

use std::time::Duration;

use shared::{ids::PlayerId, room::Summary};
use tokio::time::timeout;

use super::{
    Players,
    game_records::FinishedGame,
    queries,
    queries::{CountedResult, RatingUpdate, UncountedResult},
    ratings::rate,
};
use crate::{
    db, rooms,
    support::{error::OkOrLog, hub::Topic},
};

const BATCH: u64 = 100;
/// A count that loses a race is tried again, but not for ever.
const MOST_FRUITLESS_PASSES: usize = 5;
/// For results that a crashed node or an operator's command has left in the queue.
const LOOK_AGAIN_AFTER: Duration = Duration::from_secs(5);

impl Players {
    /// Runs for ever.
    pub(super) async fn count_results(&self) {
        let mut queue = self.hub.listen(Topic::Results);
        loop {
            self.count_queued(None).await.ok_or_log();
            timeout(LOOK_AGAIN_AFTER, queue.changed()).await.ok();
        }
    }

    /// So that a player who has just seen a game end finds it counted.
    pub async fn count_results_of(&self, player: PlayerId) -> db::Result<()> {
        self.count_queued(Some(player)).await
    }

    async fn count_queued(&self, of: Option<PlayerId>) -> db::Result<()> {
        let mut fruitless_passes = 0;
        while fruitless_passes < MOST_FRUITLESS_PASSES {
            let queued = queries::uncounted_results(&self.db, of, BATCH).await?;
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
    async fn count(&self, queued: &UncountedResult) -> db::Result<bool> {
        let db = &self.db;
        let Some(room) = rooms::queries::summary_of(db, queued.room).await? else {
            return queries::drop_result(db, queued.room).await.map(|()| true);
        };
        let mut owners = vec![None; room.results.len()];
        for record in rooms::queries::seat_records(db, queued.room).await?.into_iter().filter(|record| record.is_owner)
        {
            if let Some(owner) = record.seat.and_then(|seat| owners.get_mut(seat)) {
                *owner = Some(record.player);
            }
        }
        let mut counted = CountedResult { players: Vec::new(), ratings: Vec::new(), records: db.begin() };
        counted.players.extend(owners.iter().flatten());
        // Rows are locked in one order, so that two counts cannot deadlock.
        counted.players.sort();
        if queued.finished_at.is_some() {
            counted.ratings = self.rating_updates(&room, &owners).await?;
        }
        let game = FinishedGame { room: &room, owners: &owners, finished_at: queued.finished_at };
        for records in &self.game_records {
            records.count(&mut counted.records, &game);
        }
        if !queries::count_result(db, queued, &room, counted).await? {
            return Ok(false);
        }
        for records in &self.game_records {
            records.after_count(&game).await?;
        }
        Ok(true)
    }

    async fn rating_updates(&self, room: &Summary, owners: &[Option<PlayerId>]) -> db::Result<Vec<RatingUpdate>> {
        let (true, &[Some(first), Some(second)], Some(result)) = (room.rated, owners, room.result_of(0)) else {
            return Ok(Vec::new());
        };
        let db = &self.db;
        let before =
            [queries::rating_of(db, first, room.game).await?, queries::rating_of(db, second, room.game).await?];
        let after = rate(before, result);
        let update = |(seat, player)| RatingUpdate { player, before: before[seat], after: after[seat] };
        let mut updates: Vec<RatingUpdate> = [(0_usize, first), (1, second)].map(update).into();
        updates.sort_by_key(|update| update.player);
        Ok(updates)
    }
}
