//! The time that has gone off the turn clock since the last entry.
//!
//! A short clock lives only in memory, so a room that is loaded after a restart goes on from its last entry. A long one
//! is worked out from the time of that entry, less the outages since.

use std::time::Duration;

use shared::engine::ClockView;
use tokio::time::Instant;

use crate::support::clock::Clock;

/// How long a mover whom the server has disconnected gets to come back. More than a client's longest back-off.
const RECONNECT_GRACE: Duration = Duration::from_secs(20);
/// How often a failing database or cluster is tried.
const OUTAGE_RETRY: Duration = Duration::from_secs(1);

/// Why the mover cannot move. A held clock charges nothing since the last entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Hold {
    /// No player has connected since the server started. Unlike the others, it outlasts a bot's move.
    NoPlayers,
    /// The server, and not the mover, ended their connection.
    Reconnecting {
        until: Instant,
    },
    Outage {
        retry_at: Instant,
    },
    Dictionary,
    /// The mover is a bot that nobody is watching.
    IdleBot,
}

pub(super) struct TurnClock {
    time: Clock,
    started_at: Instant,
    /// Before `started_at`, which cannot be earlier than the computer's own start.
    spent_before: Duration,
    /// For a look-up.
    paused_at: Option<Instant>,
    hold: Option<Hold>,
    /// No timeout is due before this.
    not_before: Instant,
}

impl Hold {
    pub fn reconnecting(time: &Clock) -> Self {
        Self::Reconnecting { until: time.instant() + RECONNECT_GRACE }
    }

    pub fn outage(time: &Clock) -> Self {
        Self::Outage { retry_at: time.instant() + OUTAGE_RETRY }
    }
}

impl TurnClock {
    pub fn running(time: Clock) -> Self {
        let now = time.instant();
        Self { time, started_at: now, spent_before: Duration::ZERO, paused_at: None, hold: None, not_before: now }
    }

    pub fn running_since(time: Clock, started_at: Instant) -> Self {
        Self { started_at, ..Self::running(time) }
    }

    pub fn having_spent(time: Clock, spent: Duration) -> Self {
        Self { spent_before: spent, ..Self::running(time) }
    }

    /// Gives back whatever more it has charged.
    pub fn charge_at_most(&mut self, spent: Duration) {
        if spent < Duration::from_millis(self.spent_ms()) {
            self.restart();
            self.spent_before = spent;
        }
    }

    pub fn after_downtime(time: Clock) -> Self {
        Self { hold: Some(Hold::NoPlayers), ..Self::running(time) }
    }

    pub fn started_at(&self) -> Instant {
        self.started_at
    }

    pub fn current_hold(&self) -> Option<Hold> {
        self.hold
    }

    /// Counts from zero again, and ends a hold other than [`Hold::NoPlayers`]. It stays paused if it was.
    pub fn restart(&mut self) {
        let now = self.time.instant();
        self.started_at = now;
        self.spent_before = Duration::ZERO;
        if self.paused_at.is_some() {
            self.paused_at = Some(now);
        }
        if self.hold != Some(Hold::NoPlayers) {
            self.hold = None;
        }
    }

    pub fn hold(&mut self, hold: Hold) {
        if self.hold != Some(Hold::NoPlayers) {
            self.hold = Some(hold);
        }
    }

    /// Another player's arrival starts the mover's grace period. Returns whether the mover's own should end a hold.
    pub fn player_connected(&mut self, is_mover: bool) -> bool {
        if self.hold == Some(Hold::NoPlayers) {
            self.hold = Some(Hold::reconnecting(&self.time));
        }
        is_mover && matches!(self.hold, Some(Hold::Reconnecting { .. } | Hold::Outage { .. }))
    }

    pub fn pause(&mut self) {
        self.paused_at.get_or_insert(self.time.instant());
    }

    pub fn resume_free(&mut self) {
        if let Some(paused_at) = self.paused_at {
            self.started_at += self.time.instant() - paused_at;
        }
        self.resume_charging();
    }

    pub fn resume_charging(&mut self) {
        self.paused_at = None;
        self.not_before = self.time.instant();
    }

    /// Puts off a timeout that is due, without giving any time back.
    pub fn postpone(&mut self, delay: Duration) {
        self.not_before = self.time.instant() + delay;
    }

    pub fn spent_ms(&self) -> u64 {
        if self.hold.is_some() {
            return 0;
        }
        let since_start =
            self.paused_at.unwrap_or_else(|| self.time.instant()).saturating_duration_since(self.started_at);
        (self.spent_before + since_start).as_millis() as u64
    }

    /// When the mover's time runs out. Here and below, `stored` is the clock as of the last entry.
    pub fn deadline(&self, stored: ClockView) -> Option<Instant> {
        self.is_running()
            .then(|| self.started_at + Duration::from_millis(stored.left_ms).saturating_sub(self.spent_before))
    }

    /// When a timeout is due, or a hold is to be looked at again.
    pub fn next_wakeup(&self, stored: ClockView) -> Option<Instant> {
        match self.hold {
            None => Some(self.deadline(stored)?.max(self.not_before)),
            Some(Hold::Reconnecting { until: at } | Hold::Outage { retry_at: at }) => Some(at),
            Some(Hold::NoPlayers | Hold::Dictionary | Hold::IdleBot) => None,
        }
    }

    pub fn view(&self, stored: ClockView) -> ClockView {
        ClockView { left_ms: stored.left_ms.saturating_sub(self.spent_ms()), running: self.is_running(), ..stored }
    }

    fn is_running(&self) -> bool {
        self.paused_at.is_none() && self.hold.is_none()
    }
}

#[cfg(test)]
mod tests {
    use tokio::time::advance;

    use super::*;

    const SECOND: Duration = Duration::from_secs(1);
    const STORED: ClockView = ClockView { seat: 0, left_ms: 10_000, running: true };
    const HELD: ClockView = ClockView { running: false, ..STORED };

    #[tokio::test(start_paused = true)]
    async fn a_pause_is_free_unless_charged() {
        for (resume, left_ms) in [(TurnClock::resume_free as fn(&mut _), 7000), (TurnClock::resume_charging, 2000)] {
            let mut clock = TurnClock::running(Clock::default());
            advance(2 * SECOND).await;
            clock.pause();
            advance(5 * SECOND).await;
            assert_eq!(clock.view(STORED), ClockView { left_ms: 8000, running: false, ..STORED });
            assert_eq!(clock.next_wakeup(STORED), None);
            resume(&mut clock);
            advance(SECOND).await;
            assert_eq!(clock.view(STORED), ClockView { left_ms, ..STORED });
            assert_eq!(clock.next_wakeup(STORED), Some(Instant::now() + Duration::from_millis(left_ms)));
        }
    }

    #[tokio::test(start_paused = true)]
    async fn a_hold_gives_back_the_time_since_the_last_entry() {
        let mut clock = TurnClock::running(Clock::default());
        advance(9 * SECOND).await;
        clock.hold(Hold::outage(&Clock::default()));
        assert_eq!((clock.view(STORED), clock.next_wakeup(STORED)), (HELD, Some(Instant::now() + OUTAGE_RETRY)));
        advance(60 * SECOND).await;
        clock.restart();
        assert_eq!(clock.view(STORED), STORED);
    }

    #[tokio::test(start_paused = true)]
    async fn after_downtime_only_a_player_sets_it_going() {
        let mut clock = TurnClock::after_downtime(Clock::default());
        advance(3600 * SECOND).await;
        clock.hold(Hold::outage(&Clock::default()));
        clock.restart();
        assert_eq!((clock.view(STORED), clock.next_wakeup(STORED)), (HELD, None));
        assert!(!clock.player_connected(false));
        assert_eq!((clock.view(STORED), clock.next_wakeup(STORED)), (HELD, Some(Instant::now() + RECONNECT_GRACE)));
        assert!(clock.player_connected(true));
    }

    #[tokio::test(start_paused = true)]
    async fn a_parked_clock_has_been_running_all_along() {
        let started_at = Instant::now();
        advance(4 * SECOND).await;
        assert_eq!(TurnClock::running_since(Clock::default(), started_at).view(STORED).left_ms, 6000);
        advance(60 * SECOND).await;
        assert_eq!(TurnClock::running_since(Clock::default(), started_at).next_wakeup(STORED), Some(Instant::now()));
    }
}
