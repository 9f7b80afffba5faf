//! What a group plays together, in rounds.
//!
//! An event makes ordinary rooms with reserved seats, and reads their summaries. All of its state is stored, and every
//! step is a compare-and-swap, so any node may take any step and a crash repeats none. `formats` holds all that differs
//! between a sprint, a tournament and a party.

mod access;
mod followers;
mod formats;
mod merge;
mod report;
mod rounds;
mod scheduler;
mod standings;
mod state;
mod view;

use std::{sync::Arc, time::SystemTime};

pub use followers::Follower;
pub use report::to_csv;
use shared::{
    games::Library,
    letters,
    protocol::{
        EventId, EventPhase, EventView, GroupId, NewEvent, NewRoom, PlayerId, Refusal, ServerError, ServerErrorCode,
    },
    room::{RoomError, check_range},
};
use view::Detail;

use crate::{
    groups::{Groups, Host, Viewer},
    hub::Topic,
    limits::PerKey,
    rooms::{Rooms, Services, rng},
    store::{Caller, EventRecord, EventSettings, StoreError},
};

pub struct Events {
    services: Arc<Services>,
    rooms: Arc<Rooms>,
    groups: Arc<Groups>,
    followers: PerKey<GroupId, followers::Followers>,
}

impl Events {
    pub fn new(services: Arc<Services>, rooms: Arc<Rooms>, groups: Arc<Groups>) -> Self {
        Self { services, rooms, groups, followers: PerKey::default() }
    }

    pub async fn create(&self, host: Host, request: NewEvent, library: &Library) -> Result<EventId, Refusal> {
        let rules = formats::rules_of(request.format);
        let room = room_settings(&request)?;
        let mut settings = EventSettings {
            format: request.format,
            game: room.game,
            rounds: request.rounds,
            round_seconds: request.round_seconds,
            break_seconds: request.break_seconds,
            online_only: request.online_only,
        };
        let rooms = rules.configure(&mut settings, room, &request.stages)?;
        let set_up = |room| self.services.dictionaries.set_up(room, library);
        let setups = rooms.into_iter().map(set_up).collect::<Result<Vec<_>, _>>()?;

        // Others may be on their way, so too few are refused only when the first round starts.
        let members = self.groups.roster(host.group()).await?.view(Viewer::Player(host.player()), 0).member_count;
        let entrants = members + usize::from(request.host_plays);
        if entrants > 1 {
            rules.check_entrant_count(&settings, entrants)?;
        }
        let event = EventRecord {
            id: EventId::draw(rng),
            group: host.group(),
            settings,
            version: 0,
            phase: EventPhase::Waiting,
            round: 0,
            deadline: None,
            created_at: SystemTime::now(),
        };
        let playing_host = request.host_plays.then_some(host.player());
        match self.services.store.create_event(&event, &setups, playing_host).await {
            Err(StoreError::Duplicate) => return Err(ServerError::EventUnderWay.into()),
            stored => stored?,
        }
        self.announce(&event);
        Ok(event.id)
    }

    /// To an outsider, there is no such event.
    pub async fn for_member(&self, id: EventId, player: PlayerId) -> Result<EventRecord, Refusal> {
        let event = self.record(id).await?;
        self.groups
            .role_of(event.group, player)
            .await
            .map_err(|refusal| for_outsider(refusal, ServerError::NoSuchEvent))?;
        Ok(event)
    }

    pub async fn for_host(&self, id: EventId, caller: &Caller) -> Result<EventRecord, Refusal> {
        let event = self.for_member(id, caller.player).await?;
        self.groups.require_host(event.group, caller).await?;
        Ok(event)
    }

    /// A round whose games have all ended is finished first, so that a client that has seen the last end finds it so.
    pub async fn view(&self, event: EventRecord, player: PlayerId) -> Result<EventView, Refusal> {
        let mut state = self.load(event).await?;
        if state.is_played_out() {
            self.end_round(&state.event).await?;
            state = self.load(self.record(state.event.id).await?).await?;
        }
        let roster = self.groups.roster(state.event.group).await?;
        Ok(standings::Standings::new(state, &roster).view(&roster, Viewer::Player(player), Detail::Full))
    }

    async fn record(&self, id: EventId) -> Result<EventRecord, Refusal> {
        Ok(self.services.store.event(id).await?.ok_or(ServerError::NoSuchEvent)?)
    }

    fn announce(&self, event: &EventRecord) {
        self.services.hub.publish(Topic::Group(event.group));
        self.services.hub.publish_locally(Topic::Events);
    }
}

/// An outsider is told that what they asked for does not exist, and nothing of a group.
fn for_outsider(refusal: Refusal, error: ServerError) -> Refusal {
    if refusal.has_code(ServerErrorCode::NoSuchGroup) { error.into() } else { refusal }
}

/// Checks all that does not depend on the format.
fn room_settings(request: &NewEvent) -> Result<NewRoom, Refusal> {
    if let Some(rounds) = request.rounds {
        check_range("rounds", rounds, NewEvent::ROUNDS)?;
    }
    check_range("stages", request.stages.len(), 0..=*NewEvent::ROUNDS.end())?;
    if let Some(seconds) = request.round_seconds {
        check_range("round_seconds", seconds, NewEvent::ROUND_SECONDS)?;
    }
    if let Some(seconds) = request.break_seconds {
        check_range("break_seconds", seconds, NewEvent::BREAK_SECONDS)?;
    }
    let games = request.format.games();
    let mut room = request.room.clone();
    room.entry("game").or_insert_with(|| games[0].to_string().into());
    let room: NewRoom = serde_json::from_value(room.into())
        .map_err(|error| ServerError::BadRequest { detail: letters::quote(&error.to_string()) })?;
    if !games.contains(&room.game) {
        return Err(
            RoomError::BadOption { detail: format!("this format cannot be played with `{}`", room.game) }.into()
        );
    }
    formats::refuse_if_set([
        ("humans", room.humans.is_some()),
        ("first", room.first.is_some()),
        ("public", room.public),
    ])?;
    Ok(room)
}
