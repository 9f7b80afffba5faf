//! The time that has gone off the turn clock since the last entry.
//!
//! It lives only in memory, so a room that is loaded again goes on from its last entry and downtime costs nothing.

use std::time::Duration;

use shared::protocol::ClockView;
use tokio::time::Instant;

pub(super) struct Stopwatch {
    started: Instant,
    /// For a look-up.
    paused: Option<Instant>,
    /// While the mover cannot move, it stays at zero. This is when to think again.
    held_until: Option<Instant>,
}

impl Stopwatch {
    pub fn new() -> Self {
        Self { started: Instant::now(), paused: None, held_until: None }
    }

    /// Back to zero and no longer held; still paused if it was.
    pub fn reset(&mut self) {
        *self = Self { paused: self.paused.map(|_| Instant::now()), ..Self::new() };
    }

    pub fn hold(&mut self, time: Duration) {
        self.held_until = Some(Instant::now() + time);
    }

    pub fn held_until(&self) -> Option<Instant> {
        self.held_until
    }

    pub fn pause(&mut self) {
        self.paused.get_or_insert_with(Instant::now);
    }

    pub fn resume(&mut self, charge_for_pause: bool) {
        if let Some(paused) = self.paused.take().filter(|_| !charge_for_pause) {
            self.started += paused.elapsed();
        }
    }

    pub fn spent_ms(&self) -> u64 {
        let spent = self.paused.unwrap_or_else(Instant::now).saturating_duration_since(self.started);
        if self.held_until.is_some() { 0 } else { spent.as_millis() as u64 }
    }

    /// `clock` is as of the last entry.
    pub fn runs_out(&self, clock: ClockView) -> Option<Instant> {
        self.is_running().then(|| self.started + Duration::from_millis(clock.left_ms))
    }

    pub fn read(&self, clock: ClockView) -> ClockView {
        ClockView { left_ms: clock.left_ms.saturating_sub(self.spent_ms()), running: self.is_running(), ..clock }
    }

    fn is_running(&self) -> bool {
        self.paused.is_none() && self.held_until.is_none()
    }
}

#[cfg(test)]
mod tests {
    use tokio::time::advance;

    use super::*;

    const SECOND: Duration = Duration::from_secs(1);
    const CLOCK: ClockView = ClockView { seat: 0, left_ms: 10_000, running: true };

    #[tokio::test(start_paused = true)]
    async fn a_pause_is_free_unless_charged() {
        for (charged, left_ms) in [(false, 7000), (true, 2000)] {
            let mut watch = Stopwatch::new();
            advance(2 * SECOND).await;
            watch.pause();
            advance(5 * SECOND).await;
            assert_eq!(watch.read(CLOCK), ClockView { left_ms: 8000, running: false, ..CLOCK });
            assert_eq!(watch.runs_out(CLOCK), None);
            watch.resume(charged);
            advance(SECOND).await;
            assert_eq!(watch.read(CLOCK), ClockView { left_ms, ..CLOCK });
            assert_eq!(watch.runs_out(CLOCK), Some(Instant::now() + Duration::from_millis(left_ms)));
        }
    }
}
