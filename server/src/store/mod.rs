//! Rooms' logs in SQLite. A write that returns `Ok` is on disk.

mod backup;
mod days;
mod logs;
mod schema;
mod upkeep;
mod writer;

use std::{
    fs::{self, File, TryLockError},
    path::{Path, PathBuf},
    sync::{Arc, Mutex, PoisonError},
    time::{Duration, SystemTime, UNIX_EPOCH},
};

use anyhow::{Context, bail};
pub use backup::back_up;
pub use logs::Log;
use rusqlite::{Connection, ErrorCode};
use shared::protocol::Fault;
use writer::Writer;

use crate::folders;

#[derive(clap::Args)]
#[group(id = "store")]
pub struct Options {
    /// The SQLite file [default: ingstr.db in the user's data folder]
    #[arg(long, env = "INGSTR_DATABASE", value_name = "FILE", hide_env_values = true, global = true)]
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

pub struct Store {
    reader: Arc<Mutex<Connection>>,
    writer: Writer,
    /// Held for as long as the store is open: two servers on one file would each think that they own its rooms.
    _lock: Option<File>,
}

impl Store {
    pub fn open(path: &Path) -> anyhow::Result<Self> {
        let open = || {
            schema::inspect(path)?;
            fs::create_dir_all(path.parent().unwrap_or(path))?;
            Self::connect(path, Some(lock_beside(path)?))
        };
        open().with_context(|| format!("cannot use {} as the database", path.display()))
    }

    /// For the operator's commands: the file must exist, and a server may be using it.
    pub fn visit(path: &Path) -> anyhow::Result<Self> {
        let visit = || {
            anyhow::ensure!(schema::inspect(path)?, "there is none there; name it with --database");
            Self::connect(path, None)
        };
        visit().with_context(|| format!("cannot use {} as the database", path.display()))
    }

    fn connect(path: &Path, lock: Option<File>) -> anyhow::Result<Self> {
        let writer = Writer::start(schema::open_for_writing(path)?)?;
        Ok(Self { reader: Arc::new(Mutex::new(schema::open_for_reading(path)?)), writer, _lock: lock })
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
