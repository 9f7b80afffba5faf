//! Storing a change or a line of chat, and then publishing it.

use shared::{
    Rev, Seat,
    protocol::{ChatLine, Event, Phase, Refusal, RoomEvent, ServerError, ServerMessage},
    room::{Change, Entry, Fact, InEvent, RoomError},
};
use tokio::time::Instant;

use super::RoomActor;
use crate::{
    hub::Topic,
    store::{SeatRecord, StoreError},
};

impl RoomActor {
    /// A change that the server makes by itself. If it cannot be stored, its cause remains and brings it up again.
    pub(super) async fn commit_system(&mut self, fact: Fact) {
        if let Ok(change) = self.room.prepare(self.entry(fact)) {
            Box::pin(self.commit(change, None)).await.ok();
        }
    }

    pub(super) fn entry(&self, fact: Fact) -> Entry {
        let spent_ms = if self.room.clock().is_some() { self.clock.spent_ms() } else { 0 };
        Entry { fact, spent_ms }
    }

    /// The only way in which the room changes. `newcomer` is the player who takes a seat by it.
    pub(super) async fn commit(&mut self, change: Change, newcomer: Option<&SeatRecord>) -> Result<Rev, Refusal> {
        let began = Instant::now();
        if let Err(error) = self.append(&change, newcomer).await {
            self.hold_clock_for_outage();
            self.recheck_soon();
            return Err(error.into());
        }
        self.services.metrics.store_seconds.observe(began.elapsed().as_secs_f64());
        self.clock.restart();
        self.cached_snapshot = None;
        if let Some(event) = &self.room.setup().event {
            self.notify_group(event, &change);
        }
        let mut update = self.room.commit(change);
        update.clock = self.clock_view();

        let mut freed = None;
        let mut keys_changed = None;
        for event in &update.events {
            match event {
                Event::Room(RoomEvent::SeatsChanged { freed: seat, .. }) => freed = *seat,
                Event::Room(RoomEvent::SeatRestored { seat } | RoomEvent::KeysRevoked { seat }) => {
                    keys_changed = Some(*seat)
                }
                Event::Room(RoomEvent::TurnGranted { .. }) => {
                    self.look_ups.clear_failure();
                }
                Event::Room(RoomEvent::GameOver(_)) => tracing::info!(rev = update.rev, "game over"),
                _ => {}
            }
        }
        if self.has_players {
            self.notify_players(&update.events);
        }
        self.presence.apply(&update, freed);
        self.subscribers.broadcast(&ServerMessage::Update(update));
        if let Some(seat) = freed {
            self.remove_freed_player(seat);
        }
        if let Some(seat) = keys_changed {
            self.publish_keys(seat);
        }
        Ok(self.room.rev())
    }

    /// Only a room's own events change its summary; a game's are moves within a turn.
    fn notify_players(&self, events: &[Event]) {
        if events.iter().any(|event| matches!(event, Event::Room(_))) {
            self.services.hub.publish(Topic::Room(self.id));
        }
        if events.iter().any(|event| matches!(event, Event::Room(RoomEvent::GameOver(_)))) {
            self.services.hub.publish_locally(Topic::Results);
        }
    }

    fn notify_group(&self, event: &InEvent, change: &Change) {
        let is_over = change.phase() == Phase::Over;
        if is_over || change.changes_live_score() {
            self.services.hub.publish(Topic::Group(event.group));
        }
        if is_over {
            self.services.hub.publish_locally(Topic::Events);
        }
    }

    async fn append(&mut self, change: &Change, newcomer: Option<&SeatRecord>) -> Result<(), ServerError> {
        self.services.check_cluster()?;
        let stored = self.services.store.append(self.id, change, newcomer, self.services.node()).await;
        self.check_write(stored)
    }

    pub(super) async fn post_chat(&mut self, seat: Seat, text: &str) -> Result<(), Refusal> {
        if !self.has_chat() {
            return Err(ServerError::ChatOff.into());
        }
        // Lines are kept by seat, and seats can change until the start.
        if self.room.phase() == Phase::Waiting {
            return Err(RoomError::NotStarted.into());
        }
        let line = ChatLine::new(seat, text)?;
        self.services.dictionaries.check_text(&line.text, self.room.setup())?;
        self.check_coarse_words(&line.text).await?;
        self.chat.admit(seat)?;
        self.services.check_cluster()?;
        let stored = self.services.store.add_chat(self.id, &line, self.services.node()).await;
        self.check_write(stored)?;
        self.cached_snapshot = None;
        self.chat.push(line.clone());
        self.subscribers.broadcast(&ServerMessage::Chat(line));
        Ok(())
    }

    pub(super) fn check_write(&mut self, stored: Result<(), StoreError>) -> Result<(), ServerError> {
        match &stored {
            Ok(()) | Err(StoreError::Unavailable(_)) => {}
            // Another process has changed, taken or deleted the room, or this write may have been made after all.
            Err(
                StoreError::Duplicate | StoreError::Fenced | StoreError::Constraint(_) | StoreError::Indeterminate(_),
            ) => {
                self.is_outdated = true;
            }
        }
        Ok(stored?)
    }
}
