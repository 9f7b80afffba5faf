//! People who last: a name and the tokens of their devices, with no password and no e-mail.

mod deletion;
mod identity;
mod import;
mod keys;
mod profile;
mod ratings;
mod results;

use std::{sync::Arc, time::Duration};

pub use identity::{DeviceInfo, LINK_LIFETIME, TOKEN_LIFETIME, ValidCode, check_ban, check_not_banned, hash_secret};
use tokio::time::sleep;

use crate::{
    rooms::{Rooms, Services},
    store::{StoreError, ago},
};

const SWEEP_INTERVAL: Duration = Duration::from_secs(60);
const EXPIRED_AT_ONCE: u64 = 200;
const REPORTS_KEPT_FOR: Duration = Duration::from_hours(90 * 24);

pub struct Players {
    services: Arc<Services>,
    rooms: Arc<Rooms>,
}

impl Players {
    pub fn new(services: Arc<Services>, rooms: Arc<Rooms>) -> Self {
        Self { services, rooms }
    }

    /// Runs for ever.
    pub async fn run_background_work(&self) {
        tokio::join!(self.count_results(), self.finish_erasures(), self.sweep());
    }

    async fn sweep(&self) {
        loop {
            sleep(SWEEP_INTERVAL.min(self.services.limits.expire_players_after)).await;
            if let Err(error) = self.expire().await {
                tracing::warn!(%error, "cannot expire players");
            }
        }
    }

    async fn expire(&self) -> Result<(), StoreError> {
        let store = &self.services.store;
        while store.expire_players(ago(self.services.limits.expire_players_after), EXPIRED_AT_ONCE).await? > 0 {
            store.scrub_in_background();
        }
        store.forget_signed_out_devices(ago(TOKEN_LIFETIME)).await?;
        store.expire_reports(ago(REPORTS_KEPT_FOR)).await
    }
}
