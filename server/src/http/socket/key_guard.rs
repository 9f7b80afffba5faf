//! Closes a socket that has only a key to show, when a device that used the key is signed out or banned.

use shared::ids::RoomId;

use crate::{
    http::app::App,
    rooms,
    support::hub::{Listener, Topic, any_changed},
};

pub(super) struct KeyGuard {
    room: RoomId,
    key_hash: String,
    /// One for each player who has used the key.
    access: Vec<Listener>,
}

impl KeyGuard {
    /// Refuses a dead key. `None` if no device has used it, as with a program that has no player.
    pub async fn admit(app: &App, room: RoomId, key_hash: &str) -> rooms::Result<Option<Self>> {
        let mut guard = Self { room, key_hash: key_hash.to_owned(), access: Vec::new() };
        guard.check(app).await?;
        Ok((!guard.access.is_empty()).then_some(guard))
    }

    /// Reads until it is listening to the very players that it reads, so that no change is missed.
    pub async fn check(&mut self, app: &App) -> rooms::Result<()> {
        let mut listened_to = Vec::new();
        loop {
            let mut players = app.rooms.check_key(self.room, &self.key_hash).await?;
            players.sort();
            if players == listened_to {
                return Ok(());
            }
            self.access = players.iter().map(|&player| app.hub.listen(Topic::Access(player))).collect();
            listened_to = players;
        }
    }

    /// Safe to cancel.
    pub async fn changed(&mut self) {
        any_changed(&mut self.access).await;
    }
}
