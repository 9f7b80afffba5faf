//! A few threads that read, each with a connection of its own.

use std::{path::Path, thread};

use rusqlite::Connection;
use tokio::sync::oneshot;

use super::{closed, open_for_reading, params};
use crate::store::{FromRow, Result, write::Statement};

const THREADS: usize = 4;

enum Job {
    Read(Box<dyn FnOnce(&Connection) + Send>),
    /// Ends one thread, which answers once its connection is closed.
    Stop(oneshot::Sender<()>),
}

pub(super) struct Readers {
    jobs: flume::Sender<Job>,
}

impl Readers {
    pub fn start(path: &Path) -> anyhow::Result<Self> {
        // Bounded, so that a read that is given up while it waits costs nothing.
        let (jobs, queue) = flume::bounded(THREADS);
        for _ in 0..THREADS {
            let (db, queue) = (open_for_reading(path)?, queue.clone());
            thread::Builder::new().name("store-reader".into()).spawn(move || run(db, &queue))?;
        }
        Ok(Self { jobs })
    }

    pub async fn fetch_all<R: FromRow>(&self, query: Statement) -> Result<Vec<R>> {
        let (reply, rows) = oneshot::channel();
        let read = move |db: &Connection| {
            reply.send(query_all(db, &query)).ok();
        };
        self.jobs.send_async(Job::Read(Box::new(read))).await.map_err(|_| closed())?;
        Ok(rows.await.map_err(|_| closed())??)
    }

    pub async fn stop(&self) {
        for _ in 0..THREADS {
            let (reply, stopped) = oneshot::channel();
            if self.jobs.send_async(Job::Stop(reply)).await.is_ok() {
                stopped.await.ok();
            }
        }
    }
}

fn run(db: Connection, queue: &flume::Receiver<Job>) {
    for job in queue {
        match job {
            Job::Read(read) => read(&db),
            Job::Stop(reply) => {
                drop(db);
                reply.send(()).ok();
                return;
            }
        }
    }
}

fn query_all<R: FromRow>(db: &Connection, query: &Statement) -> rusqlite::Result<Vec<R>> {
    db.prepare_cached(&query.sql)?.query_map(params(query), R::from_sqlite)?.collect()
}
