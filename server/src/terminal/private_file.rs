//! JSON files in the user's data folder that hold secrets.

use std::{cmp::Reverse, fs, path::Path};

use anyhow::{Context, Result};
use serde::{Serialize, de::DeserializeOwned};
use sha2::{Digest, Sha256};

/// Newest first. A file that cannot be read is skipped.
pub fn read_all<T: DeserializeOwned>(folder: &Path) -> Vec<T> {
    let Ok(files) = fs::read_dir(folder) else { return Vec::new() };
    let read = |file: fs::DirEntry| {
        let value: T = serde_json::from_slice(&fs::read(file.path()).ok()?).ok()?;
        Some((file.metadata().ok()?.modified().ok()?, value))
    };
    let mut values: Vec<_> = files.flatten().filter_map(read).collect();
    values.sort_by_key(|(saved, _)| Reverse(*saved));
    values.into_iter().map(|(_, value)| value).collect()
}

pub fn write(path: &Path, value: &impl Serialize) -> Result<()> {
    let folder = path.parent().context("the path has no folder")?;
    fs::create_dir_all(folder)?;
    // A temporary file is readable by its owner alone, and appears whole or not at all.
    let file = tempfile::NamedTempFile::new_in(folder)?;
    serde_json::to_writer(&file, value)?;
    file.as_file().sync_all()?;
    file.persist(path)?;
    Ok(())
}

/// Tells files apart without giving their secret away.
pub fn tag(secret: &str) -> String {
    Sha256::digest(secret)[..4].iter().map(|byte| format!("{byte:02x}")).collect()
}
