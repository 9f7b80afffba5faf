//! Finding and deleting rooms, for expiry and for the operator.

use std::time::SystemTime;

use rusqlite::{Connection, Params, params};
use shared::protocol::RoomId;

use super::{Result, Store, execute, from_ms, to_ms};

/// Rooms deleted in one write, so that moves never wait long behind a large sweep.
const DELETED_AT_ONCE: usize = 200;
const NOTICES_KEPT: i64 = 10_000;

fn ids(db: &Connection, select: &str, params: impl Params) -> rusqlite::Result<Vec<RoomId>> {
    let mut select = db.prepare_cached(select)?;
    let ids = select.query_map(params, |row| row.get::<_, String>(0))?;
    ids.filter_map(|id| id.map(|id| id.parse().ok()).transpose()).collect()
}

impl Store {
    pub async fn unjoined_rooms(&self, made_before: SystemTime) -> Result<Vec<RoomId>> {
        self.read(move |db| {
            ids(db, "SELECT id FROM rooms WHERE phase IS NULL AND created_at < ?", [to_ms(made_before)])
        })
        .await
    }

    /// Spares any that somebody has joined meanwhile.
    pub async fn delete_unjoined(&self, rooms: &[RoomId]) -> Result<()> {
        self.delete_each("DELETE FROM rooms WHERE id = ? AND phase IS NULL", rooms).await
    }

    pub async fn rooms_unchanged_since(&self, time: SystemTime) -> Result<Vec<RoomId>> {
        let select = "SELECT id FROM rooms WHERE created_at < ?1
                      AND (SELECT at FROM entries WHERE room = id ORDER BY rev DESC LIMIT 1) < ?1";
        self.read(move |db| ids(db, select, [to_ms(time)])).await
    }

    /// Leaves no copy in the files.
    pub async fn delete(&self, rooms: &[RoomId]) -> Result<()> {
        self.delete_each("DELETE FROM rooms WHERE id = ?", rooms).await?;
        self.writer.scrub().await
    }

    async fn delete_each(&self, delete: &'static str, rooms: &[RoomId]) -> Result<()> {
        for rooms in rooms.chunks(DELETED_AT_ONCE).map(<[RoomId]>::to_vec) {
            self.writer.write(move |db| rooms.iter().try_for_each(|room| execute(db, delete, [room.as_str()]))).await?;
        }
        Ok(())
    }

    /// Newest first, with when each was made. A room that nobody has joined counts as waiting.
    pub async fn newest_rooms(&self, phase: Option<&'static str>, limit: u32) -> Result<Vec<(RoomId, SystemTime)>> {
        self.read(move |db| {
            let select = "SELECT id, created_at FROM rooms WHERE ?1 IS NULL OR coalesce(phase, 'waiting') = ?1
                          ORDER BY created_at DESC LIMIT ?2";
            let mut select = db.prepare(select)?;
            let rows =
                select.query_map(params![phase, limit], |row| Ok((row.get::<_, String>(0)?, from_ms(row.get(1)?))))?;
            rows.filter_map(|row| row.map(|(id, made)| Some((id.parse().ok()?, made))).transpose()).collect()
        })
        .await
    }

    /// Tells a running server that another process has changed this room.
    pub async fn give_notice(&self, room: RoomId) -> Result<()> {
        let note = move |db: &Connection| {
            execute(db, "INSERT INTO notices (room) VALUES (?)", [room.as_str()])?;
            execute(db, "DELETE FROM notices WHERE number <= last_insert_rowid() - ?", [NOTICES_KEPT])
        };
        self.writer.write(note).await
    }

    /// The number of the latest notice, and the rooms named in those after `seen`.
    pub async fn notices_after(&self, seen: i64) -> Result<(i64, Vec<RoomId>)> {
        self.read(move |db| {
            let latest =
                db.prepare_cached("SELECT coalesce(max(number), 0) FROM notices")?.query_row([], |row| row.get(0))?;
            Ok((latest, ids(db, "SELECT room FROM notices WHERE number > ? AND number <= ?", [seen, latest])?))
        })
        .await
    }
}
