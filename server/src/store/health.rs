//! Whether the last write failed.

use std::sync::atomic::{AtomicBool, Ordering};

use super::StoreError;

#[derive(Default)]
pub(super) struct Health {
    failing: AtomicBool,
}

impl Health {
    pub fn is_failing(&self) -> bool {
        self.failing.load(Ordering::Relaxed)
    }

    /// Logs only a change, so that an outage is two lines and not one for each move.
    pub fn note(&self, failure: Option<&StoreError>) {
        match (failure, self.failing.swap(failure.is_some(), Ordering::Relaxed)) {
            (Some(error), false) => tracing::error!(%error, "cannot write to the database; moves are refused"),
            (None, true) => tracing::info!("the database can be written again"),
            _ => {}
        }
    }
}
