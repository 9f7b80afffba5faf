//! Where ingstr keeps things when no flag says otherwise.

use std::path::PathBuf;

use anyhow::{Context, Result};
use etcetera::BaseStrategy;

/// `$XDG_DATA_HOME/ingstr`, or `~/.local/share/ingstr`.
pub fn data() -> Result<PathBuf> {
    let folders = etcetera::choose_base_strategy().context("cannot find the user's data folder; set HOME")?;
    Ok(folders.data_dir().join("ingstr"))
}

/// `share/ingstr` beside the program's `bin`, where a release archive has its data.
pub fn shipped() -> Option<PathBuf> {
    let program = std::env::current_exe().and_then(std::fs::canonicalize).ok()?;
    Some(program.parent()?.parent()?.join("share/ingstr"))
}
