//! Low-priority threads for CPU-heavy work, so that it never holds up a move.
//!
//! Clients take turns: each has a queue of its own, and only the head of that waits for a thread.

use std::{num::NonZeroUsize, sync::Arc, thread};

use anyhow::Result;
use rayon_core::{ThreadPool, ThreadPoolBuilder};
use shared::protocol::ServerError;
use tokio::sync::{OwnedSemaphorePermit, Semaphore, oneshot};

use crate::limits::{Address, JOBS_PER_ADDRESS, PerKey, REPLAY_THREADS};

pub struct WorkPool {
    threads: ThreadPool,
    free_threads: Arc<Semaphore>,
    threads_per_client: usize,
    /// `None` is the server's own work.
    clients: PerKey<Option<Address>, ClientQueue>,
}

struct ClientQueue {
    /// For jobs that wait or run.
    queue_slots: Arc<Semaphore>,
    /// For jobs that run, or are next in line for a thread.
    running_slots: Arc<Semaphore>,
}

/// The right to run one job at once.
pub struct Reservation<'a> {
    threads: &'a ThreadPool,
    permits: (Arc<ClientQueue>, [OwnedSemaphorePermit; 3]),
}

impl WorkPool {
    /// For bots and hints, which somebody is waiting for. Leaves one core, if there are several, to the rest.
    pub fn for_searches() -> Result<Self> {
        let cores = thread::available_parallelism().map_or(1, NonZeroUsize::get);
        let threads = (cores - 1).max(1);
        Self::start("search", threads, threads)
    }

    /// For work on whole logs, which can take seconds. No client gets all the threads.
    pub fn for_replays() -> Result<Self> {
        Self::start("replay", REPLAY_THREADS, 1)
    }

    /// For deals that a room is waiting for, which must not queue behind a bot's search.
    pub fn for_deals() -> Result<Self> {
        Self::start("deal", 2, 1)
    }

    /// For the part of a request that grows with its body or its answer.
    pub fn for_requests() -> Result<Self> {
        Self::start("request", 2, 1)
    }

    fn start(name: &'static str, threads: usize, threads_per_client: usize) -> Result<Self> {
        let builder = ThreadPoolBuilder::new()
            .num_threads(threads)
            .thread_name(|_| name.to_owned())
            .start_handler(|_| lower_priority())
            .panic_handler(move |_| tracing::error!("a {name} panicked"));
        Ok(Self {
            threads: builder.build()?,
            free_threads: Arc::new(Semaphore::new(threads)),
            threads_per_client,
            clients: PerKey::default(),
        })
    }

    /// A job whose future is dropped before its turn is left out.
    pub async fn run<T: Send + 'static>(
        &self,
        client: Option<Address>,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, ServerError> {
        self.reserve(client).await?.run(job).await
    }

    /// Waits for a thread. For a job whose input is large, and so is better read only once it can be used.
    pub async fn reserve(&self, client: Option<Address>) -> Result<Reservation<'_>, ServerError> {
        let queue = self.clients.get_or_insert_with(client, || ClientQueue {
            queue_slots: Arc::new(Semaphore::new(JOBS_PER_ADDRESS)),
            running_slots: Arc::new(Semaphore::new(self.threads_per_client)),
        });
        let queue_slot = Arc::clone(&queue.queue_slots).try_acquire_owned().map_err(|_| ServerError::RateLimited)?;
        let running_slot = Arc::clone(&queue.running_slots).acquire_owned().await.expect("it is never closed");
        let thread = Arc::clone(&self.free_threads).acquire_owned().await.expect("it is never closed");
        Ok(Reservation { threads: &self.threads, permits: (queue, [queue_slot, running_slot, thread]) })
    }
}

impl Reservation<'_> {
    pub async fn run<T: Send + 'static>(self, job: impl FnOnce() -> T + Send + 'static) -> Result<T, ServerError> {
        let (reply, result) = oneshot::channel();
        let permits = self.permits;
        self.threads.spawn(move || {
            reply.send(job()).ok();
            drop(permits);
        });
        result.await.map_err(|_| ServerError::ServerFull)
    }
}

/// Only Linux gives each thread a priority of its own.
fn lower_priority() {
    #[cfg(target_os = "linux")]
    rustix::process::setpriority_process(None, 19).ok();
}

#[cfg(test)]
mod tests {
    use futures_util::future::join_all;
    use parking_lot::Mutex;

    use super::*;

    #[tokio::test]
    async fn one_clients_backlog_delays_another_by_one_job() {
        let pool = WorkPool::start("test", 1, 1).unwrap();
        let order = Arc::new(Mutex::new(Vec::new()));
        let submit = |client: u8| {
            let order = Arc::clone(&order);
            pool.run(Some(Address::for_test(client)), move || order.lock().push(client))
        };
        let busy = pool.reserve(None).await.unwrap();
        let jobs = join_all([1, 1, 1, 1, 2].map(submit));
        tokio::join!(biased; jobs, async { drop(busy) });
        assert_eq!(*order.lock(), [1, 2, 1, 1, 1]);
    }
}
