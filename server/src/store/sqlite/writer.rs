//! Group commit: one thread writes whatever has queued up in one transaction, so many rooms share each sync.

use std::{io, sync::Arc, thread};

use rusqlite::{Connection, TransactionBehavior, params_from_iter};
use tokio::sync::{mpsc, oneshot};

use crate::store::{Result, StoreError, health::Health, sql::Statement};

/// Writes that may wait for the thread. Each room waits for its own write, so this fills only on a stalled disk.
const QUEUE: usize = 16_384;
const LARGEST_BATCH: usize = 2_048;

type Write = Vec<Statement>;

enum Job {
    Write(Write, Option<oneshot::Sender<Result<()>>>),
    Scrub(oneshot::Sender<Result<()>>),
    Stop,
}

pub(in crate::store) struct Writer {
    jobs: mpsc::Sender<Job>,
    pub health: Arc<Health>,
}

impl Writer {
    pub fn start(db: Connection) -> io::Result<Self> {
        let (jobs, queue) = mpsc::channel(QUEUE);
        let health = Arc::new(Health::default());
        let reported = Arc::clone(&health);
        thread::Builder::new().name("store".into()).spawn(move || work(db, queue, &reported))?;
        Ok(Self { jobs, health })
    }

    pub async fn write(&self, write: Write) -> Result<()> {
        self.wait_for(|done| Job::Write(write, Some(done))).await
    }

    /// Empties the write-ahead log, which may hold old copies of what has been erased.
    pub async fn scrub(&self) -> Result<()> {
        self.wait_for(Job::Scrub).await
    }

    async fn wait_for(&self, job: impl FnOnce(oneshot::Sender<Result<()>>) -> Job) -> Result<()> {
        let closed = || StoreError::Unavailable("the database is closed".into());
        let (done, outcome) = oneshot::channel();
        self.jobs.send(job(done)).await.map_err(|_| closed())?;
        outcome.await.map_err(|_| closed())?
    }

    /// For what may be lost: it is dropped if the queue is full.
    pub fn write_later(&self, statement: Statement) {
        self.jobs.try_send(Job::Write(vec![statement], None)).ok();
    }

    pub async fn stop(&self) {
        if self.jobs.send(Job::Stop).await.is_ok() {
            self.jobs.closed().await;
        }
    }
}

fn work(mut db: Connection, mut queue: mpsc::Receiver<Job>, health: &Health) {
    let mut jobs = Vec::new();
    let mut stopping = false;
    while !stopping && queue.blocking_recv_many(&mut jobs, LARGEST_BATCH) > 0 {
        let (mut writes, mut waiting, mut scrubs) = (Vec::new(), Vec::new(), Vec::new());
        for job in jobs.drain(..) {
            match job {
                Job::Write(write, done) => {
                    writes.push(write);
                    waiting.push(done);
                }
                Job::Scrub(done) => scrubs.push(done),
                Job::Stop => stopping = true,
            }
        }
        let outcomes = commit(&mut db, writes);
        health.note(outcomes.as_ref().err());
        let outcomes = outcomes.unwrap_or_else(|error| vec![Err(error); waiting.len()]);
        for (done, outcome) in waiting.into_iter().zip(outcomes) {
            done.map(|done| done.send(outcome));
        }
        for done in scrubs {
            done.send(db.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)").map_err(StoreError::from)).ok();
        }
    }
    // `stop` takes the end of the queue to mean that the file is closed.
    drop(db);
    drop(queue);
}

/// A conflict fails only its own write; any other error fails them all.
fn commit(db: &mut Connection, writes: Vec<Write>) -> Result<Vec<Result<()>>> {
    let transaction = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let mut outcomes = Vec::with_capacity(writes.len());
    for write in writes {
        match write.iter().try_for_each(|statement| execute(&transaction, statement)) {
            Err(error @ StoreError::Unavailable(_)) => return Err(error),
            outcome => outcomes.push(outcome),
        }
    }
    transaction.commit()?;
    Ok(outcomes)
}

fn execute(db: &Connection, Statement { sql, params, must_change, .. }: &Statement) -> Result<()> {
    let changed = db.prepare_cached(sql)?.execute(params_from_iter(params))?;
    if *must_change && changed == 0 { Err(StoreError::Conflict) } else { Ok(()) }
}
