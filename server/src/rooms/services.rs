//! What every room uses.

use std::sync::Arc;

use shared::protocol::ServerError;
use tokio::time::Instant;

use super::{ClusterNode, Dealer, uptime::Uptime};
use crate::{
    dictionary::Dictionaries,
    hub::Hub,
    limits::{Address, Limits, RateLimits},
    lobby::Lobby,
    metrics::Metrics,
    store::{NodeId, Store},
    work_pool::WorkPool,
};

pub struct Services {
    pub store: Arc<Store>,
    /// `None` for a server that has the database to itself.
    pub cluster: Option<Arc<dyn ClusterNode>>,
    pub hub: Hub,
    pub dictionaries: Dictionaries,
    pub search_pool: WorkPool,
    pub replay_pool: WorkPool,
    pub request_pool: WorkPool,
    pub dealer: Dealer,
    /// `None` if the operator has turned it off.
    pub lobby: Option<Arc<Lobby>>,
    pub has_chat: bool,
    pub limits: Limits,
    pub rate_limits: RateLimits,
    pub uptime: Uptime,
    pub metrics: Metrics,
    pub started_at: Instant,
}

impl Services {
    /// In a cluster, the node whose ownership a room's writes depend on.
    pub fn node(&self) -> Option<NodeId> {
        self.cluster.as_ref().map(|cluster| cluster.id())
    }

    /// A node that is cut off from the others takes no moves, since some of the players could not answer them.
    pub fn check_cluster(&self) -> Result<(), ServerError> {
        self.cluster.as_ref().map_or(Ok(()), |cluster| cluster.check())
    }

    /// Runs `job` on the request pool if it `is_large`. A small one would only be slowed by the pool's low priority.
    pub async fn run_sized<T: Send + 'static>(
        &self,
        client: Option<Address>,
        is_large: bool,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, ServerError> {
        if is_large { self.request_pool.run(client, job).await } else { Ok(job()) }
    }

    pub async fn check_health(&self) -> Result<(), ServerError> {
        self.check_cluster()?;
        if self.store.is_writable().await { Ok(()) } else { Err(ServerError::StorageUnavailable) }
    }
}
