//! A room's spectators. Each reads in a task of its own, and no move waits for them.

use std::{sync::Arc, time::Duration};

use anyhow::{Context, Result};
use parking_lot::Mutex;
use tokio::time::{Instant, sleep, timeout};
use tokio_util::task::AbortOnDropHandle;

use crate::socket::{self, TIMEOUT};

#[derive(Default)]
pub struct Spectators {
    readers: Vec<AbortOnDropHandle<()>>,
    record: Arc<Mutex<Record>>,
}

#[derive(Default)]
struct Record {
    /// Of each move since they came.
    sent_at: Vec<Instant>,
    /// From a move to its reaching one spectator.
    delays: Vec<Duration>,
    deliveries: usize,
}

impl Spectators {
    /// They read on the runtime that this is called on.
    pub async fn open(url: &str, room: &str, count: usize) -> Result<Self> {
        let mut spectators = Self::default();
        for _ in 0..count {
            let mut socket = socket::open(url, &format!("{room}/watch"), None).await?;
            socket::wait_for(&mut socket, "snapshot").await?;
            let record = Arc::clone(&spectators.record);
            spectators.readers.push(AbortOnDropHandle::new(tokio::spawn(async move {
                let mut seen = 0;
                while socket::read_until(&mut socket, "update").await.is_ok() {
                    let mut record = record.lock();
                    let delay = record.sent_at[seen].elapsed();
                    record.delays.push(delay);
                    record.deliveries += 1;
                    seen += 1;
                }
            })));
        }
        Ok(spectators)
    }

    pub fn count(&self) -> usize {
        self.readers.len()
    }

    pub fn expect_move(&self, sent_at: Instant) {
        self.record.lock().sent_at.push(sent_at);
    }

    /// Waits until every move has reached all of them.
    pub async fn take_delays(&self) -> Result<Vec<Duration>> {
        let expected = self.record.lock().sent_at.len() * self.count();
        let catching_up = async {
            while self.record.lock().deliveries < expected {
                sleep(Duration::from_millis(10)).await;
            }
        };
        timeout(TIMEOUT, catching_up).await.context("a spectator missed a move")?;
        Ok(std::mem::take(&mut self.record.lock().delays))
    }
}
