//! Rooms' logs, in SQLite or PostgreSQL. A write that returns `Ok` is on disk.
//!
//! What is stored is said once, in SQL that both understand. The two folders only carry statements out.

mod copy;
mod daily;
mod health;
mod logs;
mod nodes;
mod postgres;
mod retention;
mod sql;
mod sqlite;

use std::{path::PathBuf, sync::Arc};

use anyhow::{Context, bail};
pub use copy::copy;
pub use daily::today;
pub use logs::Log;
pub use nodes::NodeId;
use postgres::Postgres;
use shared::protocol::ServerError;
use sql::{Row, Statement};
use sqlite::Sqlite;
pub use sqlite::back_up;

use crate::folders;

#[derive(clap::Args)]
#[group(id = "store")]
pub struct Options {
    /// A SQLite file, or a postgres:// URL [default: ingstr.db in the user's data folder]
    #[arg(long, env = "INGSTR_DATABASE", value_name = "FILE-OR-URL", hide_env_values = true, global = true)]
    database: Option<PathBuf>,
}

/// No `Debug`: a URL may hold a password.
pub enum Location {
    File(PathBuf),
    Url(String),
}

impl Options {
    pub fn location(&self) -> anyhow::Result<Location> {
        let Some(path) = &self.database else { return Ok(Location::File(folders::data()?.join("ingstr.db"))) };
        match path.to_string_lossy().split_once("://") {
            Some(("postgres" | "postgresql", _)) => Ok(Location::Url(path.to_string_lossy().into_owned())),
            Some(_) => bail!("--database takes the path of a SQLite file, or a postgres:// URL"),
            // Absolute, so that SQLite takes no name (`:memory:`, `file:…`) for anything but a file.
            None => Ok(Location::File(std::path::absolute(path)?)),
        }
    }
}

/// Who else may be using the database.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LockMode {
    /// A second server would think that it owned the same rooms.
    Exclusive,
    /// Other nodes, which agree on who owns each room.
    Shared,
    /// For the operator's commands: any server may be running, and the database must exist.
    Unlocked,
}

#[derive(Clone, Debug, thiserror::Error)]
pub enum StoreError {
    /// The row is there already, or its room is not, or another node has taken the room over.
    #[error("the stored room is not as expected")]
    Conflict,
    /// Nothing was written.
    #[error("{0}")]
    Unavailable(Arc<str>),
    /// The connection broke before the answer, so the write may have been made.
    #[error("{0}")]
    Unsure(Arc<str>),
}

impl From<StoreError> for ServerError {
    fn from(_: StoreError) -> Self {
        Self::StorageUnavailable
    }
}

type Result<T> = std::result::Result<T, StoreError>;

pub struct Store(Engine);

enum Engine {
    Sqlite(Sqlite),
    Postgres(Box<Postgres>),
}

impl Store {
    pub async fn open(location: &Location, lock_mode: LockMode) -> anyhow::Result<Self> {
        Ok(Self(match location {
            Location::File(_) if lock_mode == LockMode::Shared => {
                bail!("--nats needs a database that nodes can share: --database postgres://…")
            }
            Location::File(path) => Engine::Sqlite(
                Sqlite::open(path, lock_mode)
                    .with_context(|| format!("cannot use {} as the database", path.display()))?,
            ),
            Location::Url(url) => Engine::Postgres(Box::new(
                Postgres::open(url, lock_mode).await.context("cannot use the PostgreSQL database")?,
            )),
        }))
    }

    /// Whether moves can be stored. After a failure it tries a write, so that recovery shows without a player's help.
    pub async fn is_writable(&self) -> bool {
        match &self.0 {
            Engine::Sqlite(sqlite) => sqlite.is_writable().await,
            Engine::Postgres(postgres) => postgres.is_writable().await,
        }
    }

    /// Waits for ever, unless another server gets hold of the database while it cannot be reached.
    pub async fn keep_lock(&self) -> anyhow::Error {
        match &self.0 {
            Engine::Sqlite(_) => std::future::pending().await,
            Engine::Postgres(postgres) => postgres.keep_lock().await,
        }
    }

    /// Finishes the writes in hand.
    pub async fn close(&self) {
        if let Engine::Sqlite(sqlite) = &self.0 {
            sqlite.close().await;
        }
    }

    /// All of the statements, or none.
    async fn write(&self, statements: Vec<Statement>) -> Result<()> {
        match &self.0 {
            Engine::Sqlite(sqlite) => sqlite.writer.write(statements).await,
            // Boxed, or every room's task would be as large as this future.
            Engine::Postgres(postgres) => Box::pin(postgres.write(statements)).await,
        }
    }

    /// For what may be lost. Such writes keep their order.
    fn write_later(&self, statement: Statement) {
        match &self.0 {
            Engine::Sqlite(sqlite) => sqlite.writer.write_later(statement),
            Engine::Postgres(postgres) => postgres.write_later(statement),
        }
    }

    /// Removes old copies of what has been deleted. In PostgreSQL that is left to its own vacuum.
    async fn scrub(&self) -> Result<()> {
        match &self.0 {
            Engine::Sqlite(sqlite) => sqlite.writer.scrub().await,
            Engine::Postgres(_) => Ok(()),
        }
    }

    async fn read_all<const N: usize>(&self, queries: [Statement; N]) -> Result<[Vec<Row>; N]> {
        let mut tables = match &self.0 {
            Engine::Sqlite(sqlite) => sqlite.read(queries.into()).await?,
            Engine::Postgres(postgres) => Box::pin(postgres.read(queries.into())).await?,
        };
        Ok(std::array::from_fn(|at| std::mem::take(&mut tables[at])))
    }

    async fn read(&self, query: Statement) -> Result<Vec<Row>> {
        self.read_all([query]).await.map(|[rows]| rows)
    }
}

fn to_json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("log types have only string keys")
}
