//! What the server asks of the operating system.

use std::{io, num::NonZeroUsize, thread};

use tokio::runtime::{Builder, Runtime};

/// Leaves a core to the database and the searches. Workers that share cores spend much of their time waking each other.
pub fn runtime() -> io::Result<Runtime> {
    let cores = thread::available_parallelism().map_or(1, NonZeroUsize::get);
    Builder::new_multi_thread().worker_threads((cores - 1).max(1)).enable_all().build()
}

/// Readies the process to serve, and returns what waits for SIGTERM or SIGINT.
#[cfg(unix)]
pub fn prepare() -> io::Result<impl Future<Output = ()>> {
    use rustix::process::{Resource, Rlimit, Signal, getrlimit, setrlimit};
    use tokio::signal::unix::{SignalKind, signal};

    // Each socket is a file, and the usual soft limit is 1,024 (256 on macOS, which also refuses "unlimited").
    let files = getrlimit(Resource::Nofile);
    for wanted in [files.maximum, Some(10_240).max(files.current)] {
        if setrlimit(Resource::Nofile, Rlimit { current: wanted, ..files }).is_ok() {
            break;
        }
    }
    // With a handler in place, passing a limit on file size fails the write instead of killing the process.
    drop(signal(SignalKind::from_raw(Signal::XFSZ.as_raw()))?);

    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(not(unix))]
pub fn prepare() -> io::Result<impl Future<Output = ()>> {
    Ok(async {
        tokio::signal::ctrl_c().await.ok();
    })
}
