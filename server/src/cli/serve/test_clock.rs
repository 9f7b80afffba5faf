//! `--test-clock`: lets the process that started the server move its clock, through standard input.

use std::{io, io::Write, sync::Arc, time::Duration};

use anyhow::{Context, Result, bail};
use tokio::runtime::Handle;

use crate::{
    http::App,
    support::{
        clock::{Clock, ClockControl},
        error::OkOrLog,
    },
};

/// Reads `skip MILLISECONDS` and `set RFC-3339-TIME`, and answers each once the new time is in force.
pub fn follow_input(control: ClockControl, app: Arc<App>) {
    let runtime = Handle::current();
    // Not on the runtime's blocking pool, which a stopping server would wait for.
    std::thread::spawn(move || {
        for line in io::stdin().lines().map_while(Result::ok) {
            match time_to_skip(&line, &app.clock) {
                Ok(time) => control.skip(time),
                Err(error) => tracing::error!("the test clock stays as it is: {error:#}"),
            }
            // Otherwise a restart would take the skip for downtime.
            runtime.block_on(app.rooms.account_for_downtime()).ok_or_log();
            writeln!(io::stdout(), "clock ahead by {}", app.clock.skipped().as_millis()).ok();
        }
    });
}

fn time_to_skip(line: &str, clock: &Clock) -> Result<Duration> {
    match line.split_once(' ') {
        Some(("skip", millis)) => Ok(Duration::from_millis(millis.parse()?)),
        Some(("set", time)) => {
            humantime::parse_rfc3339(time)?.duration_since(clock.now()).context("it never goes back")
        }
        _ => bail!("give `skip MILLISECONDS` or `set TIME`"),
    }
}
