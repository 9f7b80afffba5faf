//! Whether another call to Oxford may be made now.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use super::Unavailable;
use crate::store::{Store, StoreError, today};
use parking_lot::Mutex;

const DAY: Duration = Duration::from_hours(24);

pub(super) struct Quota {
    store: Arc<Store>,
    spent: Mutex<Spent>,
}

struct Spent {
    day: u32,
    calls: u32,
    paused_until: Instant,
}

impl Quota {
    pub async fn load(store: Arc<Store>) -> Result<Self, StoreError> {
        let day = today();
        let calls = store.look_ups(day).await?;
        Ok(Self { store, spent: Mutex::new(Spent { day, calls, paused_until: Instant::now() }) })
    }

    pub async fn spend(&self, cap: u32) -> Result<(), Unavailable> {
        let day = today();
        self.spent.lock().add_call(day, cap)?;
        // The count in memory holds the cap even when the disk is full.
        self.store.count_look_up(day).await.ok();
        Ok(())
    }

    /// For a day at most, so that one wild header cannot switch the referee off for good.
    pub fn pause_for(&self, pause: Duration) {
        let mut spent = self.spent.lock();
        spent.paused_until = spent.paused_until.max(Instant::now() + pause.min(DAY));
    }
}

impl Spent {
    fn add_call(&mut self, day: u32, cap: u32) -> Result<(), Unavailable> {
        if day != self.day {
            (self.day, self.calls) = (day, 0);
        }
        if Instant::now() < self.paused_until {
            return Err(Unavailable::Paused);
        } else if self.calls >= cap {
            return Err(Unavailable::Capped);
        }
        self.calls += 1;
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_cap_starts_afresh_each_day() {
        let mut spent = Spent { day: 7, calls: 1, paused_until: Instant::now() };
        assert_eq!([7, 7, 8, 8, 8].map(|day| spent.add_call(day, 2).is_ok()), [true, false, true, true, false]);
    }
}
