//! What is kept for each day, counted from 1970 in UTC.

use std::time::{SystemTime, UNIX_EPOCH};

use serde::{Serialize, de::DeserializeOwned};

use super::{Result, Store, StoreError, sql::sql, to_json};

pub fn today() -> u32 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| (since.as_secs() / 86_400) as u32)
}

impl Store {
    /// How many remote look-ups were made.
    pub async fn look_ups(&self, day: u32) -> Result<u32> {
        let rows = self.read(sql!("SELECT count FROM look_ups WHERE day = ?1", day)).await?;
        Ok(rows.first().map_or(0, |row| row.integer(0) as u32))
    }

    pub async fn count_look_up(&self, day: u32) -> Result<()> {
        self.write(vec![sql!(
            "INSERT INTO look_ups VALUES (?1, 1) ON CONFLICT (day) DO UPDATE SET count = look_ups.count + 1",
            day
        )])
        .await
    }

    pub async fn puzzle<P: DeserializeOwned>(&self, day: u32) -> Result<Option<P>> {
        let stored = self.read(sql!("SELECT puzzle FROM puzzles WHERE day = ?1", day)).await?.pop();
        let puzzle = stored.map(|mut row| serde_json::from_str(&row.text(0))).transpose();
        puzzle.map_err(|error| StoreError::Unavailable(error.to_string().into()))
    }

    /// Returns the day's puzzle, which is another if a second node has stored one first.
    pub async fn keep_puzzle<P: Serialize + DeserializeOwned>(&self, day: u32, puzzle: P) -> Result<P> {
        self.write(vec![sql!("INSERT INTO puzzles VALUES (?1, ?2) ON CONFLICT DO NOTHING", day, to_json(&puzzle))])
            .await?;
        Ok(self.puzzle(day).await?.unwrap_or(puzzle))
    }
}
