//! The seats that this user holds, one private file each, so that `ingstr play` can resume one.

use std::{fs, path::PathBuf};

use anyhow::Result;
use serde::{Deserialize, Serialize};
use shared::{client::session::SeatCredentials, ids::RoomId};

use super::private_file;
use crate::support::default_paths;

/// A stored format.
#[derive(Clone, Serialize, Deserialize)]
pub struct SavedSeat {
    /// Every address by which the server's home page is known. The key is sent to no other.
    pub homes: Vec<String>,
    pub room: RoomId,
    #[serde(flatten)]
    pub credentials: SeatCredentials,
}

impl SavedSeat {
    /// Newest first.
    pub fn on_server(home: &str) -> Vec<Self> {
        let mut seats: Vec<Self> = folder().map(|folder| private_file::read_all(&folder)).unwrap_or_default();
        seats.retain(|seat| seat.homes.iter().any(|known| known == home));
        seats
    }

    pub fn save(&self) -> Result<()> {
        private_file::write(&self.path()?, self)
    }

    pub fn forget(&self) {
        if let Ok(path) = self.path() {
            fs::remove_file(path).ok();
        }
    }

    fn path(&self) -> Result<PathBuf> {
        Ok(folder()?.join(format!("{}-{}.json", self.room, private_file::tag(&self.credentials.key))))
    }
}

fn folder() -> Result<PathBuf> {
    Ok(default_paths::data()?.join("seats"))
}
