//! Whether the last write failed.

use std::sync::atomic::{AtomicBool, Ordering};

use super::error::Result;
use crate::support::error::describe;

#[derive(Default)]
pub(super) struct Health {
    failing: AtomicBool,
}

impl Health {
    pub fn is_failing(&self) -> bool {
        self.failing.load(Ordering::Relaxed)
    }

    /// Logs only a change, so that an outage is two lines and not one for each move.
    pub fn record<T>(&self, outcome: &Result<T>) {
        let outage = outcome.as_ref().err().filter(|error| error.is_outage());
        let was_failing = self.failing.swap(outage.is_some(), Ordering::Relaxed);
        match (outage, was_failing) {
            (Some(error), false) => {
                tracing::error!(error = describe(error), "cannot write to the database; moves are refused")
            }
            (None, true) => tracing::info!("the database can be written again"),
            _ => {}
        }
    }
}

/// For a write that nobody waits for. It may be lost to an outage or a race, but not silently to a bug.
pub(super) fn log_bug(outcome: &Result<()>) {
    if let Err(error) = outcome
        && error.is_bug()
    {
        tracing::error!(cause = ?describe(error), "a write has failed");
    }
}
