//! Starting and ending rounds.

use std::{
    sync::Arc,
    time::{Duration, SystemTime},
};

use futures_util::{StreamExt, stream};
use shared::{
    games::Deal,
    protocol::{EventPhase, Format, GroupId, NewEvent, PlayerId, Refusal, RoomId, ServerError},
    room::{InEvent, Name, Setup},
};

use super::{
    Events,
    formats::{RoundInput, RoundPlan, rules_of},
    standings::results_by_player,
};
use crate::{
    groups::Roster,
    limits::{Address, Limited},
    rooms::{Entrant, Query, announce_room, draft_room},
    store::{EventRecord, EventSeat, MemberRecord, NewRound, RoomDraft, RoomTemplate},
};

/// A change that loses a race, as to a latecomer, is tried again, but not for ever.
pub(super) const ATTEMPTS: usize = 20;
const ROOMS_AT_ONCE: usize = 64;
/// Enough to go once through the longest list.
const ROUNDS_REMEMBERED: u64 = 1000;
/// A larger round deals each of them at several tables, since a balanced deal takes long to find.
const DEALS_PER_ROUND: usize = 16;

/// The next round, worked out and not yet stored.
pub struct PlannedRound {
    event: EventRecord,
    roster: Roster,
    plan: RoundPlan,
}

fn last_round(event: &EventRecord) -> usize {
    event.settings.rounds.unwrap_or(*NewEvent::ROUNDS.end())
}

pub(super) fn in_seconds(seconds: u64) -> SystemTime {
    SystemTime::now() + Duration::from_secs(seconds)
}

impl Events {
    pub async fn plan_round(&self, event: EventRecord, client: Option<Address>) -> Result<PlannedRound, Refusal> {
        match event.phase {
            EventPhase::Waiting => {}
            EventPhase::Playing => return Err(ServerError::RoundRunning.into()),
            EventPhase::Over => return Err(ServerError::EventOver.into()),
        }
        let roster = self.groups.roster(event.group).await?;
        let setups = self.services.store.event_setups(event.id).await?;
        let mut setup = setups.iter().cycle().nth(event.round).ok_or(ServerError::NoSuchEvent)?.clone();
        let has_chat = roster.group.has_chat && event.settings.format != Format::Sprint;
        setup.event = Some(InEvent {
            group: event.group,
            event: event.id,
            round: event.round + 1,
            has_chat,
            is_tournament: event.settings.format == Format::Swiss,
        });

        let state = self.load(event).await?;
        let mut results = results_by_player(&state);
        let mut entrants = Vec::new();
        for member in roster.entrants(false) {
            let results = results.remove(&member.player).unwrap_or_default();
            // Phones go offline between rounds, so those already in a tournament are paired even if they are.
            let is_in_tournament = state.event.settings.format == Format::Swiss && !results.is_empty();
            if !state.event.settings.online_only || is_in_tournament || roster.online.contains(&member.player) {
                entrants.push((member.player, results));
            }
        }
        let rules = rules_of(state.event.settings.format);
        if state.event.round == 0 && entrants.len() > 1 {
            rules.check_entrant_count(&state.event.settings, entrants.len())?;
        }
        let earlier_words = match state.event.settings.format {
            Format::Sprint => self.services.store.words_planted_in(state.event.group, ROUNDS_REMEMBERED).await?,
            Format::Swiss | Format::Party => Vec::new(),
        };
        let input = RoundInput {
            round: state.event.round + 1,
            settings: state.event.settings.clone(),
            setup,
            entrants,
            earlier_words,
        };
        let services = Arc::clone(&self.services);
        let plan = move || rules.plan(input, &services.dictionaries);
        Ok(PlannedRound { event: state.event, roster, plan: self.services.dealer.run(client, plan).await?? })
    }

    /// Counts its rooms against the address that made the event.
    pub fn admit_round(&self, planned: &PlannedRound) -> Result<(), Limited> {
        self.services.rate_limits.admit_event_rooms(planned.event.settings.origin, planned.plan.rooms.len())
    }

    /// Returns the round's number.
    pub async fn start_round(&self, planned: PlannedRound, client: Option<Address>) -> Result<usize, Refusal> {
        let PlannedRound { mut event, roster, plan } = planned;
        let common_deal = plan.puzzle.as_ref().and_then(|(_, template)| template.deal.as_ref());
        let mut rooms: Vec<RoomDraft> = Vec::new();
        for room in plan.rooms {
            let members: Vec<_> = room.players.iter().filter_map(|&player| roster.member(player)).collect();
            let earlier_deal = rooms.len().checked_sub(DEALS_PER_ROUND).and_then(|index| rooms[index].deal());
            rooms.push(self.draft(room.setup, members, common_deal.or(earlier_deal.as_ref()), client).await?);
            tokio::task::consume_budget().await;
        }
        let puzzle = plan
            .puzzle
            .map(|(puzzle, template)| (puzzle, RoomTemplate { setup: template.setup.without_own_words(), ..template }));
        let round = NewRound { rooms, byes: plan.byes, puzzle };

        event.phase = EventPhase::Playing;
        event.round += 1;
        event.deadline = Some(event.settings.round_seconds.map_or_else(|| self.next_attendance_check(), in_seconds));
        if !self.services.store.start_round(&event, &round).await? {
            return Err(ServerError::WrongRound.into());
        }
        self.announce(&event);
        for draft in &round.rooms {
            announce_room(&self.services, draft);
        }
        if !event.settings.online_only {
            // Whoever joined while this round was being made saw none running.
            for member in self.services.store.members(event.group).await.unwrap_or_default() {
                if member.status.role().is_some() && roster.member(member.player).is_none() {
                    self.seat_latecomer(event.group, member.player).await.ok();
                }
            }
        }
        Ok(event.round)
    }

    /// Gives a member who is entered a room in the group's sprint, if a round is running and they have none in it.
    pub async fn seat_latecomer(&self, group: GroupId, player: PlayerId) -> Result<(), Refusal> {
        let store = &self.services.store;
        let Some(event) = store.current_event(group, SystemTime::now()).await? else { return Ok(()) };
        if event.phase != EventPhase::Playing || store.event_seat(event.id, event.round, player).await?.is_some() {
            return Ok(());
        }
        let (Some(template), Some(member)) = (store.room_template(&event).await?, store.member(group, player).await?)
        else {
            return Ok(());
        };
        // Past the allowance they are still in the group, and wait for the next round.
        if member.is_entered
            && member.status.role().is_some()
            && self.services.rate_limits.admit_event_rooms(event.settings.origin, 1).is_ok()
        {
            let draft = self.draft(template.setup, vec![&member], template.deal.as_ref(), None).await?;
            if store.add_latecomer(&event, &draft).await? {
                self.announce(&event);
                announce_room(&self.services, &draft);
            }
        }
        Ok(())
    }

    /// For someone who has left the group or was removed, so that the round does not wait for them.
    pub async fn forfeit_seat(&self, group: GroupId, player: PlayerId) -> Result<(), Refusal> {
        let store = &self.services.store;
        if let Some(event) = store.current_event(group, SystemTime::now()).await?
            && event.phase == EventPhase::Playing
            && let Some(EventSeat { room: Some(room), seat, .. }) =
                store.event_seat(event.id, event.round, player).await?
        {
            self.rooms.open(room).await?.query(Query::Forfeit { seat }).await?;
        }
        Ok(())
    }

    /// Ends the games that are still running, and stores the scores. Does nothing if that round has ended already.
    pub async fn end_round(&self, running: &EventRecord) -> Result<(), Refusal> {
        for _ in 0..ATTEMPTS {
            let event = self.record(running.id).await?;
            if event.phase != EventPhase::Playing || event.round != running.round {
                return Ok(());
            }
            let mut state = self.load(event).await?;
            let unfinished = state.running_rooms();
            if !unfinished.is_empty() {
                let no_shows_lose = state.event.settings.format == Format::Swiss;
                self.tell_rooms(unfinished, &|| Query::EndRound { no_shows_lose }).await?;
                state = self.load(state.event).await?;
            }
            let scores: Vec<_> = state.seats_of_round().map(|seat| (seat.player, state.score_of(seat))).collect();
            let mut event = state.event;
            let is_last = event.round >= last_round(&event);
            event.phase = if is_last { EventPhase::Over } else { EventPhase::Waiting };
            event.deadline = if is_last { None } else { event.settings.break_seconds.map(in_seconds) };
            if self.services.store.finish_round(&event, &scores).await? {
                self.announce(&event);
                return Ok(());
            }
        }
        Err(ServerError::StorageUnavailable.into())
    }

    /// Ends it before its last round, with the standings as they are.
    pub async fn end(&self, mut event: EventRecord) -> Result<(), Refusal> {
        for _ in 0..ATTEMPTS {
            match event.phase {
                EventPhase::Over => return Ok(()),
                EventPhase::Playing => self.end_round(&event).await?,
                EventPhase::Waiting => {
                    let ended = EventRecord { phase: EventPhase::Over, deadline: None, ..event.clone() };
                    if self.services.store.update_event(&ended).await? {
                        self.announce(&ended);
                    }
                }
            }
            event = self.record(event.id).await?;
        }
        Err(ServerError::StorageUnavailable.into())
    }

    pub(super) fn next_attendance_check(&self) -> SystemTime {
        SystemTime::now() + self.services.limits.no_show_after
    }

    /// Tries every room, and fails if one may answer later. One that is gone or damaged never will.
    pub(super) async fn tell_rooms(
        &self,
        rooms: Vec<RoomId>,
        query: &(dyn Fn() -> Query + Sync),
    ) -> Result<(), Refusal> {
        let tell = |room| async move { self.rooms.open(room).await?.query(query()).await };
        let answers: Vec<_> = stream::iter(rooms).map(tell).buffer_unordered(ROOMS_AT_ONCE).collect().await;
        match answers.into_iter().filter_map(Result::err).find(|refusal| !refusal.is_final()) {
            Some(refusal) => Err(refusal),
            None => Ok(()),
        }
    }

    async fn draft(
        &self,
        setup: Setup,
        members: Vec<&MemberRecord>,
        deal: Option<&Deal>,
        client: Option<Address>,
    ) -> Result<RoomDraft, Refusal> {
        let mut entrants = Vec::new();
        for member in members {
            entrants.push(Entrant::reserved(member.player, member.name.parse::<Name>()?));
        }
        let mut draft = draft_room(&self.services, setup, entrants, deal, client).await?;
        // They are stored once, with the event.
        draft.header.setup = draft.header.setup.without_own_words();
        Ok(draft)
    }
}
