//! Everything that is stored, in SQLite or PostgreSQL. A write that returns `Ok` is on disk.
//!
//! Queries are written once, with sea-query, in a file for each subject. `sqlite` and `postgres` only run them.

mod copy;
mod daily;
mod daily_attempts;
mod device_keys;
mod devices;
mod error;
mod event_rounds;
mod event_words;
mod events;
mod group_presence;
mod groups;
mod health;
mod location;
mod long_clocks;
mod members;
mod merge;
mod notices;
mod players;
mod postgres;
mod profiles;
mod query;
mod ratings;
mod renames;
mod reports;
mod results;
mod retention;
mod rooms;
mod row;
mod seats;
mod sqlite;
mod stage_clears;
mod stages;
mod summaries;
#[cfg(all(test, unix))]
mod tests;
mod uptime;
mod word_lists;
mod write;

use std::sync::Arc;

use anyhow::{Context, bail};
pub use copy::copy;
pub use daily::{day_of, first_day_of_month, today};
pub use daily_attempts::Attempt;
pub use device_keys::KeyHolder;
pub use devices::{Caller, CodeKind, NewDevice, TokenState};
pub use error::StoreError;
pub use event_rounds::{EventRoom, EventSeat, NewRound, RoomTemplate};
pub use events::{EventRecord, EventSettings};
pub use groups::Group;
pub use location::{Location, Options};
pub use members::{MemberRecord, Status};
pub use merge::{Merge, SurplusSeat};
pub use notices::Notice;
use postgres::Postgres;
pub use postgres::{Leases, NodeId};
pub use profiles::{GameFilter, Visibility};
pub use ratings::{RatingUpdate, StoredRating};
pub use reports::{Evidence, Report};
pub use results::{CountedResult, UncountedResult};
pub use retention::{Expiry, ago};
pub use rooms::{Log, Renaming, RoomDraft};
use row::FromRow;
use sea_query::{QueryStatementWriter, SelectStatement};
pub use seats::SeatRecord;
use sqlite::Sqlite;
pub use sqlite::back_up;
use write::{Dialect, Write};

type Result<T> = std::result::Result<T, StoreError>;

/// Which other processes may use the database at the same time.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LockMode {
    /// No other server, which would take the same rooms for its own.
    Exclusive,
    /// Other nodes of a cluster, which agree on who owns each room.
    Shared,
    /// For the operator's commands: any server may be running, and the database must exist.
    Unlocked,
}

pub struct Store {
    engine: Engine,
    event_words: event_words::EventWords,
}

enum Engine {
    Sqlite(Sqlite),
    Postgres(Arc<Postgres>),
}

impl Store {
    pub async fn open(location: &Location, lock_mode: LockMode) -> anyhow::Result<Self> {
        let engine = match location {
            Location::File(_) if lock_mode == LockMode::Shared => {
                bail!("--nats needs a database that nodes can share: --database postgres://…")
            }
            Location::File(path) => {
                let sqlite = Sqlite::open(path, lock_mode);
                Engine::Sqlite(sqlite.with_context(|| format!("cannot use {} as the database", path.display()))?)
            }
            Location::Url(url) => {
                let postgres = Postgres::open(url, lock_mode).await;
                Engine::Postgres(Arc::new(postgres.context("cannot use the PostgreSQL database")?))
            }
        };
        Ok(Self { engine, event_words: Default::default() })
    }

    /// What to tell the operator, if opening the database has upgraded it.
    pub fn upgrade_notice(&self) -> Option<String> {
        let Engine::Sqlite(sqlite) = &self.engine else { return None };
        let backup = sqlite.backup_before_upgrade.as_ref()?.display();
        Some(format!("the database is upgraded; a backup from before that is at {backup}"))
    }

    /// `None` for SQLite, which nodes cannot share.
    pub fn leases(&self) -> Option<Leases> {
        match &self.engine {
            Engine::Sqlite(_) => None,
            Engine::Postgres(postgres) => Some(Leases::new(Arc::clone(postgres))),
        }
    }

    /// Whether moves can be stored. After a failure it tries a write, so that recovery shows without a player's help.
    pub async fn is_writable(&self) -> bool {
        match &self.engine {
            Engine::Sqlite(sqlite) => sqlite.is_writable().await,
            Engine::Postgres(postgres) => postgres.is_writable().await,
        }
    }

    /// Returns only if another server has taken the database's lock during an outage.
    pub async fn keep_lock(&self) -> anyhow::Error {
        match &self.engine {
            Engine::Sqlite(_) => std::future::pending().await,
            Engine::Postgres(postgres) => postgres.keep_lock().await,
        }
    }

    /// Removes old copies of deleted data from SQLite's write-ahead log, which a long read such as a backup delays.
    /// The work goes on if the future is dropped. PostgreSQL leaves this to its own vacuum.
    pub fn scrub(&self) -> impl Future<Output = Result<()>> + use<> {
        let scrubbing = match &self.engine {
            Engine::Sqlite(sqlite) => Some(sqlite.writer.scrub()),
            Engine::Postgres(_) => None,
        };
        async {
            match scrubbing {
                Some(scrubbing) => scrubbing.await,
                None => Ok(()),
            }
        }
    }

    pub fn scrub_in_background(&self) {
        drop(self.scrub());
    }

    /// Finishes the queued writes.
    pub async fn close(&self) {
        if let Engine::Sqlite(sqlite) = &self.engine {
            sqlite.close().await;
        }
    }

    fn dialect(&self) -> Dialect {
        match &self.engine {
            Engine::Sqlite(_) => Dialect::Sqlite,
            Engine::Postgres(_) => Dialect::Postgres,
        }
    }

    fn begin(&self) -> Write {
        Write::new(self.dialect())
    }

    async fn commit(&self, write: Write) -> Result<()> {
        match &self.engine {
            Engine::Sqlite(sqlite) => sqlite.writer.commit(write.statements).await,
            // Boxed, or every room's task would be as large as this future.
            Engine::Postgres(postgres) => Box::pin(postgres.commit(&write.statements)).await,
        }
    }

    async fn execute(&self, statement: &(impl QueryStatementWriter + Sync)) -> Result<()> {
        let mut write = self.begin();
        write.add(statement);
        self.commit(write).await
    }

    /// Returns whether it matched a row.
    async fn execute_if_any(&self, statement: &(impl QueryStatementWriter + Sync)) -> Result<bool> {
        let mut write = self.begin();
        write.require(statement);
        self.commit_unless_fenced(write).await
    }

    /// Returns whether it was made.
    async fn commit_unless_fenced(&self, write: Write) -> Result<bool> {
        match self.commit(write).await {
            Err(StoreError::Fenced) => Ok(false),
            outcome => outcome.map(|()| true),
        }
    }

    /// For what may be lost. Such writes keep their order.
    fn commit_in_background(&self, write: Write) {
        match &self.engine {
            Engine::Sqlite(sqlite) => sqlite.writer.commit_in_background(write.statements),
            Engine::Postgres(postgres) => postgres.commit_in_background(write.statements),
        }
    }

    async fn fetch_all<R: FromRow>(&self, query: &SelectStatement) -> Result<Vec<R>> {
        let query = self.dialect().build(query);
        match &self.engine {
            Engine::Sqlite(sqlite) => sqlite.fetch_all(query).await,
            Engine::Postgres(postgres) => Box::pin(postgres.fetch_all(&query)).await,
        }
    }

    async fn fetch_optional<R: FromRow>(&self, query: &SelectStatement) -> Result<Option<R>> {
        Ok(self.fetch_all(query).await?.into_iter().next())
    }
}

fn to_json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("stored types have only string keys")
}

fn from_json<T: serde::de::DeserializeOwned>(json: &str) -> Result<T> {
    serde_json::from_str(json).map_err(|error| StoreError::Unavailable(error.to_string().into()))
}
