//! One file, with one thread that writes and a few connections that read.

mod backup;
mod schema;
mod writer;

use std::{
    fs::{self, File, TryLockError},
    path::Path,
};

use anyhow::{bail, ensure};
pub use backup::back_up;
use rusqlite::{Connection, Params, ToSql, params_from_iter, types::Assign};
pub(super) use schema::open_for_reading;
use sea_query::Value;
use writer::Writer;

use super::{FromRow, LockMode, Result, StoreError, write::Statement};

const READERS: usize = 4;

pub(super) struct Sqlite {
    pub writer: Writer,
    /// The idle read connections. Taking one before a thread keeps a crowd of readers from each holding a thread.
    readers: flume::Receiver<Connection>,
    return_reader: flume::Sender<Connection>,
    _lock: Option<File>,
}

impl Sqlite {
    pub fn open(path: &Path, lock_mode: LockMode) -> anyhow::Result<Self> {
        let exists = schema::inspect(path)?;
        ensure!(exists || lock_mode != LockMode::Unlocked, "there is none there; name it with --database");
        fs::create_dir_all(path.parent().unwrap_or(path))?;
        let lock = if lock_mode == LockMode::Exclusive { Some(lock_beside(path)?) } else { None };
        let writer = Writer::start(schema::open_for_writing(path)?)?;
        let (return_reader, readers) = flume::unbounded();
        for _ in 0..READERS {
            return_reader.send(open_for_reading(path)?).expect("the receiver is held");
        }
        Ok(Self { writer, readers, return_reader, _lock: lock })
    }

    pub async fn is_writable(&self) -> bool {
        !self.writer.health.is_failing()
            || self.writer.commit(vec![Statement::raw(schema::set_version())]).await.is_ok()
    }

    /// Any later read waits for ever.
    pub async fn close(&self) {
        // Only the last connection to close folds the write-ahead log into the file, and only a writer can.
        for _ in 0..READERS {
            self.readers.recv_async().await.ok();
        }
        self.writer.stop().await;
    }

    pub async fn fetch_all<R: FromRow>(&self, query: Statement) -> Result<Vec<R>> {
        let db = self.readers.recv_async().await.expect("the sender is held");
        let return_reader = self.return_reader.clone();
        let reading = tokio::task::spawn_blocking(move || {
            let rows = query_all(&db, &query);
            return_reader.send(db).ok();
            rows
        });
        Ok(reading.await.map_err(|error| StoreError::Unavailable(error.to_string().into()))??)
    }
}

fn query_all<R: FromRow>(db: &Connection, query: &Statement) -> rusqlite::Result<Vec<R>> {
    db.prepare_cached(&query.sql)?.query_map(params(query), R::from_sqlite)?.collect()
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

fn params(statement: &Statement) -> impl Params {
    params_from_iter(statement.params.iter().map(Param))
}

/// Stands in for sea-query-rusqlite, which is tied to an older rusqlite and so to an older SQLite.
struct Param<'a>(&'a Value);

impl ToSql for Param<'_> {
    fn to_sql(&self, place: Assign) -> rusqlite::Result<()> {
        match self.0 {
            Value::BigInt(number) => number.to_sql(place),
            // A `LIMIT`.
            Value::BigUnsigned(number) => number.map(u64::cast_signed).to_sql(place),
            Value::Double(number) => number.to_sql(place),
            Value::String(text) => text.to_sql(place),
            Value::Bytes(bytes) => bytes.to_sql(place),
            _ => Err(rusqlite::Error::ToSqlConversionFailure("columns hold i64, f64, text or bytes".into())),
        }
    }
}
