//! Low-priority threads for CPU-heavy work, so that it never holds up a move.
//!
//! Clients take turns: each has a queue of its own, and only the head of that waits for a thread.

use std::{num::NonZeroUsize, sync::Arc, thread};

use rayon_core::{ThreadPool, ThreadPoolBuilder};
use shared::refusal::{Refusal, ServerError};
use tokio::sync::{OwnedSemaphorePermit, Semaphore, oneshot};

use super::{
    error::Refusable,
    limits::{Address, JOBS_PER_ADDRESS, REPLAY_THREADS},
    per_key::PerKey,
};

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

/// The server's pools, apart so that no kind of work queues behind another.
pub struct Pools {
    /// For bots and hints, which somebody is waiting for.
    pub searches: WorkPool,
    /// For work on whole logs, which can take seconds.
    pub replays: WorkPool,
    /// For what a game needs before it can start.
    pub deals: WorkPool,
    /// For the part of a request that grows with its body or its answer.
    pub requests: WorkPool,
}

#[derive(Clone, Debug, thiserror::Error)]
pub enum PoolError {
    #[error("the client has too many jobs waiting")]
    QueueFull,
    #[error("a job has panicked")]
    Panicked(#[source] oneshot::error::RecvError),
}

impl Refusable for PoolError {
    fn refusal(&self) -> Refusal {
        match self {
            Self::QueueFull => ServerError::RateLimited.into(),
            Self::Panicked(_) => ServerError::ServerFull.into(),
        }
    }
}

impl Pools {
    /// Searches leave one core, if there are several, to the rest. Of the other pools a client gets one thread.
    pub fn start() -> anyhow::Result<Self> {
        let cores = thread::available_parallelism().map_or(1, NonZeroUsize::get);
        let search_threads = (cores - 1).max(1);
        Ok(Self {
            searches: WorkPool::start("search", search_threads, search_threads)?,
            replays: WorkPool::start("replay", REPLAY_THREADS, 1)?,
            deals: WorkPool::start("deal", 2, 1)?,
            requests: WorkPool::start("request", 2, 1)?,
        })
    }

    /// Runs `job` on the request pool if it `is_large`. A small one would only be slowed by the pool's low priority.
    pub async fn run_sized<T: Send + 'static>(
        &self,
        client: Option<Address>,
        is_large: bool,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, PoolError> {
        if is_large { self.requests.run(client, job).await } else { Ok(job()) }
    }
}

impl WorkPool {
    fn start(name: &'static str, threads: usize, threads_per_client: usize) -> anyhow::Result<Self> {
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
    ) -> Result<T, PoolError> {
        self.reserve(client).await?.run(job).await
    }

    /// Waits for a thread. For a job whose input is large, and so is better read only once it can be used.
    pub async fn reserve(&self, client: Option<Address>) -> Result<Reservation<'_>, PoolError> {
        let queue = self.clients.get_or_insert_with(client, || ClientQueue {
            queue_slots: Arc::new(Semaphore::new(JOBS_PER_ADDRESS)),
            running_slots: Arc::new(Semaphore::new(self.threads_per_client)),
        });
        let queue_slot = Arc::clone(&queue.queue_slots).try_acquire_owned().map_err(|_| PoolError::QueueFull)?;
        let running_slot = Arc::clone(&queue.running_slots).acquire_owned().await.expect("it is never closed");
        let thread = Arc::clone(&self.free_threads).acquire_owned().await.expect("it is never closed");
        Ok(Reservation { threads: &self.threads, permits: (queue, [queue_slot, running_slot, thread]) })
    }
}

impl Reservation<'_> {
    pub async fn run<T: Send + 'static>(self, job: impl FnOnce() -> T + Send + 'static) -> Result<T, PoolError> {
        let (reply, result) = oneshot::channel();
        let permits = self.permits;
        self.threads.spawn(move || {
            reply.send(job()).ok();
            drop(permits);
        });
        result.await.map_err(PoolError::Panicked)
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
