//! Chat, and erasing what a player has left of themselves.

use std::{collections::BTreeMap, sync::Arc};

use governor::{DefaultDirectRateLimiter, RateLimiter};
use shared::{
    Seat,
    protocol::{ChatLine, Fault, Phase, Refusal, RoomId, ServerMessage},
    room::Denial,
};

use super::Host;
use crate::limits::CHAT_RATE;

pub(super) struct Chat {
    lines: Arc<Vec<ChatLine>>,
    /// By seat and not by socket, so that more tabs buy no more lines.
    rates: BTreeMap<Seat, DefaultDirectRateLimiter>,
}

impl Chat {
    pub fn new(lines: Vec<ChatLine>) -> Self {
        Self { lines: Arc::new(lines), rates: BTreeMap::new() }
    }

    pub fn lines(&self) -> Arc<Vec<ChatLine>> {
        Arc::clone(&self.lines)
    }
}

impl Host {
    pub(super) async fn pass_on_chat(&mut self, seat: Seat, text: &str) -> Result<(), Refusal> {
        if !self.services.has_chat {
            return Err(Fault::ChatOff.into());
        } else if self.room.phase() == Phase::Waiting {
            // Lines are kept by seat, and seats can change until the start.
            return Err(Denial::NotStarted.into());
        }
        let line = ChatLine::new(seat, text)?;
        self.services.dictionaries.screen(&line.text)?;
        if let Some(quota) = self.services.limits.unless_lifted(CHAT_RATE) {
            let rate = self.chat.rates.entry(seat).or_insert_with(|| RateLimiter::direct(quota));
            rate.check().map_err(|_| Fault::RateLimited)?;
        }
        self.services.store.add_chat(self.id, line.clone()).await.map_err(Fault::from)?;
        self.snapshot = None;
        line.clone().add_to(Arc::make_mut(&mut self.chat.lines));
        self.audience.tell_all(&ServerMessage::Chat(line));
        Ok(())
    }

    /// Everyone's socket is closed, so that they come back for a snapshot without the name.
    pub(super) async fn erase(&mut self, key_hash: String) -> Result<Option<RoomId>, Refusal> {
        let seat = self.room.seat_of(&key_hash);
        if seat.is_none() && !self.room.has_sent_away(&key_hash) {
            return Err(Fault::NoSuchSeat.into());
        }
        let first_key = seat.and_then(|seat| self.room.players()[seat].key_hashes.first().cloned()).unwrap_or(key_hash);
        self.services.store.erase(self.id, first_key, seat).await.map_err(Fault::from)?;
        self.outdated = true;
        Ok(self.room.snapshot().rematch.room.filter(|_| seat.is_some()))
    }
}
