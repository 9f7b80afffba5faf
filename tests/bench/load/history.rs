//! Whether stored games slow anything down.

use std::time::{Duration, Instant};

use anyhow::Result;
use reqwest::Method;
use rustix::process::Signal;
use shared::ids::RoomId;

use crate::{
    UNLIMITED,
    drive::{http, open_games, progress},
    game::Game,
    support::Server,
    timing::{median, start_up},
};

const RUNS: usize = 11;

async fn median_of_runs(mut timed: impl AsyncFnMut() -> Duration) -> Duration {
    let mut times = Vec::new();
    for _ in 0..RUNS {
        times.push(timed().await);
    }
    median(times)
}

/// Copies of one finished game, under new ids.
fn multiply(server: &Server, original: &str, count: usize) -> Result<Vec<RoomId>> {
    let mut db = rusqlite::Connection::open(server.database())?;
    let bar = progress("storing games", count);
    let copies: Vec<RoomId> = (0..count).map(|_| RoomId::draw(|bound| rand::random_range(0..bound))).collect();
    let transaction = db.transaction()?;
    for ids in copies.iter().map(|copy| [copy.as_str(), original]) {
        transaction
            .prepare_cached("INSERT INTO rooms SELECT ?1, header, created_at, phase FROM rooms WHERE id = ?2")?
            .execute(ids)?;
        transaction
            .prepare_cached("INSERT INTO entries SELECT ?1, rev, at, entry FROM entries WHERE room = ?2")?
            .execute(ids)?;
        bar.inc(1);
    }
    transaction.commit()?;
    Ok(copies)
}

pub async fn compare() -> Result<()> {
    let mut server = Server::start(UNLIMITED).await;
    let mut game = Game::open(&http(), &server.url, 0, 0).await?;
    game.play_to_the_end().await?;
    for (added, total) in [(10_000, 10_000), (90_000, 100_000)] {
        server.stop(Signal::TERM).await;
        let stored = multiply(&server, &game.room, added)?;
        server.resume().await;
        let start_up = start_up(&mut server, RUNS).await;
        let _live = open_games(&server.url, 100, 0, false).await?;
        let time = async |request: reqwest::RequestBuilder| {
            let began = Instant::now();
            assert_eq!(Server::answer(request).await.0, 200);
            began.elapsed()
        };
        let mut mine = stored.chunks(20);
        let my_games =
            median_of_runs(async || time(server.request(Method::POST, "/api/summaries").json(&mine.next())).await)
                .await;
        let lobby = median_of_runs(async || time(server.request(Method::GET, "/api/lobby")).await).await;
        let megabytes = server.database().metadata()?.len() / 1_000_000;
        println!(
            "{total} games ({megabytes} MB): start-up {start_up:.1?}, 20 of my games {my_games:.1?}, the lobby {lobby:.1?}"
        );
    }
    Ok(())
}
