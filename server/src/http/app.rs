//! What every route may use, and the ways to reach a room that count their cost against the client.

use std::sync::Arc;

use axum::extract::State;
use shared::protocol::{Replay, RoomId, ServerError, ServerInfo};
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use super::{ApiResult, Assets};
use crate::{
    accounts::Accounts,
    cluster::Cluster,
    events::Events,
    groups::Groups,
    limits::{Address, ENTRIES_PER_UNIT, EVENTS_PER_UNIT},
    players::Players,
    rooms::{RoomHandle, Rooms, Services},
    stages::Stages,
};

pub struct App {
    pub services: Arc<Services>,
    pub rooms: Arc<Rooms>,
    pub players: Players,
    pub groups: Arc<Groups>,
    pub events: Arc<Events>,
    pub cluster: Option<Arc<Cluster>>,
    pub assets: Assets,
    pub stages: Stages,
    pub info: ServerInfo,
    /// Empty, or a path with a slash before and none after.
    pub base_path: String,
    pub metrics_token: Option<String>,
    pub stopping: CancellationToken,
    /// Connections and sockets, which a stopping server waits for.
    pub connections: TaskTracker,
}

pub type AppState = State<Arc<App>>;

impl App {
    pub fn accounts(&self) -> Accounts<'_> {
        Accounts { store: &self.services.store, players: &self.players, groups: &self.groups, events: &self.events }
    }

    pub async fn open_room(&self, id: RoomId, client: Address) -> ApiResult<RoomHandle> {
        let mut permit = None;
        if self.services.limits.are_on() && !self.rooms.is_loaded(id) {
            let cost = self.cost_of_log(id).await;
            if cost.is_err() {
                self.rooms.hold_parked_clock(id);
            }
            self.services.rate_limits.admit_load(client, cost?)?;
            permit = Some(self.services.rate_limits.admit_loaded_room(client)?);
        }
        Ok(self.rooms.open_with(id, permit).await?)
    }

    /// For a caller that goes on to have the room's snapshot encoded.
    pub async fn open_room_for_snapshot(&self, id: RoomId, client: Address) -> ApiResult<RoomHandle> {
        let room = self.open_room(id, client).await?;
        self.services.rate_limits.admit_load(client, room.history_length().await? / EVENTS_PER_UNIT)?;
        Ok(room)
    }

    /// A socket keeps a room in memory for a while after it has closed, so it counts as loading an unused one.
    pub async fn open_room_for_socket(&self, id: RoomId, client: Address) -> ApiResult<RoomHandle> {
        if self.rooms.is_unused(id) {
            self.services.rate_limits.admit_load(client, 1)?;
        }
        self.open_room_for_snapshot(id, client).await
    }

    /// `job` runs on the replay pool, so it is also the place to encode a large answer.
    pub async fn with_replay<T: Send + 'static>(
        &self,
        id: RoomId,
        client: Address,
        job: impl FnOnce(Replay) -> T + Send + 'static,
    ) -> ApiResult<T> {
        self.services.rate_limits.admit_read(client, self.cost_of_log(id).await?)?;
        Ok(self.rooms.with_replay(id, client, job).await?)
    }

    async fn cost_of_log(&self, id: RoomId) -> Result<usize, ServerError> {
        let entries = self.services.store.log_length(id).await?.ok_or(ServerError::NoSuchRoom)?;
        Ok(1 + entries as usize / ENTRIES_PER_UNIT)
    }
}
