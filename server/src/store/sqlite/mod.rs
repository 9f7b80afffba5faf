//! One file, with one thread that writes and one connection that reads.

mod backup;
mod schema;
mod writer;

use std::{
    fs::{self, File, TryLockError},
    path::Path,
    sync::Arc,
};

use anyhow::{bail, ensure};
pub use backup::back_up;
use rusqlite::{
    Connection, ErrorCode, ToSql, params_from_iter,
    types::{Assign, ValueRef},
};
use tokio::sync::Mutex;
use writer::Writer;

use super::{
    LockMode, Result, StoreError,
    sql::{Row, Statement, Value},
};

pub(super) struct Sqlite {
    reader: Arc<Mutex<Connection>>,
    pub writer: Writer,
    _lock: Option<File>,
}

impl Sqlite {
    pub fn open(path: &Path, lock_mode: LockMode) -> anyhow::Result<Self> {
        ensure!(
            schema::inspect(path)? || lock_mode != LockMode::Unlocked,
            "there is none there; name it with --database"
        );
        fs::create_dir_all(path.parent().unwrap_or(path))?;
        let lock = (lock_mode == LockMode::Exclusive).then(|| lock_beside(path)).transpose()?;
        let writer = Writer::start(schema::open_for_writing(path)?)?;
        Ok(Self { reader: Arc::new(Mutex::new(schema::open_for_reading(path)?)), writer, _lock: lock })
    }

    pub async fn is_writable(&self) -> bool {
        !self.writer.health.is_failing() || self.writer.write(vec![schema::touch()]).await.is_ok()
    }

    pub async fn close(&self) {
        // Only the last connection to close folds the write-ahead log into the file, and only a writer can.
        if let Ok(idle) = Connection::open_in_memory() {
            *self.reader.lock().await = idle;
        }
        self.writer.stop().await;
    }

    pub async fn read(&self, queries: Vec<Statement>) -> Result<Vec<Vec<Row>>> {
        // Locked before a thread is taken, or a crowd of readers would each hold one just to wait.
        let db = Arc::clone(&self.reader).lock_owned().await;
        let read = move || queries.iter().map(|query| rows(&db, query)).collect::<rusqlite::Result<_>>();
        Ok(tokio::task::spawn_blocking(read)
            .await
            .map_err(|error| StoreError::Unavailable(error.to_string().into()))??)
    }
}

fn rows(db: &Connection, Statement { sql, params, .. }: &Statement) -> rusqlite::Result<Vec<Row>> {
    let mut query = db.prepare_cached(sql)?;
    let columns = query.column_count();
    let value = |stored: ValueRef<'_>| match stored {
        ValueRef::Integer(number) => Value::Integer(number),
        ValueRef::Text(text) => Value::Text(String::from_utf8_lossy(text).into_owned()),
        _ => Value::Null,
    };
    let row = |row: &rusqlite::Row<'_>| {
        (0..columns).map(|column| row.get_ref(column).map(value)).collect::<rusqlite::Result<_>>().map(Row)
    };
    query.query_map(params_from_iter(params), row)?.collect()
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

impl ToSql for Value {
    fn to_sql(&self, place: Assign) -> rusqlite::Result<()> {
        match self {
            Self::Null => ValueRef::Null.to_sql(place),
            Self::Integer(number) => number.to_sql(place),
            Self::Text(text) => text.to_sql(place),
        }
    }
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::ConstraintViolation) => Self::Conflict,
            _ => Self::Unavailable(error.to_string().into()),
        }
    }
}
