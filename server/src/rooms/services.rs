//! What every room uses.

use std::sync::Arc;

use shared::protocol::ServerError;
use tokio::time::Instant;

use super::{ClusterNode, Dealer};
use crate::{
    dictionary::Dictionaries,
    hub::Hub,
    limits::Limits,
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
    pub dealer: Dealer,
    /// `None` if the operator has turned it off.
    pub lobby: Option<Arc<Lobby>>,
    pub has_chat: bool,
    pub limits: Limits,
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

    pub async fn check_health(&self) -> Result<(), ServerError> {
        self.check_cluster()?;
        if self.store.is_writable().await { Ok(()) } else { Err(ServerError::StorageUnavailable) }
    }
}
