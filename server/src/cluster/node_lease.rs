//! Renewing this node's lease, sending its heartbeats, and acting when it or another node is cut off.

use std::time::Duration;

use tokio::time::{Instant, sleep};

use super::{Cluster, heartbeats, message::NodeMessage};
use crate::rooms::{Lobby, NodeId, Rooms};

/// In an outage that all share, every node has lost its lease by this long after any one has.
const LEASE_EXPIRY_MARGIN: Duration = Duration::from_secs(3);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum LeaseState {
    Held {
        renewed_at: Instant,
    },
    /// It cannot be renewed, and the node still keeps its rooms.
    Failing {
        renewed_at: Instant,
        outage: Outage,
    },
    /// It has run out, and the node has unloaded its rooms.
    Released,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Outage {
    Nats,
    Database,
}

#[derive(Clone, Copy)]
enum Renewal {
    /// `at` is when it was asked for.
    Extended {
        at: Instant,
    },
    /// It had run out, and a new one has begun.
    Restarted {
        at: Instant,
    },
    Failed(Outage),
}

#[derive(Debug, PartialEq, Eq)]
enum Action {
    HoldClocks,
    UnloadRooms,
}

impl LeaseState {
    fn renewed_at(self) -> Option<Instant> {
        match self {
            Self::Held { renewed_at } | Self::Failing { renewed_at, .. } => Some(renewed_at),
            Self::Released => None,
        }
    }

    fn is_valid(self, lease: Duration) -> bool {
        self.renewed_at().is_some_and(|at| at.elapsed() < lease)
    }

    /// If `other_nodes_are_live` without this node, its sockets are better off elsewhere. If not, they may as well stay and be
    /// told why their moves are refused.
    fn next(self, renewal: Renewal, lease: Duration, other_nodes_are_live: bool) -> (Self, Option<Action>) {
        match (renewal, self.renewed_at()) {
            (Renewal::Extended { at }, _) if self.is_valid(lease) => (Self::Held { renewed_at: at }, None),
            (Renewal::Extended { at } | Renewal::Restarted { at }, _) => {
                (Self::Held { renewed_at: at }, Some(Action::UnloadRooms))
            }
            (Renewal::Failed(_), None) => (Self::Released, None),
            (Renewal::Failed(_), Some(renewed_at))
                if renewed_at.elapsed() > lease + LEASE_EXPIRY_MARGIN && other_nodes_are_live =>
            {
                (Self::Released, Some(Action::UnloadRooms))
            }
            (Renewal::Failed(outage), Some(renewed_at)) => {
                let next = Self::Failing { renewed_at, outage };
                (next, (outage == Outage::Nats && next != self).then_some(Action::HoldClocks))
            }
        }
    }
}

pub(super) async fn renew_loop(cluster: &Cluster, rooms: &Rooms, lobby: Option<&Lobby>) {
    let mut state = LeaseState::Held { renewed_at: Instant::now() };
    // In an outage of the database, the last list stands.
    let mut nodes = Vec::new();
    loop {
        let renewal = renew(cluster).await;
        let listed = cluster.leases.live_nodes().await.ok();
        let (next, action) = state.next(renewal, cluster.lease, other_nodes_are_live(cluster, listed.as_deref()));
        if let (LeaseState::Failing { outage: Outage::Nats, .. }, LeaseState::Held { .. }) = (state, next) {
            tracing::info!("NATS can be reached again");
        }
        state = next;
        match action {
            Some(Action::HoldClocks) => {
                tracing::error!("cannot reach NATS; moves are refused");
                rooms.hold_clocks();
            }
            Some(Action::UnloadRooms) => {
                tracing::warn!("this node's lease ran out, so it unloads its rooms");
                rooms.unload_all();
            }
            None => {}
        }
        if cluster.bus.is_up() {
            forget_lost_nodes(cluster, listed.as_deref(), lobby);
            nodes = listed.unwrap_or(nodes);
            let heartbeat = NodeMessage::Heartbeat {
                has_lease: state.is_valid(cluster.lease),
                lobby: lobby.map(Lobby::local_shard),
            };
            for &node in nodes.iter().filter(|&&node| node != cluster.node) {
                cluster.bus.send(node, &heartbeat);
            }
        }
        sleep(heartbeats::INTERVAL.min(cluster.lease / 5)).await;
    }
}

/// A node that the others cannot reach lets its lease run out, so that they take its rooms.
async fn renew(cluster: &Cluster) -> Renewal {
    if !cluster.bus.is_up() {
        return Renewal::Failed(Outage::Nats);
    }
    let at = Instant::now();
    match cluster.leases.renew(cluster.node, cluster.lease).await {
        Ok(true) => Renewal::Extended { at },
        Ok(false) => Renewal::Restarted { at },
        Err(_) => Renewal::Failed(Outage::Database),
    }
}

fn other_nodes_are_live(cluster: &Cluster, listed: Option<&[NodeId]>) -> bool {
    match listed {
        Some(nodes) => nodes.iter().any(|&node| node != cluster.node),
        None => !cluster.bus.is_up() || cluster.heartbeats.any_holds_a_lease(),
    }
}

/// A node may hold its lease and still be out of reach, as when the link between two NATS servers breaks. Only a fresh
/// list can show that one is gone: an older one may lack a node that has joined since.
fn forget_lost_nodes(cluster: &Cluster, listed: Option<&[NodeId]>, lobby: Option<&Lobby>) {
    let is_unlisted = |node: NodeId| listed.is_some_and(|nodes| !nodes.contains(&node));
    let is_silent = |node| {
        cluster
            .heartbeats
            .link_to(node)
            .is_some_and(|link| link.last_heard.elapsed() > cluster.lease + LEASE_EXPIRY_MARGIN)
    };
    let is_lost = |node: NodeId| is_unlisted(node) || is_silent(node);
    cluster.close_channels(is_lost);
    if let Some(lobby) = lobby {
        lobby.forget_nodes(is_lost);
    }
    cluster.heartbeats.retain(|node| !is_unlisted(node));
}

#[cfg(test)]
mod tests {
    use tokio::time::advance;

    use super::*;

    const LEASE: Duration = Duration::from_secs(5);
    const NO_NATS: Renewal = Renewal::Failed(Outage::Nats);

    fn step(state: &mut LeaseState, renewal: Renewal, other_nodes_are_live: bool) -> Option<Action> {
        let (next, action) = state.next(renewal, LEASE, other_nodes_are_live);
        *state = next;
        action
    }

    #[tokio::test(start_paused = true)]
    async fn a_node_that_alone_is_cut_off_holds_its_clocks_and_then_unloads_its_rooms_once() {
        let state = &mut LeaseState::Held { renewed_at: Instant::now() };
        assert_eq!([step(state, NO_NATS, true), step(state, NO_NATS, true)], [Some(Action::HoldClocks), None]);
        advance(2 * (LEASE + LEASE_EXPIRY_MARGIN)).await;
        assert_eq!(step(state, NO_NATS, false), None);
        assert_eq!([step(state, NO_NATS, true), step(state, NO_NATS, true)], [Some(Action::UnloadRooms), None]);
    }

    #[tokio::test(start_paused = true)]
    async fn rooms_are_kept_only_through_an_outage_shorter_than_the_lease() {
        for (outage, action) in [(LEASE / 2, None), (2 * LEASE, Some(Action::UnloadRooms))] {
            let state = &mut LeaseState::Held { renewed_at: Instant::now() };
            assert_eq!(step(state, Renewal::Failed(Outage::Database), false), None);
            advance(outage).await;
            assert_eq!(step(state, Renewal::Extended { at: Instant::now() }, false), action);
        }
    }
}
