//! This user's players: one for each server and name, so that two people can share a terminal.

use std::{fs, path::PathBuf};

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::private_file;
use crate::support::default_paths;

/// A stored format.
#[derive(Serialize, Deserialize)]
pub struct SavedPlayer {
    /// Every address by which the server's home page is known. The token is sent to no other.
    pub homes: Vec<String>,
    pub name: String,
    pub token: String,
}

impl SavedPlayer {
    /// With no name, the newest.
    pub fn find(home: &str, name: Option<&str>) -> Option<Self> {
        private_file::read_all::<Self>(&folder().ok()?).into_iter().find(|player| {
            player.homes.iter().any(|known| known == home) && name.is_none_or(|name| name == player.name)
        })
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
        Ok(folder()?.join(format!("{}.json", private_file::tag(&self.token))))
    }
}

fn folder() -> Result<PathBuf> {
    Ok(default_paths::data()?.join("players"))
}
