//! `ingstr backup`.

use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::schema;

/// Copies one consistent state of the database to a new file, and returns how many rooms it holds.
pub fn back_up(database: &Path, copy: &Path) -> Result<i64> {
    let found = schema::inspect(database).with_context(|| format!("cannot back up {}", database.display()))?;
    ensure!(found, "there is no database at {}; name it with --database", database.display());
    ensure!(!copy.exists(), "{} exists already; choose a new name", copy.display());
    write(database, &std::path::absolute(copy)?).with_context(|| format!("cannot write {}", copy.display()))
}

/// Through a temporary file, so that a backup that exists is a whole one.
fn write(database: &Path, copy: &Path) -> Result<i64> {
    let partial = tempfile::NamedTempFile::new_in(copy.parent().unwrap_or(copy))?;
    let name = partial.path().to_str().context("its folder's name is not UTF-8")?;
    schema::open_for_reading(database)?.execute("VACUUM INTO ?", [name])?;
    let rooms =
        schema::open_for_reading(partial.path())?.query_row("SELECT count(*) FROM rooms", [], |row| row.get(0))?;
    partial.as_file().sync_all()?;
    partial.persist_noclobber(copy)?;
    Ok(rooms)
}
