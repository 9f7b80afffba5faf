//! The time that games, events and expiry go by, which tests can move on.
//!
//! What measures the network or the machine (heartbeats, leases, rate limits) reads tokio's time instead, so that a
//! skip times no connection out. An `Instant` from one must not be compared with an `Instant` from the other.

use std::{
    ops::RangeInclusive,
    sync::Arc,
    time::{Duration, SystemTime, UNIX_EPOCH},
};

use tokio::{sync::watch, time::Instant};

const SECONDS_PER_DAY: u64 = 86_400;
pub const FURTHEST_BEHIND_UTC: Duration = Duration::from_hours(12);
const FURTHEST_AHEAD_OF_UTC: Duration = Duration::from_hours(14);

/// The default is the system's own time.
#[derive(Clone, Default)]
pub struct Clock(Option<Arc<watch::Sender<Skips>>>);

/// The only way to move a [`Clock`].
pub struct ClockControl(Arc<watch::Sender<Skips>>);

#[derive(Clone, Copy)]
struct Skips {
    total: Duration,
    /// Where the last one landed.
    landed_at: Instant,
}

impl Clock {
    pub fn controlled(ahead: Duration) -> (Self, ClockControl) {
        let skips = Arc::new(watch::Sender::new(Skips { total: ahead, landed_at: Instant::now() + ahead }));
        (Self(Some(Arc::clone(&skips))), ClockControl(skips))
    }

    /// How far it is ahead of the system's time.
    pub fn skipped(&self) -> Duration {
        self.0.as_ref().map_or(Duration::ZERO, |skips| skips.borrow().total)
    }

    pub fn now(&self) -> SystemTime {
        SystemTime::now() + self.skipped()
    }

    pub fn instant(&self) -> Instant {
        Instant::now() + self.skipped()
    }

    pub fn today(&self) -> u32 {
        day_of(self.now())
    }

    /// The two or three days that it now is, in one time zone or another.
    pub fn days_on_earth(&self) -> RangeInclusive<u32> {
        day_of(self.now() - FURTHEST_BEHIND_UTC)..=day_of(self.now() + FURTHEST_AHEAD_OF_UTC)
    }

    pub fn ago(&self, time: Duration) -> SystemTime {
        self.now().checked_sub(time).unwrap_or(UNIX_EPOCH)
    }

    /// Zero for a time that is still to come.
    pub fn since(&self, time: SystemTime) -> Duration {
        self.now().duration_since(time).unwrap_or_default()
    }

    /// Zero for a time that has passed.
    pub fn until(&self, time: SystemTime) -> Duration {
        time.duration_since(self.now()).unwrap_or_default()
    }

    /// How long the process has failed to act on `due`. Time that was skipped does not count.
    pub fn lateness(&self, due: Instant) -> Duration {
        let due = self.0.as_ref().map_or(due, |skips| due.max(skips.borrow().landed_at));
        self.instant().saturating_duration_since(due)
    }

    pub async fn sleep(&self, time: Duration) {
        self.sleep_until(self.instant() + time).await;
    }

    pub async fn sleep_until(&self, due: Instant) {
        let Some(skips) = &self.0 else { return tokio::time::sleep_until(due).await };
        let mut skips = skips.subscribe();
        loop {
            let left = due.saturating_duration_since(self.instant());
            if tokio::time::timeout(left, skips.changed()).await.is_err() {
                return;
            }
        }
    }
}

impl ClockControl {
    pub fn skip(&self, time: Duration) {
        self.0.send_modify(|skips| {
            skips.total += time;
            skips.landed_at = Instant::now() + skips.total;
        });
    }
}

/// Days count from 1970, in UTC.
pub fn day_of(time: SystemTime) -> u32 {
    time.duration_since(UNIX_EPOCH).map_or(0, |since| (since.as_secs() / SECONDS_PER_DAY) as u32)
}

pub fn first_day_of_month(day: u32) -> u32 {
    const JULIAN_DAY_OF_1970: i32 = 2_440_588;
    let date =
        time::Date::from_julian_day(JULIAN_DAY_OF_1970 + day.cast_signed()).expect("it is before the year 10000");
    day + 1 - u32::from(date.day())
}

/// Times are stored and sent as milliseconds since 1970.
pub fn to_millis(time: SystemTime) -> u64 {
    time.duration_since(UNIX_EPOCH).map_or(0, |since| since.as_millis() as u64)
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    const HOUR: Duration = Duration::from_hours(1);

    #[tokio::test(start_paused = true)]
    async fn a_skip_wakes_only_the_sleeps_that_it_passes_and_makes_none_late() {
        let (clock, control) = Clock::controlled(Duration::ZERO);
        let began = Instant::now();
        let due = clock.instant() + HOUR;
        let mut sleep = std::pin::pin!(clock.sleep_until(due));
        assert!(sleep.as_mut().now_or_never().is_none());

        control.skip(HOUR / 2);
        assert!(sleep.as_mut().now_or_never().is_none());

        control.skip(HOUR);
        sleep.await;
        assert_eq!((began.elapsed(), clock.lateness(due)), (Duration::ZERO, Duration::ZERO));

        tokio::time::advance(HOUR).await;
        assert_eq!(clock.lateness(due), HOUR);
    }

    #[test]
    fn days_and_months_begin_at_midnight_in_utc() {
        let day = |time| day_of(humantime::parse_rfc3339(time).unwrap());
        assert_eq!([day("1970-01-01T23:59:59Z"), day("1970-01-02T00:00:00Z")], [0, 1]);
        assert_eq!(first_day_of_month(day("2028-02-29T12:00:00Z")), day("2028-02-01T00:00:00Z"));
        assert_eq!(first_day_of_month(day("2028-03-01T00:00:00Z")), day("2028-03-01T00:00:00Z"));
    }
}
