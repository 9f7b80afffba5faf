//! Several nodes as one server. PostgreSQL says which node owns a room; NATS carries mail to it and frames from it.
//!
//! A socket that lands elsewhere is served by a [`relay`], which an [`envoy`] stands in for on the owner. Whatever
//! goes wrong between the two ends that visit and closes its sockets; their clients come back for a new snapshot and
//! send again what was not answered.

mod bus;
mod dispatcher;
mod lease;
mod message;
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

use bus::Bus;
pub use dispatcher::Dispatcher;
use message::{NodeMessage, RequestId, ToOwner, ToRelay};
use parking_lot::Mutex;
use relay::Relay;
pub use remote_peer::RemoteSocket;
use shared::protocol::{Refusal, RoomId, ServerError};
use tokio::{
    sync::{mpsc, oneshot},
    time::Instant,
};

use crate::{
    limits::parse_time,
    lobby::Seeker,
    metrics::Metrics,
    store::{Leases, NodeId, Store},
};

/// Letters that may wait for one relay or envoy. One that falls further behind is closed.
const CHANNEL_QUEUE: usize = 32_768;
/// How long a socket waits for a room whose owner is silent; less than a client waits for a socket.
const TAKEOVER_PATIENCE: Duration = Duration::from_secs(7);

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
    pub node: NodeId,
    lease: Duration,
    leases: Leases,
    bus: Bus,
    heard: Mutex<lease::Heard>,
    next_request_id: AtomicU64,
    /// Each is keyed by the other node and the ticket. Removing one ends what it stands for.
    relays: Mutex<HashMap<(NodeId, RequestId), mpsc::Sender<ToRelay>>>,
    remote_peers: Mutex<HashMap<(NodeId, RequestId), mpsc::Sender<ToOwner>>>,
    introductions: Mutex<HashMap<(NodeId, RequestId), oneshot::Sender<RoomId>>>,
}

impl Cluster {
    pub async fn join(options: &Options, store: Arc<Store>, metrics: &Metrics) -> anyhow::Result<Dispatcher> {
        let node = NodeId(rand::random_range(1..i64::MAX));
        let (bus, inbox) = bus::connect(&options.nats, node, metrics.node_messages.clone()).await?;
        let leases = store.leases().expect("a shared store is PostgreSQL");
        leases.renew(node, options.lease).await?;
        tracing::info!(node = node.0, "this is one node of a cluster");
        let (heard, relays, remote_peers, introductions) = Default::default();
        let cluster = Self {
            node,
            lease: options.lease,
            leases,
            bus,
            heard,
            next_request_id: AtomicU64::new(0),
            relays,
            remote_peers,
            introductions,
        };
        Ok(Dispatcher { cluster: Arc::new(cluster), inbox })
    }

    /// Lets the others have this node's rooms at once.
    pub async fn leave(&self) {
        self.leases.end(self.node).await.ok();
    }

    pub fn check(&self) -> Result<(), ServerError> {
        if self.bus.is_up() { Ok(()) } else { Err(ServerError::ClusterUnavailable) }
    }

    /// `None` if the room is this node's own. If its owner is silent, this waits for that lease to run out.
    pub async fn claim_or_relay(
        self: &Arc<Self>,
        room: RoomId,
        metrics: &Metrics,
    ) -> Result<Option<Box<Relay>>, Refusal> {
        let began = Instant::now();
        while began.elapsed() < TAKEOVER_PATIENCE {
            self.check()?;
            let owner =
                self.leases.claim(room, self.node).await.map_err(ServerError::from)?.ok_or(ServerError::NoSuchRoom)?;
            if owner == self.node {
                return Ok(None);
            } else if let Some(relay) = Relay::open(Arc::clone(self), owner, room, metrics).await? {
                return Ok(Some(Box::new(relay)));
            }
        }
        Err(ServerError::ClusterUnavailable.into())
    }

    /// Offers a seeker to someone who waits on that node. The answer is dropped if they are not paired.
    pub fn introduce(&self, node: NodeId, seeker: Seeker) -> oneshot::Receiver<RoomId> {
        let (request_id, (tell, told)) = (self.request_id(), oneshot::channel());
        self.introductions.lock().insert((node, request_id), tell);
        self.bus.send(node, &NodeMessage::Introduce(request_id, seeker));
        told
    }

    fn request_id(&self) -> RequestId {
        self.next_request_id.fetch_add(1, Ordering::Relaxed)
    }

    fn close_channels(&self, is_with: impl Fn(NodeId) -> bool) {
        self.relays.lock().retain(|&(node, _), _| !is_with(node));
        self.remote_peers.lock().retain(|&(node, _), _| !is_with(node));
        self.introductions.lock().retain(|&(node, _), _| !is_with(node));
    }
}
