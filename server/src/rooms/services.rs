//! What every room uses.

use std::{sync::Arc, time::SystemTime};

use shared::protocol::ServerError;

use crate::{
    cluster::Cluster,
    dictionary::Dictionaries,
    limits::Limits,
    lobby::Lobby,
    metrics::Metrics,
    search_pool::SearchPool,
    store::{NodeId, Store},
};

pub struct Services {
    pub store: Arc<Store>,
    /// `None` for a server that has the database to itself.
    pub cluster: Option<Arc<Cluster>>,
    pub dictionaries: Dictionaries,
    pub searches: SearchPool,
    /// `None` if the operator has turned it off.
    pub lobby: Option<Lobby>,
    pub has_chat: bool,
    pub limits: Limits,
    pub metrics: Metrics,
    pub started: SystemTime,
}

impl Services {
    /// In a cluster, the node whose ownership a room's writes depend on.
    pub fn node(&self) -> Option<NodeId> {
        self.cluster.as_ref().map(|cluster| cluster.node)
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
