//! Playing many games on a fixed schedule, and reporting their latencies.

use std::{fmt, time::Duration};

use anyhow::Result;
use futures_util::{StreamExt, TryStreamExt, future::join_all, stream};
use indicatif::{ProgressBar, ProgressStyle};
use tokio::time::{Instant, sleep_until};

use crate::game::Game;

/// The longest game that the script has: 612 commands.
const IDLE_TURNS: usize = 16;

#[derive(Default)]
pub struct Report {
    /// Until both players have a move. Sorted.
    latencies: Vec<Duration>,
    /// For each move and spectator. Sorted.
    spectator_delays: Vec<Duration>,
    errors: Vec<anyhow::Error>,
    took: Duration,
}

pub fn progress(what: &str, total: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {pos}/{len}").unwrap();
    ProgressBar::new(total as u64)
        .with_style(style)
        .with_message(what.to_owned())
        .with_finish(indicatif::ProgressFinish::AndClear)
}

pub fn http() -> reqwest::Client {
    reqwest::Client::builder().no_proxy().tls_certs_only([]).timeout(Duration::from_secs(30)).build().unwrap()
}

pub async fn open_games(url: &str, rooms: usize, spectators: usize, with_players: bool) -> Result<Vec<Game>> {
    let http = http();
    let bar = progress("opening rooms", rooms);
    stream::iter(0..rooms)
        .map(|_| Game::open_with(&http, url, spectators, IDLE_TURNS, with_players))
        .buffer_unordered(20)
        .inspect(|_| bar.inc(1))
        .try_collect()
        .await
}

/// An open loop: no move waits for a spectator, and one that must wait for the move before counts from when it was due.
/// A game that fails is left out from then on.
pub async fn drive(games: &mut Vec<Game>, rate: usize, seconds: usize) -> Report {
    let rooms = games.len();
    let bar = progress(&format!("{rate} commands a second"), rate * seconds);
    let began = Instant::now();
    let play = |(place, mut game): (usize, Game)| {
        let bar = bar.clone();
        tokio::spawn(async move {
            let mut latencies = Vec::new();
            for number in (place..rate * seconds).step_by(rooms) {
                let due = began + Duration::from_secs_f64(number as f64 / rate as f64);
                if game.is_over() || began.elapsed().as_secs() > 3 * seconds as u64 {
                    break;
                }
                // A timer is a millisecond coarse, which is the generator's fault and not the server's.
                let was_early = Instant::now() < due;
                sleep_until(due).await;
                let sent = if was_early { Instant::now().min(due + Duration::from_millis(2)) } else { due };
                game.play(sent).await?;
                latencies.push(sent.elapsed());
                bar.inc(1);
            }
            anyhow::Ok((game, latencies))
        })
    };
    let outcomes = join_all(std::mem::take(games).into_iter().enumerate().map(play)).await;
    let mut report = Report { took: began.elapsed(), ..Report::default() };
    for outcome in outcomes {
        match outcome.unwrap() {
            Ok((game, latencies)) => {
                games.push(game);
                report.latencies.extend(latencies);
            }
            Err(error) => report.errors.push(error),
        }
    }
    for delays in join_all(games.iter().map(|game| game.spectators.take_delays())).await {
        match delays {
            Ok(delays) => report.spectator_delays.extend(delays),
            Err(error) => report.errors.push(error),
        }
    }
    report.latencies.sort();
    report.spectator_delays.sort();
    report
}

fn percentile(sorted: &[Duration], percent: usize) -> Duration {
    sorted.get(sorted.len() * percent / 100).copied().unwrap_or(Duration::MAX)
}

impl Report {
    pub fn percentile(&self, percent: usize) -> Duration {
        percentile(&self.latencies, percent)
    }

    pub fn commands(&self) -> usize {
        self.latencies.len()
    }

    pub fn is_clean(&self) -> bool {
        self.errors.is_empty()
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rate = self.latencies.len() as f64 / self.took.as_secs_f64();
        write!(f, "{rate:.0} commands a second")?;
        for (who, times) in [("players", &self.latencies), ("spectators", &self.spectator_delays)] {
            if !times.is_empty() {
                write!(f, "; {who} p50 {:.2?}, p99 {:.1?}", percentile(times, 50), percentile(times, 99))?;
            }
        }
        write!(f, "; errors: {}", self.errors.len())?;
        self.errors.first().map_or(Ok(()), |error| write!(f, ", such as {error:#}"))
    }
}
