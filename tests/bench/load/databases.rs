//! CPU a move on PostgreSQL, the database's own included, against SQLite.

use std::time::Duration;

use anyhow::{Context, Result, ensure};

use crate::{
    RUNS, UNLIMITED,
    drive::{drive, open_games},
    support::{Postgres, Server},
    timing::median,
    usage::cpu_time,
};

const SECONDS_PER_RUN: usize = 4;

pub async fn compare(rooms: usize, rate: usize) -> Result<()> {
    let postgres = Postgres::start().await;
    let on_sqlite = Server::start(UNLIMITED).await;
    let on_postgres = Server::start(&format!("{UNLIMITED} --database {}", postgres.url())).await;
    let mut games = [Vec::new(), Vec::new()];
    for (server, games) in [&on_sqlite, &on_postgres].into_iter().zip(&mut games) {
        *games = open_games(&server.url, rooms, 1, false).await?;
    }
    let database = postgres.program.as_ref().context("PostgreSQL has stopped")?.pid();
    let processes = [vec![on_sqlite.program.pid()], vec![on_postgres.program.pid(), database]];

    let mut costs = [Vec::new(), Vec::new()];
    for _ in 0..RUNS {
        for (index, name) in ["SQLite", "PostgreSQL"].into_iter().enumerate() {
            let used = || processes[index].iter().copied().map(cpu_time).sum::<Duration>();
            let before = used();
            let report = drive(&mut games[index], rate, SECONDS_PER_RUN).await;
            ensure!(report.is_clean(), "{report}");
            let cost = (used() - before) / report.commands() as u32;
            println!("{name}: {cost:.0?} of CPU a move; {report}");
            costs[index].push(cost);
        }
    }
    let [sqlite, postgres] = costs.map(median);
    println!(
        "CPU a move: {sqlite:.0?} on SQLite, {postgres:.0?} on PostgreSQL: {:.2}×",
        postgres.div_duration_f64(sqlite)
    );
    Ok(())
}
