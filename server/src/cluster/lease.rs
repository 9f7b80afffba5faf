//! Keeping this node's lease, telling the others that it is there, and noticing when either has failed.

use std::{collections::HashMap, time::Duration};

use tokio::time::{Instant, sleep};

use super::{Cluster, message::NodeMessage};
use crate::{
    lobby::Lobby,
    rooms::{RoomMessage, Rooms},
    store::NodeId,
};

const LONGEST_BEAT: Duration = Duration::from_secs(1);
/// In an outage that all share, every node has lost its lease by this long after any one has.
const SPREAD: Duration = Duration::from_secs(3);

/// When each other node was last heard, and whether it then held a lease.
pub type Heard = HashMap<NodeId, (Instant, bool)>;

pub(super) async fn keep(cluster: &Cluster, rooms: &Rooms, lobby: Option<&Lobby>) {
    let (mut alive, mut was_up, mut renewed_at, mut has_let_go) = (Vec::new(), true, Instant::now(), false);
    loop {
        let (began, is_up) = (Instant::now(), cluster.bus.is_up());
        if was_up && !is_up {
            tracing::error!("cannot reach NATS; moves are refused");
            rooms.post_to_all(|| RoomMessage::HoldClock).await;
        } else if is_up && !was_up {
            tracing::info!("NATS can be reached again");
        }
        was_up = is_up;

        // A node that cannot be written to lets its lease run out, so that the others take its rooms.
        let renewal = if is_up { cluster.leases.renew(cluster.node, cluster.lease).await.ok() } else { None };
        let listed = cluster.leases.live_nodes().await.ok();
        let must_let_go = match renewal {
            Some(was_running) => !was_running || renewed_at.elapsed() > cluster.lease,
            None => {
                !has_let_go && renewed_at.elapsed() > cluster.lease + SPREAD && others_go_on(cluster, listed.as_deref())
            }
        };
        if must_let_go {
            tracing::warn!("this node's lease ran out, so it lets go of its rooms");
            rooms.post_to_all(|| RoomMessage::Reload).await;
        }
        (renewed_at, has_let_go) =
            if renewal.is_some() { (began, false) } else { (renewed_at, has_let_go || must_let_go) };

        if is_up {
            drop_the_absent(cluster, listed.as_deref(), lobby);
            // In an outage of the database its list is not to be had, and the last one stands.
            alive = listed.unwrap_or(alive);
            let beat = NodeMessage::Heartbeat {
                has_lease: renewed_at.elapsed() < cluster.lease,
                lobby: lobby.map(Lobby::news),
            };
            alive.iter().filter(|&&node| node != cluster.node).for_each(|&node| cluster.bus.send(node, &beat));
        }
        sleep(LONGEST_BEAT.min(cluster.lease / 5)).await;
    }
}

/// Whether this node alone is cut off. If so its sockets are better off elsewhere; if not, they may as well stay and
/// be told why their moves are refused.
fn others_go_on(cluster: &Cluster, listed: Option<&[NodeId]>) -> bool {
    match listed {
        Some(alive) => alive.iter().any(|&node| node != cluster.node),
        None => {
            !cluster.bus.is_up()
                || cluster.heard.lock().values().any(|&(at, has_lease)| has_lease && at.elapsed() < 2 * LONGEST_BEAT)
        }
    }
}

/// A node may hold its lease and still be out of reach, as when the link between two NATS servers breaks. Only a fresh
/// list can show that one is gone: an older one may lack a node that has joined since.
fn drop_the_absent(cluster: &Cluster, listed: Option<&[NodeId]>, lobby: Option<&Lobby>) {
    let is_unlisted = |node: NodeId| listed.is_some_and(|alive| !alive.contains(&node));
    let mut heard = cluster.heard.lock();
    heard.retain(|&node, _| !is_unlisted(node));
    let is_silent = |node: NodeId| heard.get(&node).is_some_and(|(at, _)| at.elapsed() > cluster.lease + SPREAD);
    let is_absent = |node: NodeId| is_unlisted(node) || is_silent(node);
    cluster.close_channels(is_absent);
    lobby.into_iter().for_each(|lobby| lobby.forget(is_absent));
}
