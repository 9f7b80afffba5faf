//! Chat, and erasing what a player has left of themselves.

use std::{collections::BTreeMap, sync::Arc};

use governor::{DefaultDirectRateLimiter, RateLimiter};
use shared::{
    Seat,
    protocol::{ChatLine, Phase, Refusal, RoomId, ServerError, ServerMessage},
    room::{Name, RoomError},
};

use super::RoomActor;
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

impl RoomActor {
    pub(super) async fn pass_on_chat(&mut self, seat: Seat, text: &str) -> Result<(), Refusal> {
        if !self.services.has_chat {
            return Err(ServerError::ChatOff.into());
        } else if self.room.phase() == Phase::Waiting {
            // Lines are kept by seat, and seats can change until the start.
            return Err(RoomError::NotStarted.into());
        }
        let line = ChatLine::new(seat, text)?;
        self.services.dictionaries.check_text(&line.text)?;
        if let Some(quota) = self.services.limits.unless_lifted(CHAT_RATE) {
            let rate = self.chat.rates.entry(seat).or_insert_with(|| RateLimiter::direct(quota));
            rate.check().map_err(|_| ServerError::RateLimited)?;
        }
        self.services.check_cluster()?;
        let stored = self.services.store.add_chat(self.id, &line, self.services.node()).await;
        self.note_outcome(stored)?;
        self.snapshot = None;
        line.clone().add_to(Arc::make_mut(&mut self.chat.lines));
        self.subscribers.tell_all(&ServerMessage::Chat(line));
        Ok(())
    }

    /// Everyone gets a new snapshot, without the name.
    pub(super) async fn erase(&mut self, key_hash: &str) -> Result<Option<RoomId>, Refusal> {
        let seat = self.room.seat_of(key_hash).ok_or(ServerError::NoSuchSeat)?;
        let (player, name) = (&self.room.players()[seat], Name::erased(seat));
        if player.name != name || self.chat.lines.iter().any(|line| line.seat == seat) {
            let key_hash = player.key_hashes[0].clone();
            let stored = self.services.store.erase(self.id, &key_hash, &name, Some(seat), self.services.node()).await;
            self.note_outcome(stored)?;
            self.services.store.scrub().await?;
            self.seats[seat].name = name.to_string();
            self.room.rename(seat, name);
            Arc::make_mut(&mut self.chat.lines).retain(|line| line.seat != seat);
            self.unlist();
            self.snapshot = None;
            let snapshot = self.snapshot_frame();
            self.subscribers.pass_on(&snapshot);
        }
        Ok(self.room.snapshot().rematch.room)
    }
}
