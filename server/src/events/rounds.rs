//! Starting and ending rounds.

use std::{
    sync::Arc,
    time::{Duration, SystemTime},
};

use futures_util::{StreamExt, future::try_join_all, stream};
use shared::{
    games::Deal,
    protocol::{EventPhase, Format, GroupId, NewEvent, PlayerId, Refusal, RoomId, ScoreNote, ServerError, SetResult},
    room::{InEvent, Name, Setup},
};

use super::{
    Events,
    formats::{self, RoundInput, RoundPlan, rules_of},
    standings::results_by_player,
};
use crate::{
    groups::Roster,
    limits::{Address, WORDS_PER_UNIT},
    rooms::{Entrant, Query, announce_room, draft_room},
    store::{EventRecord, EventSeat, MemberRecord, NewRound, RoomDraft},
};

/// A change that loses a race, as to a latecomer, is tried again, but not for ever.
const ATTEMPTS: usize = 20;
const ROOMS_AT_ONCE: usize = 64;

/// The next round, worked out and not yet stored.
pub struct PlannedRound {
    event: EventRecord,
    roster: Roster,
    plan: RoundPlan,
}

impl PlannedRound {
    /// In rooms, for the rate limit. The first round pays for those that will follow by themselves.
    pub fn cost(&self) -> usize {
        let words = |setup: &Setup| setup.own_words.as_ref().map_or(0, |own| own.entries.len());
        let cost: usize = self.plan.rooms.iter().map(|room| 1 + words(&room.setup) / WORDS_PER_UNIT).sum();
        let settings = &self.event.settings;
        if self.event.round == 0 && settings.break_seconds.is_some() { cost * last_round(&self.event) } else { cost }
    }
}

fn last_round(event: &EventRecord) -> usize {
    event.settings.rounds.unwrap_or(*NewEvent::ROUNDS.end())
}

fn in_seconds(seconds: u64) -> SystemTime {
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
        setup.event = Some(InEvent { group: event.group, event: event.id, round: event.round + 1, has_chat });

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
        let input = RoundInput {
            round: state.event.round + 1,
            settings: state.event.settings.clone(),
            setup,
            entrants,
            earlier_puzzles: state.puzzles,
        };
        let services = Arc::clone(&self.services);
        let plan = move || rules.plan(input, &services.dictionaries);
        Ok(PlannedRound { event: state.event, roster, plan: self.services.dealer.run(client, plan).await?? })
    }

    /// Returns the round's number.
    pub async fn start_round(&self, planned: PlannedRound, client: Option<Address>) -> Result<usize, Refusal> {
        let PlannedRound { mut event, roster, plan } = planned;
        let deal = plan.puzzle.as_ref().and_then(|(_, template)| template.deal.as_ref());
        let mut drafting = Vec::new();
        for room in plan.rooms {
            let members: Vec<_> = room.players.iter().filter_map(|&player| roster.member(player)).collect();
            drafting.push(self.draft(room.setup, members, deal, client));
        }
        let round = NewRound { rooms: try_join_all(drafting).await?, byes: plan.byes, puzzle: plan.puzzle };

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
    /// Returns whether it did.
    pub async fn seat_latecomer(&self, group: GroupId, player: PlayerId) -> Result<bool, Refusal> {
        let store = &self.services.store;
        let Some(event) = store.current_event(group, SystemTime::now()).await? else { return Ok(false) };
        if event.phase != EventPhase::Playing || store.event_seat(event.id, event.round, player).await?.is_some() {
            return Ok(false);
        }
        let (Some(template), Some(member)) = (store.room_template(&event).await?, store.member(group, player).await?)
        else {
            return Ok(false);
        };
        if member.is_entered && member.status.role().is_some() {
            let draft = self.draft(template.setup, vec![&member], template.deal.as_ref(), None).await?;
            if store.add_latecomer(&event, &draft).await? {
                self.announce(&event);
                announce_room(&self.services, &draft);
                return Ok(true);
            }
        }
        Ok(false)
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
                self.tell_rooms(unfinished, || Query::EndRound).await?;
                state = self.load(state.event).await?;
            }
            let scores: Vec<_> = state.seats_of_round().map(|seat| (seat.player, state.score_of(seat))).collect();
            // No-shows are withdrawn, so that no other opponent waits for them in the next round.
            let no_shows = scores.iter().filter(|(_, score)| score.note == Some(ScoreNote::NoShow));
            let withdrawn: Vec<PlayerId> = no_shows.map(|(player, _)| *player).collect();
            let mut event = state.event;
            let is_last = event.round >= last_round(&event);
            event.phase = if is_last { EventPhase::Over } else { EventPhase::Waiting };
            event.deadline = if is_last { None } else { event.settings.break_seconds.map(in_seconds) };
            if self.services.store.finish_round(&event, &scores, &withdrawn).await? {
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
            self.tell_rooms(vec![room], || Query::EndRound).await?;
        }
        Ok(())
    }

    pub(super) fn next_attendance_check(&self) -> SystemTime {
        SystemTime::now() + self.services.limits.no_show_after
    }

    /// Tries every room, and fails if one may answer later. One that is gone or damaged never will.
    pub(super) async fn tell_rooms(&self, rooms: Vec<RoomId>, query: fn() -> Query) -> Result<(), Refusal> {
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
        draft_room(&self.services, setup, entrants, deal, client).await
    }
}
