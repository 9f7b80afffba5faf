//! Several nodes as one server. PostgreSQL says which node owns a room; NATS carries messages to it and frames from it.
//!
//! A socket on another node is served by a [`relay`] there, which has a channel to a [`remote_peer`] on the owner.
//! Whatever goes wrong between the two closes that channel and its sockets; their clients come back for a new snapshot
//! and send again what was not answered.

mod bus;
mod dispatcher;
mod heartbeats;
mod leases;
mod message;
mod node_lease;
mod relay;
mod remote_peer;

use std::{
    collections::HashMap,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
    },
    time::Duration,
};

use futures_util::future::BoxFuture;
use parking_lot::Mutex;
use prometheus_client::metrics::counter::Counter;
use shared::ids::RoomId;
use tokio::{
    sync::{mpsc, oneshot},
    time::Instant,
};

use self::{
    bus::Bus,
    heartbeats::Heartbeats,
    message::{ChannelId, NodeMessage, RequestId, ToOwner, ToRelay},
    relay::Relay,
};
pub use self::{dispatcher::Dispatcher, leases::Leases};
use crate::{
    db,
    rooms::{ClusterNode, Error, Link, NodeId, RemoteRoom, Result, Seeker},
    support::{hub::Topic, limits::parse_time, metrics::Metrics},
};

/// Messages that may wait at one end of a channel. One that falls further behind is closed.
const CHANNEL_QUEUE: usize = 32_768;
/// How long a socket waits for a room whose owner is silent; less than a client waits for a socket.
const TAKEOVER_TIMEOUT: Duration = Duration::from_secs(7);

#[derive(clap::Args)]
#[group(id = "cluster")]
#[command(next_help_heading = "Several nodes")]
pub struct Options {
    /// Be one node of several that share a PostgreSQL --database, through this NATS server; may be repeated
    #[arg(long, env = "INGSTR_NATS", value_name = "URL", value_delimiter = ',', hide_env_values = true)]
    nats: Vec<String>,
    /// How long a node may be silent before the others take over its rooms
    #[arg(long, env = "INGSTR_LEASE", value_name = "TIME", default_value = "5s", value_parser = parse_time)]
    lease: Duration,
}

impl Options {
    pub fn is_on(&self) -> bool {
        !self.nats.is_empty()
    }
}

pub struct Cluster {
    node: NodeId,
    lease: Duration,
    leases: Leases,
    bus: Bus,
    heartbeats: Heartbeats,
    next_request_id: AtomicU64,
    /// Removing a sender from one of these three ends its task or its wait.
    relays: Mutex<HashMap<ChannelId, mpsc::Sender<ToRelay>>>,
    remote_peers: Mutex<HashMap<ChannelId, mpsc::Sender<ToOwner>>>,
    match_requests: Mutex<HashMap<(NodeId, RequestId), oneshot::Sender<RoomId>>>,
    slow_readers: Counter,
}

impl Cluster {
    pub async fn join(options: &Options, leases: Leases, metrics: &Metrics) -> anyhow::Result<Dispatcher> {
        let node = NodeId(rand::random_range(1..i64::MAX));
        let (bus, inbox, topics) = bus::connect(&options.nats, node, metrics.node_messages.clone()).await?;
        leases.renew(node, options.lease).await?;
        tracing::info!(node = node.0, "this is one node of a cluster");
        let cluster = Self {
            node,
            lease: options.lease,
            leases,
            bus,
            heartbeats: Heartbeats::default(),
            next_request_id: AtomicU64::new(0),
            relays: Mutex::default(),
            remote_peers: Mutex::default(),
            match_requests: Mutex::default(),
            slow_readers: metrics.slow_readers.clone(),
        };
        Ok(Dispatcher { cluster: Arc::new(cluster), inbox, topics })
    }

    /// Lets the others have this node's rooms at once.
    pub async fn leave(&self) {
        self.leases.end(self.node).await.ok();
    }

    pub fn publish(&self, topic: Topic) {
        self.bus.publish(topic);
    }

    /// Offers a seeker to those who wait on that node. The sender is dropped if none of them takes the offer.
    pub fn request_match(&self, node: NodeId, seeker: Seeker) -> oneshot::Receiver<RoomId> {
        let request_id = self.new_request_id();
        let (sender, matched) = oneshot::channel();
        self.match_requests.lock().insert((node, request_id), sender);
        self.bus.send(node, &NodeMessage::MatchRequest(request_id, seeker));
        matched
    }

    fn new_request_id(&self) -> RequestId {
        self.next_request_id.fetch_add(1, Ordering::Relaxed)
    }

    fn close_channels(&self, is_with: impl Fn(NodeId) -> bool) {
        self.relays.lock().retain(|&(node, _), _| !is_with(node));
        self.remote_peers.lock().retain(|&(node, _), _| !is_with(node));
        self.match_requests.lock().retain(|&(node, _), _| !is_with(node));
    }
}

impl ClusterNode for Cluster {
    fn id(&self) -> NodeId {
        self.node
    }

    fn check(&self) -> Result<()> {
        if self.bus.is_up() { Ok(()) } else { Err(Error::ClusterUnavailable) }
    }

    fn link_to(&self, node: NodeId) -> Option<Link> {
        self.heartbeats.link_to(node)
    }

    fn claim(&self, room: RoomId) -> BoxFuture<'_, db::Result<bool>> {
        Box::pin(async move { Ok(self.leases.claim(room, self.node).await? == Some(self.node)) })
    }

    /// If the room's owner is silent, this waits for its lease to run out.
    fn claim_or_relay(self: Arc<Self>, room: RoomId) -> BoxFuture<'static, Result<Option<Box<dyn RemoteRoom>>>> {
        Box::pin(async move {
            let began = Instant::now();
            while began.elapsed() < TAKEOVER_TIMEOUT {
                self.check()?;
                let owner = self.leases.claim(room, self.node).await?.ok_or(Error::NoSuchRoom)?;
                if owner == self.node {
                    return Ok(None);
                }
                if let Some(relay) = Relay::open(Arc::clone(&self), owner, room).await? {
                    return Ok(Some(Box::new(relay) as Box<dyn RemoteRoom>));
                }
            }
            Err(Error::ClusterUnavailable)
        })
    }
}
