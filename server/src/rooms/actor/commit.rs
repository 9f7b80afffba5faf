//! Storing a change, and then telling everyone.

use shared::{
    Rev,
    protocol::{Event, Phase, Refusal, RoomEvent, ServerError, ServerMessage},
    room::{Change, Entry, Fact, Name, RoomError},
};
use tokio::time::Instant;

use super::RoomActor;
use crate::{rooms::refusal_frame, store::StoreError};

impl RoomActor {
    /// A change that the server makes by itself. If it cannot be stored, its cause remains and brings it up again.
    pub(super) async fn commit_system(&mut self, fact: Fact) {
        if let Ok(change) = self.room.prepare(self.entry(fact)) {
            Box::pin(self.commit(change)).await.ok();
        }
    }

    pub(super) fn entry(&self, fact: Fact) -> Entry {
        Entry { fact, spent_ms: self.room.clock().map_or(0, |_| self.stopwatch.spent_ms()) }
    }

    /// The only way in which the room changes.
    pub(super) async fn commit(&mut self, change: Change) -> Result<Rev, Refusal> {
        let began = Instant::now();
        if let Err(fault) = self.store(&change).await {
            self.hold_clock();
            self.recheck_soon();
            return Err(fault.into());
        }
        self.services.metrics.store_seconds.observe(began.elapsed().as_secs_f64());
        self.stopwatch.reset();
        self.snapshot = None;
        let is_waiting = self.room.phase() == Phase::Waiting;
        let seated_before = if is_waiting { self.room.players().to_vec() } else { Vec::new() };
        let mut update = self.room.commit(change);
        update.clock = self.clock();
        update.apply_to_seats(&mut self.seats);
        let freed = update.events.iter().find_map(|event| match event {
            Event::Room(RoomEvent::SeatsChanged { freed, .. }) => *freed,
            _ => None,
        });
        if update.events.iter().any(|event| matches!(event, Event::Room(RoomEvent::GameOver(_)))) {
            tracing::info!(rev = update.rev, "game over");
        }
        self.subscribers.tell_all(&ServerMessage::Update(update));
        if let Some(seat) = freed {
            self.subscribers.free(seat, &refusal_frame(None, RoomError::SeatFreed.into(), &self.services.metrics));
            // They will have no key left to erase it with.
            let key_hash = seated_before[seat].key_hashes[0].clone();
            Box::pin(self.services.store.erase(self.id, &key_hash, &Name::erased(seat), None, self.services.node()))
                .await
                .ok();
            drop(self.services.store.scrub());
        }
        Ok(self.room.rev())
    }

    async fn store(&mut self, change: &Change) -> Result<(), ServerError> {
        self.services.check_cluster()?;
        let stored = self.services.store.append(self.id, change, self.room.phase(), self.services.node()).await;
        self.note_outcome(stored)
    }

    pub(super) fn note_outcome(&mut self, stored: Result<(), StoreError>) -> Result<(), ServerError> {
        self.outdated |= !matches!(stored, Ok(()) | Err(StoreError::Unavailable(_)));
        Ok(stored?)
    }
}
