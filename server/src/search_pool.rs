//! The threads that bots, hints and reviews search on, so that a search never holds up a move.

use std::{num::NonZeroUsize, sync::Arc, thread};

use anyhow::Result;
use rayon_core::{ThreadPool, ThreadPoolBuilder};
use shared::protocol::ServerError;
use tokio::sync::{Semaphore, oneshot};

use crate::limits::SEARCHES;

#[derive(Clone)]
pub struct SearchPool {
    threads: Arc<ThreadPool>,
    places: Arc<Semaphore>,
}

impl SearchPool {
    /// Leaves one core, if there are several, to the rest of the server.
    pub fn start() -> Result<Self> {
        let cores = thread::available_parallelism().map_or(1, NonZeroUsize::get);
        let threads = ThreadPoolBuilder::new()
            .num_threads((cores - 1).max(1))
            .thread_name(|_| "search".to_owned())
            .start_handler(|_| give_way())
            .panic_handler(|_| tracing::error!("a search panicked"));
        Ok(Self { threads: Arc::new(threads.build()?), places: Arc::new(Semaphore::new(SEARCHES)) })
    }

    /// Searches run in order of arrival. One whose future has been dropped by then is left out.
    pub fn run<T, F>(&self, search: F) -> impl Future<Output = Result<T, ServerError>> + use<T, F>
    where
        T: Send + 'static,
        F: FnOnce() -> T + Send + 'static,
    {
        let (reply, answer) = oneshot::channel();
        if let Ok(place) = Arc::clone(&self.places).try_acquire_owned() {
            self.threads.spawn_fifo(move || {
                if !reply.is_closed() {
                    reply.send(search()).ok();
                }
                drop(place);
            });
        }
        async { answer.await.map_err(|_| ServerError::ServerFull) }
    }
}

/// Only Linux gives each thread a priority of its own.
fn give_way() {
    #[cfg(target_os = "linux")]
    rustix::process::setpriority_process(None, 19).ok();
}
