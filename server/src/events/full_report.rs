//! An event with all of its rounds. Those who ask at once share one read.

use std::sync::Arc;

use shared::protocol::{EventId, EventView, PlayerId, Refusal};
use tokio::{sync::Mutex, time::Instant};

use super::{Events, formats::rules_of, standings::Standings, view::Detail};
use crate::groups::{Roster, Viewer};

pub struct FullReport {
    standings: Standings,
    roster: Roster,
    read_at: Instant,
}

pub(super) type LatestReport = Mutex<Option<Arc<FullReport>>>;

impl Events {
    /// It is never older than the call. A round whose games have all ended is finished first, so that a client that has
    /// seen the last end finds it so.
    pub async fn report(&self, id: EventId) -> Result<Arc<FullReport>, Refusal> {
        let asked_at = Instant::now();
        let shared = self.reports.get_or_insert_with(id, LatestReport::default);
        let mut latest = shared.lock().await;
        if let Some(report) = latest.as_ref().filter(|report| report.read_at > asked_at) {
            return Ok(Arc::clone(report));
        }
        let read_at = Instant::now();
        let mut state = self.load(self.record(id).await?).await?;
        if state.is_played_out() {
            self.end_round(&state.event).await?;
            state = self.load(self.record(id).await?).await?;
        }
        let (standings, roster) = self.rank(state).await?;
        Ok(Arc::clone(latest.insert(Arc::new(FullReport { standings, roster, read_at }))))
    }
}

impl FullReport {
    pub fn view(&self, player: PlayerId) -> EventView {
        self.standings.view(&self.roster, Viewer::Player(player), Detail::Full)
    }

    pub fn results_shown_to(&self, player: PlayerId) -> usize {
        let state = &self.standings.state;
        let sees_only_own =
            rules_of(state.event.settings.format).has_private_results() && !self.roster.is_host(Viewer::Player(player));
        if sees_only_own { state.event.round } else { state.seats.len() }
    }
}
