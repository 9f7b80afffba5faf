//! When each other node was last heard.

use std::{collections::HashMap, time::Duration};

use parking_lot::Mutex;
use tokio::time::Instant;

use crate::rooms::{Link, NodeId};

/// A node with a short lease sends them more often.
pub const INTERVAL: Duration = Duration::from_secs(1);
/// A longer silence is an outage, and not just a late heartbeat.
const LONGEST_GAP: Duration = Duration::from_secs(2);

#[derive(Default)]
pub struct Heartbeats(Mutex<HashMap<NodeId, Peer>>);

struct Peer {
    link: Link,
    has_lease: bool,
}

impl Peer {
    fn new() -> Self {
        Self { link: Link { last_heard: Instant::now(), steady_since: Instant::now() }, has_lease: true }
    }
}

impl Heartbeats {
    pub fn record(&self, node: NodeId, has_lease: bool) {
        let mut peers = self.0.lock();
        let peer = peers.entry(node).or_insert_with(Peer::new);
        if peer.link.last_heard.elapsed() > LONGEST_GAP {
            peer.link.steady_since = Instant::now();
        }
        peer.link.last_heard = Instant::now();
        peer.has_lease = has_lease;
    }

    /// Starts counting a node's silence, if it has not been heard yet.
    pub fn expect(&self, node: NodeId) {
        self.0.lock().entry(node).or_insert_with(Peer::new);
    }

    pub fn link_to(&self, node: NodeId) -> Option<Link> {
        self.0.lock().get(&node).map(|peer| peer.link)
    }

    pub fn any_holds_a_lease(&self) -> bool {
        self.0.lock().values().any(|peer| peer.has_lease && peer.link.last_heard.elapsed() < LONGEST_GAP)
    }

    pub fn retain(&self, is_kept: impl Fn(NodeId) -> bool) {
        self.0.lock().retain(|&node, _| is_kept(node));
    }
}
