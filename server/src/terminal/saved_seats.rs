//! The seats that this user holds, one private file each, so that `ingstr play` can resume one.

use std::{fs, path::PathBuf};

use anyhow::Result;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use shared::{protocol::RoomId, session::SeatCredentials};

use crate::default_paths;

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
    /// Newest first. A file that cannot be read is skipped.
    pub fn on_server(home: &str) -> Vec<Self> {
        let Some(files) = folder().ok().and_then(|folder| fs::read_dir(folder).ok()) else { return Vec::new() };
        let read = |file: fs::DirEntry| {
            let seat: Self = serde_json::from_slice(&fs::read(file.path()).ok()?).ok()?;
            Some((file.metadata().ok()?.modified().ok()?, seat))
        };
        let mut seats: Vec<_> =
            files.flatten().filter_map(read).filter(|(_, seat)| seat.homes.iter().any(|known| known == home)).collect();
        seats.sort_by_key(|(saved, _)| std::cmp::Reverse(*saved));
        seats.into_iter().map(|(_, seat)| seat).collect()
    }

    pub fn save(&self) -> Result<()> {
        fs::create_dir_all(folder()?)?;
        // A temporary file is readable by its owner alone, and appears whole or not at all.
        let file = tempfile::NamedTempFile::new_in(folder()?)?;
        serde_json::to_writer(&file, self)?;
        file.as_file().sync_all()?;
        file.persist(self.path()?)?;
        Ok(())
    }

    pub fn forget(&self) {
        if let Ok(path) = self.path() {
            fs::remove_file(path).ok();
        }
    }

    fn path(&self) -> Result<PathBuf> {
        let tag: String = Sha256::digest(&self.credentials.key)[..4].iter().map(|byte| format!("{byte:02x}")).collect();
        Ok(folder()?.join(format!("{}-{tag}.json", self.room)))
    }
}

fn folder() -> Result<PathBuf> {
    Ok(default_paths::data()?.join("seats"))
}
