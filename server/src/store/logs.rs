//! A room's log, and what is kept beside it.

use std::time::SystemTime;

use rusqlite::{Connection, OptionalExtension, params};
use shared::{
    Rev, Seat,
    protocol::{ChatLine, Phase, RoomId},
    room::{Change, Entry, Header, Name},
};

use super::{Result, Store, execute, from_ms, to_json, to_ms};

const INSERT_ENTRY: &str = "INSERT INTO entries (room, rev, at, entry) VALUES (?, ?, ?, ?)";

/// A room as stored. The JSON is left unread, since what cannot be read sets aside one room and not the store.
pub struct Log {
    pub header: String,
    pub entries: Vec<(Rev, String)>,
    pub absences: Vec<(Seat, SystemTime)>,
    pub chat: Vec<ChatLine>,
}

impl Store {
    /// A room that opens with `entries` has the phase that they lead to.
    pub async fn create_room(&self, room: RoomId, header: &Header, entries: &[Entry], phase: Phase) -> Result<()> {
        let (header, entries): (_, Vec<_>) = (to_json(header), entries.iter().map(to_json).collect());
        let (now, phase) = (to_ms(SystemTime::now()), (!entries.is_empty()).then(|| <&str>::from(phase)));
        let create = move |db: &Connection| {
            let insert = "INSERT INTO rooms (id, header, created_at, phase) VALUES (?, ?, ?, ?)";
            execute(db, insert, params![room.as_str(), header, now, phase])?;
            (1..).zip(entries).try_for_each(|(rev, entry): (i64, _)| {
                execute(db, INSERT_ENTRY, params![room.as_str(), rev, now, entry])
            })
        };
        self.writer.write(create).await
    }

    /// `before` is the room's phase without this change.
    pub async fn append(&self, room: RoomId, change: &Change, before: Phase) -> Result<()> {
        let (rev, entry, phase) = (change.rev().cast_signed(), to_json(change.entry()), change.phase());
        let append = move |db: &Connection| {
            execute(db, INSERT_ENTRY, params![room.as_str(), rev, to_ms(SystemTime::now()), entry])?;
            if rev == 1 || phase != before {
                execute(db, "UPDATE rooms SET phase = ? WHERE id = ?", [phase.into(), room.as_str()])?;
            }
            Ok(())
        };
        self.writer.write(append).await
    }

    pub async fn load(&self, room: RoomId) -> Result<Option<Log>> {
        self.read(move |db| {
            let id = [room.as_str()];
            let mut header = db.prepare_cached("SELECT header FROM rooms WHERE id = ?")?;
            let Some(header) = header.query_row(id, |row| row.get(0)).optional()? else { return Ok(None) };
            let entries = db
                .prepare_cached("SELECT rev, entry FROM entries WHERE room = ? ORDER BY rev")?
                .query_map(id, |row| Ok((row.get::<_, i64>(0)?.cast_unsigned(), row.get(1)?)))?
                .collect::<rusqlite::Result<_>>()?;
            let absences = db
                .prepare_cached("SELECT seat, since FROM absences WHERE room = ?")?
                .query_map(id, |row| Ok((row.get::<_, u8>(0)?.into(), from_ms(row.get(1)?))))?
                .collect::<rusqlite::Result<_>>()?;
            let chat = db
                .prepare_cached("SELECT seat, text FROM chat WHERE room = ? ORDER BY line")?
                .query_map(id, |row| Ok(ChatLine { seat: row.get::<_, u8>(0)?.into(), text: row.get(1)? }))?
                .collect::<rusqlite::Result<_>>()?;
            Ok(Some(Log { header, entries, absences, chat }))
        })
        .await
    }

    /// Notes since when a seat has been offline, or with `None` that it is back. Nothing waits for this write.
    pub fn note_absence(&self, room: RoomId, seat: Seat, since: Option<SystemTime>) {
        let seat = seat as i64;
        self.writer.write_later(move |db| match since {
            Some(since) => {
                execute(db, "REPLACE INTO absences VALUES (?, ?, ?)", params![room.as_str(), seat, to_ms(since)])
            }
            None => execute(db, "DELETE FROM absences WHERE room = ? AND seat = ?", params![room.as_str(), seat]),
        });
    }

    pub async fn add_chat(&self, room: RoomId, ChatLine { seat, text }: ChatLine) -> Result<()> {
        let add = move |db: &Connection| {
            let insert = "INSERT INTO chat SELECT ?1, coalesce(max(line), 0) + 1, ?2, ?3 FROM chat WHERE room = ?1";
            execute(db, insert, params![room.as_str(), seat as i64, text])?;
            let trim = "DELETE FROM chat WHERE room = ?1 AND line <= (SELECT max(line) FROM chat WHERE room = ?1) - ?2";
            execute(db, trim, params![room.as_str(), ChatLine::KEPT as i64])
        };
        self.writer.write(add).await
    }

    /// Replaces the name that came with a key, and deletes the chat of its seat, leaving no copy in the files.
    pub async fn erase(&self, room: RoomId, key_hash: String, name: &Name, seat: Option<Seat>) -> Result<()> {
        let name = name.to_string();
        let erase = move |db: &Connection| {
            let rename = "UPDATE entries SET entry = json_replace(entry, '$.name', ?) WHERE room = ? AND entry ->> 'key_hash' = ?";
            execute(db, rename, params![name, room.as_str(), key_hash])?;
            execute(
                db,
                "DELETE FROM chat WHERE room = ? AND seat = ?",
                params![room.as_str(), seat.map(|seat| seat as i64)],
            )
        };
        self.writer.write(erase).await?;
        self.writer.scrub().await
    }
}
