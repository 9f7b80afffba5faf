//! Finding and deleting rooms, for expiry and for the operator.

use std::time::SystemTime;

use shared::protocol::RoomId;

use super::{
    Result, Store, StoreError,
    sql::{Row, sql},
};

/// Rooms deleted in one write, so that moves never wait long behind a large sweep.
const DELETED_AT_ONCE: usize = 200;
const NOTICES_KEPT: usize = 10_000;

fn ids(rows: Vec<Row>) -> Vec<RoomId> {
    rows.into_iter().filter_map(|mut row| row.text(0).parse().ok()).collect()
}

impl Store {
    pub async fn unjoined_rooms(&self, made_before: SystemTime) -> Result<Vec<RoomId>> {
        self.read(sql!("SELECT id FROM rooms WHERE phase IS NULL AND created_at < ?1", made_before)).await.map(ids)
    }

    /// Spares any that somebody has joined meanwhile.
    pub async fn delete_unjoined(&self, rooms: &[RoomId]) -> Result<()> {
        self.delete_each("DELETE FROM rooms WHERE id = ?1 AND phase IS NULL", rooms).await
    }

    pub async fn rooms_unchanged_since(&self, time: SystemTime) -> Result<Vec<RoomId>> {
        let select = "SELECT id FROM rooms WHERE created_at < ?1
                      AND (SELECT at FROM entries WHERE room = id ORDER BY rev DESC LIMIT 1) < ?1";
        self.read(sql!(select, time)).await.map(ids)
    }

    pub async fn delete(&self, rooms: &[RoomId]) -> Result<()> {
        self.delete_each("DELETE FROM rooms WHERE id = ?1", rooms).await?;
        self.scrub().await
    }

    async fn delete_each(&self, delete: &'static str, rooms: &[RoomId]) -> Result<()> {
        for rooms in rooms.chunks(DELETED_AT_ONCE) {
            self.write(rooms.iter().map(|&room| sql!(delete, room)).collect()).await?;
        }
        Ok(())
    }

    /// Newest first, with when each was made. A room that nobody has joined counts as waiting.
    pub async fn newest_rooms(&self, phase: Option<&'static str>, limit: u32) -> Result<Vec<(RoomId, SystemTime)>> {
        let select =
            "SELECT id, created_at FROM rooms WHERE coalesce(phase, 'waiting') = coalesce(?1, phase, 'waiting')
                      ORDER BY created_at DESC LIMIT ?2";
        let rows = self.read(sql!(select, phase, limit)).await?;
        Ok(rows.into_iter().filter_map(|mut row| Some((row.text(0).parse().ok()?, row.time(1)))).collect())
    }

    /// Tells running servers that another process has changed this room.
    pub async fn give_notice(&self, room: RoomId) -> Result<()> {
        let add = "INSERT INTO notices VALUES ((SELECT coalesce(max(number), 0) + 1 FROM notices), ?1)";
        let trim = "DELETE FROM notices WHERE number <= (SELECT max(number) FROM notices) - ?1";
        loop {
            match self.write(vec![sql!(add, room), sql!(trim, NOTICES_KEPT)]).await {
                Err(StoreError::Conflict) => {}
                written => return written,
            }
        }
    }

    /// The number of the latest notice, and the rooms named in those after `seen`.
    pub async fn notices_after(&self, seen: i64) -> Result<(i64, Vec<RoomId>)> {
        let rows = self.read(sql!("SELECT room, number FROM notices WHERE number > ?1 ORDER BY number", seen)).await?;
        Ok((rows.last().map_or(seen, |row| row.integer(1)), ids(rows)))
    }
}
