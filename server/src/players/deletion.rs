//! Deleting a player: giving up their games, and erasing their name and chat from every room that they sat in.

use std::time::Duration;

use shared::protocol::{PlayerId, Refusal, RoomId};
use tokio::time::{sleep, timeout};

use super::Players;
use crate::{hub::Topic, limits::SCRUB_TIMEOUT};

/// Each erasure brings its room into memory, so the rest follow at intervals.
const ROOMS_AT_ONCE: u64 = 100;
const INTERVAL: Duration = Duration::from_secs(5);

impl Players {
    /// Returns whether all is erased already. If not, the rest follows, through restarts too.
    pub async fn delete(&self, player: PlayerId) -> Result<bool, Refusal> {
        let store = &self.services.store;
        let seats = store.own_seats(player, ROOMS_AT_ONCE).await?;
        // Both while the player exists, so that deleting oneself takes no rated win away from an opponent.
        for (room, key_hash) in &seats {
            let given_up = async { self.rooms.open(*room).await?.give_up(key_hash.clone()).await };
            given_up.await.or_else(|refusal| if refusal.is_final() { Ok(()) } else { Err(refusal) })?;
        }
        self.count_results_of(player).await?;
        store.delete_player(player).await?;
        self.services.hub.publish(Topic::Access(player));
        let is_erased = self.erase_seats(&seats).await && (seats.len() as u64) < ROOMS_AT_ONCE;
        Ok(timeout(SCRUB_TIMEOUT, store.scrub()).await == Ok(Ok(())) && is_erased)
    }

    /// Runs for ever.
    pub(super) async fn finish_erasures(&self) {
        loop {
            sleep(INTERVAL).await;
            if let Ok(seats) = self.services.store.pending_erasures(ROOMS_AT_ONCE).await
                && !seats.is_empty()
            {
                self.erase_seats(&seats).await;
                self.services.store.scrub_in_background();
            }
        }
    }

    /// Returns whether none is left pending.
    async fn erase_seats(&self, seats: &[(RoomId, String)]) -> bool {
        let mut is_done = true;
        for (room, key_hash) in seats {
            let may_work_later = self.erase_seat(*room, key_hash).await.is_err_and(|refusal| !refusal.is_final());
            is_done &= !may_work_later && self.services.store.finish_erasure(*room, key_hash).await.is_ok();
        }
        is_done
    }

    /// Goes on into the rematches that were made while the seat had only its key, and so have no record of the player.
    async fn erase_seat(&self, room: RoomId, key_hash: &str) -> Result<(), Refusal> {
        let mut next = Some(room);
        while let Some(room) = next {
            let room = self.rooms.open(room).await?;
            room.give_up(key_hash.to_owned()).await?;
            next = room.erase(key_hash.to_owned()).await?;
        }
        Ok(())
    }
}
