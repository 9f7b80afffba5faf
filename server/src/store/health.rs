//! Whether the last write failed.

use std::sync::atomic::{AtomicBool, Ordering};

use super::Result;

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
            (Some(error), false) => tracing::error!(%error, "cannot write to the database; moves are refused"),
            (None, true) => tracing::info!("the database can be written again"),
            _ => {}
        }
    }
}
