//! What rooms need of a cluster. `cluster` implements these traits, so that nothing here depends on it.

use std::{hash::Hash, sync::Arc};

use futures_util::future::BoxFuture;
use serde::{Deserialize, Serialize};
use shared::ids::RoomId;
use tokio::time::Instant;

use super::{error::Result, lifecycle::RoomTask, subscribers::Frame};
use crate::db;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct NodeId(pub i64);

/// This node's membership of a cluster.
pub trait ClusterNode: Send + Sync {
    fn id(&self) -> NodeId;

    /// Fails while the other nodes cannot be reached.
    fn check(&self) -> Result<()>;

    /// `None` if that node has not been heard from.
    fn link_to(&self, node: NodeId) -> Option<Link>;

    /// Takes the room unless a live node has it, and says whether it is now this node's.
    fn claim(&self, room: RoomId) -> BoxFuture<'_, db::Result<bool>>;

    /// `None` if the room is this node's own.
    fn claim_or_relay(self: Arc<Self>, room: RoomId) -> BoxFuture<'static, Result<Option<Box<dyn RemoteRoom>>>>;
}

/// How well another node has been heard, by tokio's time.
#[derive(Clone, Copy)]
pub struct Link {
    pub last_heard: Instant,
    /// When its heartbeats last resumed after a gap.
    pub steady_since: Instant,
}

/// A room that another node owns.
pub trait RemoteRoom: Send {
    /// Passes the task's messages to the owner, until the room is idle or the owner is lost.
    fn serve<'a>(&'a mut self, task: &'a mut RoomTask) -> BoxFuture<'a, ()>;
}

/// A socket on another node. Dropping it closes that socket.
pub trait RemoteSocket: Send + Sync {
    /// The socket's node, and a number that is the same for all of the room's sockets there.
    fn channel(&self) -> (NodeId, u64);

    fn send(&self, frame: &Frame);

    /// To every socket on its channel.
    fn broadcast(&self, frame: &Frame);
}
