//! Where ingstr keeps things when no flag says otherwise.

use std::path::PathBuf;

use anyhow::{Context, Result};
use etcetera::BaseStrategy;

/// `$XDG_DATA_HOME/ingstr`, or `~/.local/share/ingstr`.
pub fn data() -> Result<PathBuf> {
    let folders = etcetera::choose_base_strategy().context("cannot find the user's data folder; set HOME")?;
    Ok(folders.data_dir().join("ingstr"))
}
