//! Group commit for moves: whatever has queued up during one insert goes into the next, as one statement.
//!
//! A transaction costs PostgreSQL several times what one more row does.

use std::collections::HashSet;

use deadpool_postgres::Pool;
use shared::ids::RoomId;
use tokio::sync::{mpsc, oneshot};

use super::with_connection;
use crate::{
    db::error::{Error, Result},
    support::error::cause,
};

/// Each room waits for its own write, so this fills only on a stalled database.
const QUEUE: usize = 16_384;
const LARGEST_BATCH: usize = 512;

/// Leaves out a row that would fail or wait for a lock, so that one room cannot hold up or fail the others.
/// The `(SELECT …)`s hide the arrays' lengths, or PostgreSQL would plan the statement afresh for each batch.
const INSERT: &str = "
    INSERT INTO entries (room, rev, at, entry)
    SELECT batch.room, batch.rev, batch.at, batch.entry
    FROM unnest(
        (SELECT $1::text[]), (SELECT $2::bigint[]), (SELECT $3::bigint[]), (SELECT $4::text[]), (SELECT $5::bigint[])
    ) AS batch (room, rev, at, entry, owner),
    LATERAL (
        SELECT FROM rooms WHERE id = batch.room AND (batch.owner IS NULL OR rooms.owner = batch.owner)
        FOR SHARE SKIP LOCKED
    ) AS owned
    ON CONFLICT DO NOTHING
    RETURNING room";

/// A row of `entries`.
#[derive(Clone)]
pub struct EntryRow {
    pub room: RoomId,
    pub rev: i64,
    pub at: i64,
    pub json: String,
    /// The row goes in only if this node owns the room.
    pub owner: Option<i64>,
}

type Job = (EntryRow, oneshot::Sender<Result<bool>>);

pub(super) struct Appender(mpsc::Sender<Job>);

impl Appender {
    pub fn start(pool: Pool) -> Self {
        let (jobs, queue) = mpsc::channel(QUEUE);
        tokio::spawn(insert_queued(pool, queue));
        Self(jobs)
    }

    /// `false` if the row was left out; writing it by itself then says why. A room may have one row under way.
    pub async fn try_append(&self, row: EntryRow) -> Result<bool> {
        let stopped = || Error::Indeterminate(cause("the server is stopping"));
        let (reply, outcome) = oneshot::channel();
        self.0.send((row, reply)).await.map_err(|_| stopped())?;
        outcome.await.map_err(|_| stopped())?
    }
}

async fn insert_queued(pool: Pool, mut queue: mpsc::Receiver<Job>) {
    let mut jobs = Vec::new();
    while queue.recv_many(&mut jobs, LARGEST_BATCH).await > 0 {
        let inserted = insert(&pool, &jobs).await;
        for (row, reply) in jobs.drain(..) {
            let outcome = match &inserted {
                Ok(rooms) => Ok(rooms.contains(row.room.as_str())),
                Err(error) if error.is_outage() => Err(error.clone()),
                Err(_) => Ok(false),
            };
            reply.send(outcome).ok();
        }
    }
}

/// Returns the rooms whose rows went in.
async fn insert(pool: &Pool, jobs: &[Job]) -> Result<HashSet<String>> {
    let rows = || jobs.iter().map(|(row, _)| row);
    let rooms: Vec<&str> = rows().map(|row| row.room.as_str()).collect();
    let revs: Vec<i64> = rows().map(|row| row.rev).collect();
    let times: Vec<i64> = rows().map(|row| row.at).collect();
    let entries: Vec<&str> = rows().map(|row| row.json.as_str()).collect();
    let owners: Vec<Option<i64>> = rows().map(|row| row.owner).collect();
    with_connection(pool, async |client| {
        let statement = client.prepare_cached(INSERT).await?;
        let inserted = client.query(&statement, &[&rooms, &revs, &times, &entries, &owners]).await?;
        Ok(inserted.iter().map(|row| row.get("room")).collect())
    })
    .await
}
