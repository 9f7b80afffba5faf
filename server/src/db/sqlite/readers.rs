//! A few threads that read, each with a connection of its own.

use std::{path::Path, sync::Arc, thread};

use rusqlite::{Connection, types::ValueRef};
use tokio::sync::oneshot;

use super::{closed, params, schema::open_for_reading};
use crate::{
    db::{
        error::{Error, Result},
        row::{Cell, Row},
        write::Statement,
    },
    support::error::{Cause, cause},
};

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

    pub async fn rows(&self, query: Statement) -> Result<Vec<Row>> {
        let (reply, rows) = oneshot::channel();
        let read = move |db: &Connection| {
            reply.send(query_all(db, &query)).ok();
        };
        self.jobs.send_async(Job::Read(Box::new(read))).await.map_err(|_| closed())?;
        rows.await.map_err(|_| closed())?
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

fn query_all(db: &Connection, query: &Statement) -> Result<Vec<Row>> {
    let mut statement = db.prepare_cached(&query.sql)?;
    let names: Arc<[String]> = statement.column_names().map(str::to_owned).collect();
    let mut found = statement.query(params(query))?;
    let mut rows = Vec::new();
    while let Some(row) = found.next()? {
        let cell = |(index, name): (usize, &String)| {
            to_cell(row.get_ref(index)?).map_err(|source| Error::Unreadable { column: name.clone(), source })
        };
        rows.push(Row::new(&names, names.iter().enumerate().map(cell).collect::<Result<_>>()?));
    }
    Ok(rows)
}

fn to_cell(value: ValueRef<'_>) -> Result<Cell, Cause> {
    Ok(match value {
        ValueRef::Null => Cell::Null,
        ValueRef::Integer(number) => Cell::Integer(number),
        ValueRef::Real(number) => Cell::Real(number),
        ValueRef::Text(text) => Cell::Text(str::from_utf8(text).map_err(cause)?.to_owned()),
        ValueRef::Blob(_) => return Err(cause("no column holds bytes")),
    })
}
