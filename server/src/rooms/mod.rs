//! The rooms in memory. Each is one task; it is loaded from its log on demand and leaves when idle.

mod absences;
mod actor;
mod create;
mod handle;
mod look_up;
mod replay;
mod retention;
mod services;
mod stopwatch;
mod subscribers;
mod task;

use std::{collections::HashMap, sync::Arc};

pub use create::create_room;
pub use handle::{
    Credentials, NewSubscriber, Query, QueryResult, Reply, RoomHandle, RoomMessage, SocketId, Subscription,
};
pub use replay::replay;
pub use services::Services;
use shared::{
    protocol::{Refusal, Replay, RoomId, ServerError, Snapshot},
    room::{RoomError, Setup},
};
pub use subscribers::{Frame, Outbox, Subscribers, encode, refusal_frame};
pub use task::Actor;
use task::RoomTask;
use tokio::sync::{Semaphore, mpsc, watch};
use tracing::Instrument;

use crate::{
    limits::{ENTRIES_PER_READ, LOG_READERS, MAILBOX},
    store::Log,
};
use parking_lot::Mutex;

/// An unpredictable number under `bound`.
pub fn rng(bound: usize) -> usize {
    rand::random_range(0..bound)
}

pub struct Rooms {
    services: Arc<Services>,
    /// A handle is cloned from here only under the lock, which is what lets a room leave without losing mail.
    live: Mutex<HashMap<RoomId, Live>>,
    readers: Semaphore,
}

#[derive(Clone)]
struct Live {
    handle: RoomHandle,
    /// `None` while the log is being read.
    loaded: watch::Receiver<Option<Result<(), Refusal>>>,
}

impl Rooms {
    pub fn new(services: Arc<Services>) -> Arc<Self> {
        Arc::new(Self { services, live: Mutex::default(), readers: Semaphore::new(LOG_READERS) })
    }

    pub async fn create(self: &Arc<Self>, setup: Setup) -> Result<RoomId, Refusal> {
        if self.live.lock().len() >= self.services.limits.max_rooms() {
            return Err(ServerError::ServerFull.into());
        }
        let id = create_room(&self.services, setup, Vec::new()).await?;
        // In memory from the start, so that it counts towards the limit.
        self.open(id).await.map(|_| id)
    }

    pub async fn open(self: &Arc<Self>, id: RoomId) -> Result<RoomHandle, Refusal> {
        let Live { handle, mut loaded } = self.find_or_spawn(id)?;
        let outcome = loaded.wait_for(Option::is_some).await.ok().and_then(|outcome| outcome.clone());
        outcome.unwrap_or_else(|| Err(ServerError::RoomDamaged.into())).map(|()| handle)
    }

    /// The room as it stands, without bringing it into memory, which would start its clock and its bots.
    pub async fn peek(&self, id: RoomId, pay: impl Fn() -> Result<(), ServerError>) -> Result<Snapshot, Refusal> {
        if let Some(room) = self.in_memory(id)
            && let Ok(snapshot) = room.snapshot().await
        {
            return Ok(snapshot);
        }
        self.read_log(id, pay, |log| Ok(replay(log)?.snapshot())).await
    }

    /// From the log, and not from the room, which keeps no past positions. It costs at least one enquiry.
    pub async fn replay(&self, id: RoomId, pay: impl Fn() -> Result<(), ServerError>) -> Result<Replay, Refusal> {
        pay()?;
        let mut replay = self.read_log(id, pay, replay::record).await?.ok_or(RoomError::NotStarted)?;
        let dictionary = replay.start.setup.dictionary.as_ref().and_then(|id| self.services.dictionaries.get(id));
        replay.start.referee = dictionary.map(|dictionary| dictionary.referee().clone());
        Ok(replay)
    }

    /// A long log counts as several enquiries, each of which is paid for with `pay`.
    async fn read_log<T: Send + 'static>(
        &self,
        id: RoomId,
        pay: impl Fn() -> Result<(), ServerError>,
        read: fn(&Log) -> anyhow::Result<T>,
    ) -> Result<T, Refusal> {
        let _turn = self.readers.acquire().await;
        let log = self.services.store.log(id).await.map_err(ServerError::from)?.ok_or(ServerError::NoSuchRoom)?;
        (0..log.entries.len() / ENTRIES_PER_READ).try_for_each(|_| pay())?;
        let read = tokio::task::spawn_blocking(move || read(&log)).await;
        read.ok().and_then(Result::ok).ok_or_else(|| ServerError::RoomDamaged.into())
    }

    pub async fn post_to_all(&self, message: fn() -> RoomMessage) {
        let rooms: Vec<RoomHandle> = self.live.lock().values().map(|room| room.handle.clone()).collect();
        for room in rooms {
            room.post(message()).await;
        }
    }

    fn in_memory(&self, id: RoomId) -> Option<RoomHandle> {
        self.live.lock().get(&id).map(|room| room.handle.clone())
    }

    fn find_or_spawn(self: &Arc<Self>, id: RoomId) -> Result<Live, ServerError> {
        let mut live = self.live.lock();
        if let Some(room) = live.get(&id) {
            return Ok(room.clone());
        } else if live.len() / 2 >= self.services.limits.max_rooms() {
            // Twice the limit on making rooms, so that new ones cannot shut people out of games that they have.
            return Err(ServerError::ServerFull);
        }
        let (sender, mailbox) = mpsc::channel(MAILBOX);
        let (announce, loaded) = watch::channel(None);
        let room = Live { handle: RoomHandle(sender), loaded };
        live.insert(id, room.clone());
        self.services.metrics.rooms.set(live.len() as i64);
        drop(live);
        let task = RoomTask { rooms: Arc::clone(self), id, mailbox, listed: true };
        tokio::spawn(task.run(announce).instrument(tracing::info_span!(parent: None, "room", %id)));
        Ok(room)
    }
}
