//! Players' latency with a large audience, against the same game with none.

use anyhow::{Result, ensure};
use tokio::runtime::Builder;

use crate::{
    RUNS, UNLIMITED,
    drive::{drive, open_games},
    spectators::Spectators,
    support::Server,
    timing::median,
};

const MOVES_PER_SECOND: usize = 10;
const SECONDS_PER_RUN: usize = 5;

pub async fn compare(spectators: usize) -> Result<()> {
    let servers = [Server::start(UNLIMITED).await, Server::start(UNLIMITED).await];
    let mut unwatched = open_games(&servers[0].url, 1, 0, false).await?;
    let mut watched = open_games(&servers[1].url, 1, 0, false).await?;

    // On a thread of their own, or the players would wait for this program to read the spectators' sockets.
    let runtime = Box::leak(Box::new(Builder::new_multi_thread().worker_threads(1).enable_all().build()?));
    let url = servers[1].url.clone();
    let room = watched[0].room.clone();
    watched[0].spectators = runtime.spawn(async move { Spectators::open(&url, &room, spectators).await }).await??;

    let mut medians = [Vec::new(), Vec::new()];
    for _ in 0..RUNS {
        for (games, medians) in [&mut unwatched, &mut watched].into_iter().zip(&mut medians) {
            let report = drive(games, MOVES_PER_SECOND, SECONDS_PER_RUN).await;
            ensure!(report.is_clean(), "{report}");
            println!("{report}");
            medians.push(report.percentile(50));
        }
    }
    let [alone, in_public] = medians.map(median);
    let ratio = in_public.div_duration_f64(alone);
    println!("players' median: {alone:.2?} with no spectators, {in_public:.2?} with {spectators}: {ratio:.2}×");
    Ok(())
}
