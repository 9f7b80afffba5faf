//! The rooms in memory. Each is one task; it is loaded from its log on demand and unloaded when idle.

mod actor;
mod audience;
mod create;
mod dealer;
mod handle;
mod lifecycle;
mod maintenance;
mod message;
mod outbox;
mod parked_clocks;
mod remote;
mod replay;
mod services;
mod subscribers;
mod summaries;
mod uptime;

use std::{collections::HashMap, sync::Arc};

pub use create::{Entrant, announce_room, create_room, draft_room};
pub use dealer::Dealer;
pub use handle::{RoomHandle, Subscription};
pub use lifecycle::{Actor, RoomTask};
pub use message::{Credentials, NewSubscriber, Query, QueryResult, Reply, RoomMessage, SocketId, SubscriberKind};
pub use outbox::Outbox;
use parked_clocks::ParkedClocks;
use parking_lot::Mutex;
pub use remote::{ClusterNode, Link, RemoteRoom, RemoteSocket};
pub use replay::replay;
pub use services::Services;
use shared::{
    protocol::{Refusal, RoomId, ServerError},
    room::Setup,
};
pub use subscribers::{Frame, Subscribers, encode, refusal_frame};
use tokio::sync::{RwLock, SetOnce, mpsc};
use tracing::Instrument;

use crate::limits::{Address, MAILBOX, Permit};

/// An unpredictable number under `bound`.
pub fn rng(bound: usize) -> usize {
    rand::random_range(0..bound)
}

pub struct Rooms {
    services: Arc<Services>,
    /// A handle is cloned from here only under the lock, which is what lets a room unload without losing a message.
    loaded: Mutex<HashMap<RoomId, LoadedRoom>>,
    parked_clocks: ParkedClocks,
    /// Held for writing while expired rooms are checked and deleted, so that none is loaded in between.
    deletion: RwLock<()>,
}

#[derive(Clone)]
struct LoadedRoom {
    handle: RoomHandle,
    outcome: LoadOutcome,
    /// Of the address that brought it into memory.
    _permit: Option<Arc<Permit>>,
}

/// Unset while the log is being read.
type LoadOutcome = Arc<SetOnce<Result<(), Refusal>>>;

impl Rooms {
    pub fn new(services: Arc<Services>) -> Arc<Self> {
        Arc::new(Self {
            services,
            loaded: Mutex::default(),
            parked_clocks: ParkedClocks::default(),
            deletion: RwLock::new(()),
        })
    }

    pub async fn create(self: &Arc<Self>, setup: Setup, client: Address) -> Result<RoomId, Refusal> {
        if self.loaded.lock().len() >= self.services.limits.max_rooms() {
            return Err(ServerError::ServerFull.into());
        }
        let permit = self.services.rate_limits.admit_loaded_room(client)?;
        let id = create_room(&self.services, setup, Vec::new(), Some(client)).await?;
        // In memory from the start, so that it counts towards the limit.
        self.open_with(id, Some(permit)).await?;
        Ok(id)
    }

    pub async fn open(self: &Arc<Self>, id: RoomId) -> Result<RoomHandle, Refusal> {
        self.open_with(id, None).await
    }

    /// If it is this call that loads the room, `permit` is held until the room is unloaded.
    pub async fn open_with(self: &Arc<Self>, id: RoomId, permit: Option<Permit>) -> Result<RoomHandle, Refusal> {
        let LoadedRoom { handle, outcome, .. } = self.find_or_spawn(id, permit)?;
        outcome.wait().await.clone()?;
        Ok(handle)
    }

    pub fn is_loaded(&self, id: RoomId) -> bool {
        self.loaded.lock().contains_key(&id)
    }

    /// Whether it is in memory only until it has been idle for long enough.
    pub fn is_unused(&self, id: RoomId) -> bool {
        self.loaded.lock().get(&id).is_some_and(|room| room.handle.0.strong_count() == 1)
    }

    /// For when the room cannot be opened, so that its mover cannot move.
    pub fn hold_parked_clock(&self, id: RoomId) {
        self.parked_clocks.take(id);
    }

    /// For an outage: every short clock stops, and gives back what it has charged since the last move.
    pub fn hold_clocks(&self) {
        self.parked_clocks.clear();
        self.send_to_all(|| RoomMessage::HoldClock);
    }

    /// For when other nodes may have taken any of the rooms over.
    pub fn unload_all(&self) {
        self.parked_clocks.clear();
        self.send_to_all(|| RoomMessage::Reload);
    }

    /// Does not wait, since one room's mailbox may be full.
    fn send_to_all(&self, message: fn() -> RoomMessage) {
        for room in self.loaded.lock().values() {
            let handle = room.handle.clone();
            tokio::spawn(async move { handle.send(message()).await });
        }
    }

    fn handle_if_loaded(&self, id: RoomId) -> Option<RoomHandle> {
        self.loaded.lock().get(&id).map(|room| room.handle.clone())
    }

    fn find_or_spawn(self: &Arc<Self>, id: RoomId, permit: Option<Permit>) -> Result<LoadedRoom, ServerError> {
        let mut loaded = self.loaded.lock();
        if let Some(room) = loaded.get(&id) {
            return Ok(room.clone());
        }
        // Twice the limit on making rooms, so that new ones cannot shut people out of games that they have.
        if loaded.len() / 2 >= self.services.limits.max_rooms() {
            return Err(ServerError::ServerFull);
        }
        let (sender, mailbox) = mpsc::channel(MAILBOX);
        let room =
            LoadedRoom { handle: RoomHandle(sender), outcome: LoadOutcome::default(), _permit: permit.map(Arc::new) };
        loaded.insert(id, room.clone());
        self.services.metrics.rooms.set(loaded.len() as i64);
        drop(loaded);
        let task = RoomTask::new(Arc::clone(self), id, mailbox, Arc::clone(&room.outcome));
        tokio::spawn(task.run().instrument(tracing::info_span!(parent: None, "room", %id)));
        Ok(room)
    }
}
