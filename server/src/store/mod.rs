//! Rooms' logs in SQLite. A write that returns `Ok` is on disk.

mod backup;
mod schema;
mod writer;

use std::{
    fs::{self, File, TryLockError},
    path::{Path, PathBuf},
    sync::{Arc, Mutex, PoisonError},
    time::{Duration, SystemTime, UNIX_EPOCH},
};

use anyhow::{Context, bail};
pub use backup::back_up;
use rusqlite::{Connection, ErrorCode, OptionalExtension, params};
use shared::{
    Rev, Seat,
    games::ingstr::daily::Puzzle,
    protocol::{Fault, Phase, RoomId},
    room::{Change, Header},
};
use writer::Writer;

use crate::folders;

#[derive(clap::Args)]
#[group(id = "store")]
pub struct Options {
    /// The SQLite file [default: ingstr.db in the user's data folder]
    #[arg(long, env = "INGSTR_DATABASE", value_name = "FILE", hide_env_values = true)]
    database: Option<PathBuf>,
}

impl Options {
    pub fn path(&self) -> anyhow::Result<PathBuf> {
        match &self.database {
            Some(path) if path.to_string_lossy().contains("://") => {
                bail!("--database takes the path of a SQLite file, not a URL")
            }
            // Absolute, so that SQLite takes no name (`:memory:`, `file:…`) for anything but a file.
            Some(path) => Ok(std::path::absolute(path)?),
            None => Ok(folders::data()?.join("ingstr.db")),
        }
    }
}

#[derive(Clone, Debug, thiserror::Error)]
pub enum StoreError {
    /// The row is there already, or its room is not.
    #[error("the stored room is not as expected")]
    Conflict,
    #[error("{0}")]
    Unavailable(Arc<str>),
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::ConstraintViolation) => Self::Conflict,
            _ => Self::Unavailable(error.to_string().into()),
        }
    }
}

impl From<StoreError> for Fault {
    fn from(_: StoreError) -> Self {
        Self::StorageUnavailable
    }
}

type Result<T> = std::result::Result<T, StoreError>;

/// A room as stored. The JSON is left unread, since what cannot be read sets aside one room and not the store.
pub struct Log {
    pub header: String,
    pub entries: Vec<(Rev, String)>,
    pub absences: Vec<(Seat, SystemTime)>,
}

pub struct Store {
    reader: Arc<Mutex<Connection>>,
    writer: Writer,
    /// Held for as long as the store is open: two servers on one file would each think that they own its rooms.
    _lock: File,
}

impl Store {
    pub fn open(path: &Path) -> anyhow::Result<Self> {
        let open = || {
            schema::inspect(path)?;
            fs::create_dir_all(path.parent().unwrap_or(path))?;
            let lock = lock_beside(path)?;
            let writer = Writer::start(schema::open_for_writing(path)?)?;
            let reader = Arc::new(Mutex::new(schema::open_for_reading(path)?));
            anyhow::Ok(Self { reader, writer, _lock: lock })
        };
        open().with_context(|| format!("cannot use {} as the database", path.display()))
    }

    pub async fn create_room(&self, room: RoomId, header: &Header) -> Result<()> {
        let header = to_json(header);
        let insert = "INSERT INTO rooms (id, header, created_at) VALUES (?, ?, ?)";
        self.writer.write(move |db| execute(db, insert, params![room.as_str(), header, to_ms(SystemTime::now())])).await
    }

    /// `before` is the room's phase without this change.
    pub async fn append(&self, room: RoomId, change: &Change, before: Phase) -> Result<()> {
        let (rev, entry, phase) = (change.rev().cast_signed(), to_json(change.entry()), change.phase());
        let append = move |db: &Connection| {
            let insert = "INSERT INTO entries (room, rev, at, entry) VALUES (?, ?, ?, ?)";
            execute(db, insert, params![room.as_str(), rev, to_ms(SystemTime::now()), entry])?;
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
            Ok(Some(Log { header, entries, absences }))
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

    pub async fn unjoined_rooms(&self, made_before: SystemTime) -> Result<Vec<RoomId>> {
        self.read(move |db| {
            let mut select = db.prepare_cached("SELECT id FROM rooms WHERE phase IS NULL AND created_at < ?")?;
            let ids = select.query_map([to_ms(made_before)], |row| row.get::<_, String>(0))?;
            ids.filter_map(|id| id.map(|id| id.parse().ok()).transpose()).collect()
        })
        .await
    }

    /// Spares any that somebody has joined meanwhile.
    pub async fn delete_unjoined(&self, rooms: Vec<RoomId>) -> Result<()> {
        let delete = "DELETE FROM rooms WHERE id = ? AND phase IS NULL";
        self.writer.write(move |db| rooms.iter().try_for_each(|room| execute(db, delete, [room.as_str()]))).await
    }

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

    /// Whether moves can be stored. After a failure it tries a write, so that recovery shows without a player's help.
    pub async fn is_writable(&self) -> bool {
        !self.writer.is_failing() || self.writer.write(schema::touch).await.is_ok()
    }

    /// Finishes the writes in hand and closes the file.
    pub async fn close(&self) {
        // Only the last connection to close folds the write-ahead log into the file, and only a writer can.
        if let (Ok(mut reader), Ok(idle)) = (self.reader.lock(), Connection::open_in_memory()) {
            *reader = idle;
        }
        self.writer.stop().await;
    }

    async fn read<T: Send + 'static>(
        &self,
        query: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T> {
        let reader = Arc::clone(&self.reader);
        let done = tokio::task::spawn_blocking(move || query(&reader.lock().unwrap_or_else(PoisonError::into_inner)));
        Ok(done.await.map_err(|error| StoreError::Unavailable(error.to_string().into()))??)
    }
}

fn lock_beside(database: &Path) -> anyhow::Result<File> {
    let database = fs::canonicalize(database).unwrap_or_else(|_| database.to_owned());
    let lock = File::create(database.with_added_extension("lock"))?;
    match lock.try_lock() {
        Ok(()) => Ok(lock),
        Err(TryLockError::WouldBlock) => {
            bail!("another ingstr is serving it; stop that one, or give this one its own --database")
        }
        Err(TryLockError::Error(error)) => Err(error.into()),
    }
}

fn execute(db: &Connection, sql: &str, params: impl rusqlite::Params) -> rusqlite::Result<()> {
    db.prepare_cached(sql)?.execute(params).map(drop)
}

fn to_json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("log types have only string keys")
}

fn to_ms(time: SystemTime) -> i64 {
    time.duration_since(UNIX_EPOCH).map_or(0, |since| since.as_millis() as i64)
}

fn from_ms(ms: i64) -> SystemTime {
    UNIX_EPOCH + Duration::from_millis(ms.max(0).cast_unsigned())
}
