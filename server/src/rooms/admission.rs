//! The ways to reach a room that count their cost against a client.

use std::sync::Arc;

use shared::{ids::RoomId, letters, protocol::Definition};

use super::{
    Rooms,
    error::{Error, Result},
    handle::RoomHandle,
    queries,
};
use crate::support::limits::{Address, ENTRIES_PER_UNIT, EVENTS_PER_UNIT};

impl Rooms {
    pub async fn open_for(self: &Arc<Self>, id: RoomId, client: Address) -> Result<RoomHandle> {
        let mut permit = None;
        if self.context.limits.are_on() && !self.is_loaded(id) {
            // If the room cannot be opened its mover cannot move, so its clock must not run.
            let cost = self.cost_of_log(id).await.inspect_err(|_| self.parked_clocks.forget(id))?;
            self.context.rate_limits.admit_load(client, cost)?;
            permit = Some(self.context.rate_limits.admit_loaded_room(client)?);
        }
        self.open_with(id, permit).await
    }

    /// For a caller that goes on to have the room's snapshot encoded.
    pub async fn open_for_snapshot(self: &Arc<Self>, id: RoomId, client: Address) -> Result<RoomHandle> {
        let room = self.open_for(id, client).await?;
        self.context.rate_limits.admit_load(client, room.history_length().await? / EVENTS_PER_UNIT)?;
        Ok(room)
    }

    /// A socket keeps a room in memory for a while after it has closed, so it counts as loading an unused one.
    pub async fn open_for_socket(self: &Arc<Self>, id: RoomId, client: Address) -> Result<RoomHandle> {
        if self.is_unused(id) {
            self.context.rate_limits.admit_load(client, 1)?;
        }
        self.open_for_snapshot(id, client).await
    }

    /// While the game lasts, only for words already won in it, so that it cannot be used to try a string first.
    pub async fn define(self: &Arc<Self>, id: RoomId, word: &str, client: Address) -> Result<Definition> {
        self.context.rate_limits.admit_read(client, 1)?;
        let word = letters::fold(word);
        let dictionary = self.open_for(id, client).await?.dictionary_for(word.clone()).await?;
        Ok(self.context.dictionaries.define(dictionary.as_deref(), word, client).await?)
    }

    pub(super) async fn cost_of_log(&self, id: RoomId) -> Result<usize> {
        let entries = queries::log_length(&self.context.db, id).await?.ok_or(Error::NoSuchRoom)?;
        Ok(1 + entries as usize / ENTRIES_PER_UNIT)
    }
}
