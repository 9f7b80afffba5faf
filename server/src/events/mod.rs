//! What a group plays together, in rounds.
//!
//! An event makes ordinary rooms with reserved seats, and reads their summaries. All of its state is stored, and every
//! step is a compare-and-swap, so any node may take any step and a crash repeats none. `formats` holds all that differs
//! between a sprint, a tournament and a party.

mod access;
mod checked;
mod followers;
mod formats;
mod full_report;
mod host_controls;
mod merge;
mod report;
mod rounds;
mod scheduler;
mod standings;
mod state;
mod view;

use std::{sync::Arc, time::SystemTime};

pub use checked::CheckedEvent;
pub use followers::Follower;
pub use report::to_csv;
use shared::protocol::{EventId, EventPhase, GroupId, PlayerId, Refusal, ServerError, ServerErrorCode};

use crate::{
    groups::{Groups, Host, Viewer},
    hub::Topic,
    limits::PerKey,
    rooms::{Rooms, Services, rng},
    store::{Caller, EventRecord, StoreError},
};

pub struct Events {
    services: Arc<Services>,
    rooms: Arc<Rooms>,
    groups: Arc<Groups>,
    followers: PerKey<GroupId, followers::Followers>,
    reports: PerKey<EventId, full_report::LatestReport>,
}

impl Events {
    pub fn new(services: Arc<Services>, rooms: Arc<Rooms>, groups: Arc<Groups>) -> Self {
        Self { services, rooms, groups, followers: PerKey::default(), reports: PerKey::default() }
    }

    pub async fn create(&self, host: Host, checked: CheckedEvent) -> Result<EventId, Refusal> {
        let CheckedEvent { settings, setups, host_plays } = checked;

        // Others may be on their way, so too few are refused only when the first round starts.
        let members = self.groups.roster(host.group()).await?.view(Viewer::Player(host.player()), 0).member_count;
        let entrants = members + usize::from(host_plays);
        if entrants > 1 {
            formats::rules_of(settings.format).check_entrant_count(&settings, entrants)?;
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
        let playing_host = host_plays.then_some(host.player());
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
