//! How a host puts an event right: more time, a round played again, a ruling on a game.

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use shared::{
    protocol::{AddTime, EventId, EventPhase, Format, NewEvent, Refusal, ServerError, SetResult},
    room::check_range,
};

use super::{
    Events, formats,
    rounds::{ATTEMPTS, in_seconds},
};
use crate::{
    rooms::Query,
    store::{EventRecord, StoreError},
};

impl Events {
    /// To a sprint's round, to the time to turn up for a tournament's, or to the break before the next.
    pub async fn add_time(&self, id: EventId, request: &AddTime) -> Result<(), Refusal> {
        check_range("seconds", request.seconds, NewEvent::ROUND_SECONDS)?;
        for _ in 0..ATTEMPTS {
            let mut event = self.record(id).await?;
            let is_that_round =
                request.round.is_none_or(|round| round == event.round && event.phase == EventPhase::Playing);
            let deadline = event.deadline.filter(|_| is_that_round).ok_or(ServerError::NoRoundRunning)?;
            let later = deadline.max(SystemTime::now()) + Duration::from_secs(request.seconds);
            event.deadline = Some(later.min(in_seconds(*NewEvent::ROUND_SECONDS.end())));
            if self.services.store.update_event(&event).await? {
                self.announce(&event);
                return Ok(());
            }
        }
        Err(ServerError::StorageUnavailable.into())
    }

    /// Takes the last round, which must have ended, out of the standings, so that it is the next again.
    pub async fn void_round(&self, mut event: EventRecord, round: usize) -> Result<(), Refusal> {
        let store = &self.services.store;
        if round == 0 || round != event.round {
            return Err(ServerError::WrongRound.into());
        } else if event.phase == EventPhase::Playing {
            return Err(ServerError::RoundRunning.into());
        } else if store.current_event(event.group, UNIX_EPOCH).await?.is_none_or(|latest| latest.id != event.id) {
            return Err(ServerError::EventOver.into());
        }
        event.round -= 1;
        event.phase = EventPhase::Waiting;
        event.deadline = None;
        match store.void_round(&event).await {
            Ok(true) => self.announce(&event),
            Ok(false) => return Err(ServerError::WrongRound.into()),
            Err(StoreError::Duplicate) => return Err(ServerError::EventUnderWay.into()),
            Err(error) => return Err(error.into()),
        }
        Ok(())
    }

    /// A host's ruling on a tournament's game, in any round. If the game is still running, it ends.
    pub async fn set_result(&self, event: EventRecord, ruling: &SetResult) -> Result<(), Refusal> {
        let store = &self.services.store;
        let mut seats = store.event_seats(&event).await?;
        seats.retain(|seat| seat.round == ruling.round);
        let room = seats.iter().find(|seat| seat.player == ruling.player).and_then(|seat| seat.room);
        let (Format::Swiss, Some(room)) = (event.settings.format, room) else {
            return Err(ServerError::NoSuchGame.into());
        };
        seats.retain(|seat| seat.room == Some(room));
        let score_for = |player| (player, formats::ruled_score(ruling.result, player == ruling.player));
        let scores: Vec<_> = seats.iter().map(|seat| score_for(seat.player)).collect();
        store.overrule_scores(event.id, ruling.round, &scores).await?;
        self.announce(&event);
        if event.phase == EventPhase::Playing && event.round == ruling.round {
            self.tell_rooms(vec![room], &|| Query::EndRound { no_shows_lose: false }).await?;
        }
        Ok(())
    }
}
