//! A seat key that a device has used lives only as long as that device's sign-in.

use shared::protocol::{PlayerId, Refusal, RoomId, ServerError};

use super::{Players, identity::check_ban};
use crate::store::{Caller, KeyHolder, StoreError};

impl Players {
    /// Refuses a key that a signed-out or banned device has used in this room. Returns the players who have used it.
    pub async fn check_key(&self, room: RoomId, key_hash: &str) -> Result<Vec<PlayerId>, Refusal> {
        let mut players = Vec::new();
        for holder in self.services.store.key_holders(room, key_hash).await? {
            let KeyHolder::SignedIn { player, banned_until, .. } = holder else {
                return Err(ServerError::SignedOut.into());
            };
            check_ban(banned_until)?;
            players.push(player);
        }
        Ok(players)
    }

    /// For a key that has opened a seat for the caller.
    pub async fn tie_key(&self, room: RoomId, key_hash: &str, caller: &Caller) -> Result<(), StoreError> {
        let store = &self.services.store;
        let is_caller =
            |holder: &KeyHolder| matches!(holder, KeyHolder::SignedIn { device, .. } if *device == caller.device);
        if store.key_holders(room, key_hash).await?.iter().any(is_caller) {
            return Ok(());
        }
        store.add_key_holder(room, key_hash, caller.device).await
    }
}
