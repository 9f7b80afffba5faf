//! What is kept for each day.

use rusqlite::{OptionalExtension, params};
use shared::games::ingstr::daily::Puzzle;

use super::{Result, Store, StoreError, execute, to_json};

impl Store {
    /// How many remote look-ups were made on a day, counted from 1970 in UTC.
    pub async fn look_ups(&self, day: u32) -> Result<u32> {
        let select = "SELECT coalesce(max(count), 0) FROM look_ups WHERE day = ?";
        self.read(move |db| db.query_row(select, [day], |row| row.get(0))).await
    }

    pub async fn count_look_up(&self, day: u32) -> Result<()> {
        let count = "INSERT INTO look_ups VALUES (?, 1) ON CONFLICT DO UPDATE SET count = count + 1";
        self.writer.write(move |db| execute(db, count, [day])).await
    }

    pub async fn puzzle(&self, day: u32) -> Result<Option<Puzzle>> {
        let select = "SELECT puzzle FROM puzzles WHERE day = ?";
        let stored: Option<String> =
            self.read(move |db| db.query_row(select, [day], |row| row.get(0)).optional()).await?;
        stored
            .map(|json| serde_json::from_str(&json))
            .transpose()
            .map_err(|error| StoreError::Unavailable(error.to_string().into()))
    }

    pub async fn keep_puzzle(&self, day: u32, puzzle: &Puzzle) -> Result<()> {
        let puzzle = to_json(puzzle);
        self.writer.write(move |db| execute(db, "INSERT INTO puzzles VALUES (?, ?)", params![day, puzzle])).await
    }
}
