//! What the `server` and `load` benchmarks both time.

use std::time::{Duration, Instant};

use rustix::process::Signal;

use crate::support::Server;

pub fn median(mut times: Vec<Duration>) -> Duration {
    times.sort();
    times[times.len() / 2]
}

/// The median time from starting the process, on a database that exists, to its announcing its address.
pub async fn start_up(server: &mut Server, runs: usize) -> Duration {
    let mut times = Vec::new();
    for _ in 0..runs {
        server.stop(Signal::TERM).await;
        let began = Instant::now();
        server.resume().await;
        times.push(began.elapsed());
    }
    median(times)
}
