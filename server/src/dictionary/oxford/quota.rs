//! Whether another call to Oxford may be made now.

use std::{
    collections::HashMap,
    hash::Hash,
    time::{Duration, Instant},
};

use parking_lot::Mutex;

use super::{Unavailable, queries};
use crate::{
    db,
    db::Db,
    support::{clock::day_of, error::OkOrLog, limits::Address},
};

const DAY: Duration = Duration::from_hours(24);

/// Whom a call is counted against. An address's games between people have a share of their own, so that one pupil who
/// guesses alone cannot spend the class's.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct QuotaKey {
    pub address: Option<Address>,
    pub is_between_people: bool,
}

pub(super) struct Quota {
    db: Db,
    usage: Mutex<Usage>,
}

struct Usage {
    day: u32,
    calls: u32,
    /// Since this process started. `None` if shares are not enforced.
    calls_by_client: Option<HashMap<QuotaKey, u32>>,
    paused_until: Instant,
}

impl Quota {
    pub async fn load(db: Db, has_shares: bool) -> db::Result<Self> {
        let day = day_of(db.now());
        let calls = queries::look_ups_on(&db, day).await?;
        let usage = Usage { day, calls, calls_by_client: has_shares.then(HashMap::new), paused_until: Instant::now() };
        Ok(Self { db, usage: Mutex::new(usage) })
    }

    pub async fn spend(&self, client: QuotaKey, cap: u32) -> Result<(), Unavailable> {
        let day = day_of(self.db.now());
        self.usage.lock().add_call(day, client, cap)?;
        // The count in memory holds the cap even when the disk is full.
        queries::count_look_up(&self.db, day).await.ok_or_log();
        Ok(())
    }

    /// For a day at most, so that one wild header cannot switch the referee off for good.
    pub fn pause_for(&self, pause: Duration) {
        let mut usage = self.usage.lock();
        usage.paused_until = usage.paused_until.max(Instant::now() + pause.min(DAY));
    }
}

impl Usage {
    /// A client stops once it has made as many calls as are left, so it gets at most half of what the others leave.
    fn add_call(&mut self, day: u32, client: QuotaKey, cap: u32) -> Result<(), Unavailable> {
        if day != self.day {
            self.day = day;
            self.calls = 0;
            if let Some(calls_by_client) = &mut self.calls_by_client {
                calls_by_client.clear();
            }
        }
        if Instant::now() < self.paused_until {
            return Err(Unavailable::Paused);
        }
        if self.calls >= cap {
            return Err(Unavailable::Capped);
        }
        if let Some(calls_by_client) = &mut self.calls_by_client {
            let own_calls = calls_by_client.entry(client).or_default();
            if *own_calls >= cap - self.calls {
                return Err(Unavailable::ShareSpent);
            }
            *own_calls += 1;
        }
        self.calls += 1;
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn client(number: u8) -> QuotaKey {
        QuotaKey { address: Some(Address::for_test(number)), is_between_people: false }
    }

    #[test]
    fn the_cap_starts_afresh_each_day() {
        let mut usage = Usage { day: 7, calls: 1, calls_by_client: None, paused_until: Instant::now() };
        assert_eq!(
            [7, 7, 8, 8, 8].map(|day| usage.add_call(day, client(1), 2).is_ok()),
            [true, false, true, true, false]
        );
    }

    #[test]
    fn each_client_gets_half_of_what_is_left() {
        let mut usage = Usage { day: 7, calls: 0, calls_by_client: Some(HashMap::new()), paused_until: Instant::now() };
        let mut spend_all =
            |day, number| (0..1000).filter(|_| usage.add_call(day, client(number), 1000).is_ok()).count();
        assert_eq!([spend_all(7, 1), spend_all(7, 2), spend_all(7, 1), spend_all(8, 1)], [500, 250, 0, 500]);
    }
}
