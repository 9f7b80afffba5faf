//! Playing many games on a fixed schedule, and reporting their latencies.

use std::{fmt, time::Duration};

use anyhow::Result;
use futures_util::{StreamExt, TryStreamExt, future::join_all, stream};
use indicatif::{ProgressBar, ProgressStyle};
use tokio::time::{Instant, sleep_until};

use crate::game::Game;

/// The longest game that the script has: 612 commands.
const IDLE_TURNS: usize = 16;

pub struct Report {
    /// Sorted.
    latencies: Vec<Duration>,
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
    let (http, bar) = (http(), progress("opening rooms", rooms));
    stream::iter(0..rooms)
        .map(|_| Game::open_with(&http, url, spectators, IDLE_TURNS, with_players))
        .buffer_unordered(20)
        .inspect(|_| bar.inc(1))
        .try_collect()
        .await
}

/// Latency counts from when a command was due, so a generator that falls behind cannot hide a slow server.
/// A game that fails is left out from then on.
pub async fn drive(games: &mut Vec<Game>, rate: usize, seconds: usize) -> Report {
    let (rooms, began, bar) =
        (games.len(), Instant::now(), progress(&format!("{rate} commands a second"), rate * seconds));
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
                game.play().await?;
                latencies.push(sent.elapsed());
                bar.inc(1);
            }
            anyhow::Ok((game, latencies))
        })
    };
    let mut report = Report { latencies: Vec::new(), errors: Vec::new(), took: Duration::ZERO };
    for outcome in join_all(std::mem::take(games).into_iter().enumerate().map(play)).await {
        match outcome.unwrap() {
            Ok((game, latencies)) => {
                games.push(game);
                report.latencies.extend(latencies);
            }
            Err(error) => report.errors.push(error),
        }
    }
    report.latencies.sort();
    Report { took: began.elapsed(), ..report }
}

impl Report {
    pub fn percentile(&self, percent: usize) -> Duration {
        self.latencies.get(self.latencies.len() * percent / 100).copied().unwrap_or(Duration::MAX)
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
        let (rate, [median, high, highest]) = (
            self.latencies.len() as f64 / self.took.as_secs_f64(),
            [50, 90, 99].map(|percent| self.percentile(percent)),
        );
        write!(
            f,
            "{rate:.0} commands a second; p50 {median:.1?}, p90 {high:.1?}, p99 {highest:.1?}; errors: {}",
            self.errors.len()
        )?;
        self.errors.first().map_or(Ok(()), |error| write!(f, ", such as {error:#}"))
    }
}
