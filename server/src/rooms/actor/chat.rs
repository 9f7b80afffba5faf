//! A room's latest lines of chat, and how fast each seat may add to them.

use std::{collections::BTreeMap, sync::Arc};

use governor::{
    RateLimiter,
    clock::Clock,
    middleware::NoOpMiddleware,
    state::{InMemoryState, NotKeyed},
};
use shared::{Seat, room::ChatLine};

use crate::{
    rooms::error::{Error, Result},
    support::limits::CHAT_RATE,
};

pub(super) struct Chat {
    lines: Arc<Vec<ChatLine>>,
    /// By seat and not by socket, so that more tabs buy no more lines. `None` if the limit is lifted.
    rates: Option<BTreeMap<Seat, SeatRate>>,
}

type SeatRate = RateLimiter<NotKeyed, InMemoryState, TokioClock, NoOpMiddleware<std::time::Instant>>;

/// The runtime's clock, which tests can pause.
struct TokioClock;

impl Clock for TokioClock {
    type Instant = std::time::Instant;

    fn now(&self) -> Self::Instant {
        tokio::time::Instant::now().into_std()
    }
}

impl Chat {
    pub fn new(lines: Vec<ChatLine>, is_rate_limited: bool) -> Self {
        Self { lines: Arc::new(lines), rates: is_rate_limited.then(BTreeMap::new) }
    }

    pub fn lines(&self) -> Arc<Vec<ChatLine>> {
        Arc::clone(&self.lines)
    }

    pub fn admit(&mut self, seat: Seat) -> Result<()> {
        let Some(rates) = &mut self.rates else { return Ok(()) };
        let rate = rates.entry(seat).or_insert_with(|| RateLimiter::direct_with_clock(CHAT_RATE, TokioClock));
        rate.check().map_err(|_| Error::RateLimited)
    }

    pub fn push(&mut self, line: ChatLine) {
        line.add_to(Arc::make_mut(&mut self.lines));
    }

    /// The lines of those in `seats`, numbered by their places there.
    pub fn lines_for_rematch(&self, seats: &[Seat]) -> Vec<ChatLine> {
        let renumber = |line: &ChatLine| {
            Some(ChatLine { seat: seats.iter().position(|&seat| seat == line.seat)?, text: line.text.clone() })
        };
        self.lines.iter().filter_map(renumber).collect()
    }

    pub fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    pub fn has_lines_by(&self, seat: Seat) -> bool {
        self.lines.iter().any(|line| line.seat == seat)
    }

    pub fn erase(&mut self, seat: Seat) {
        Arc::make_mut(&mut self.lines).retain(|line| line.seat != seat);
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    fn burst(chat: &mut Chat, seat: Seat) -> usize {
        (0..100).filter(|_| chat.admit(seat).is_ok()).count()
    }

    #[tokio::test(start_paused = true)]
    async fn each_seat_has_a_burst_and_then_a_line_every_two_seconds() {
        let mut chat = Chat::new(Vec::new(), true);
        assert_eq!([burst(&mut chat, 0), burst(&mut chat, 0), burst(&mut chat, 1)], [5, 0, 5]);
        tokio::time::advance(Duration::from_secs(4)).await;
        assert_eq!(burst(&mut chat, 0), 2);
        assert_eq!(burst(&mut Chat::new(Vec::new(), false), 0), 100);
    }
}
