//! Dispatches incoming NATS messages to relays, remote peers, the lobby and the hub.

use std::{collections::HashMap, sync::Arc, time::Duration};

use shared::ids::RoomId;
use tokio::{sync::mpsc, time::timeout};

use super::{
    CHANNEL_QUEUE, Cluster,
    bus::{Delivery, Inbox, TopicInbox},
    message::{ChannelId, NodeMessage, ToOwner},
    node_lease, remote_peer,
};
use crate::{
    rooms::{Lobby, Rooms, Seeker},
    support::{hub::Hub, limits::LIVENESS_TIMEOUT},
};

/// By then everybody whom the offer woke has either answered a ping or been dropped.
const MATCH_OFFER_TIME: Duration = LIVENESS_TIMEOUT.saturating_add(Duration::from_millis(500));

pub struct Dispatcher {
    pub cluster: Arc<Cluster>,
    pub(super) inbox: Inbox,
    pub(super) topics: TopicInbox,
}

impl Dispatcher {
    /// Also keeps the node's lease. Runs for as long as the node does.
    pub async fn run(mut self, rooms: Arc<Rooms>, hub: Arc<Hub>) {
        let lobby = rooms.lobby();
        let dispatching = async {
            while let Some(delivery) = self.inbox.next().await {
                if delivery.follows_a_gap {
                    hub.wake_all();
                }
                dispatch(&self.cluster, delivery, &rooms, lobby);
            }
        };
        let publishing = async {
            while let Some(topic) = self.topics.next().await {
                hub.publish_locally(topic);
            }
        };
        tokio::join!(dispatching, publishing, node_lease::renew_loop(&self.cluster, &rooms, lobby.map(Arc::as_ref)));
    }
}

fn dispatch(cluster: &Arc<Cluster>, delivery: Delivery, rooms: &Arc<Rooms>, lobby: Option<&Arc<Lobby>>) {
    let Delivery { from, follows_a_gap, message } = delivery;
    if follows_a_gap {
        tracing::warn!(node = from.0, "messages from a node were lost, so the sockets between the two are closed");
        cluster.close_channels(|node| node == from);
        cluster.bus.send(from, &NodeMessage::Reset);
    }
    let Some(message) = message else { return };
    match message {
        NodeMessage::Reset => cluster.close_channels(|node| node == from),
        NodeMessage::Heartbeat { has_lease, lobby: shard } => {
            cluster.heartbeats.record(from, has_lease);
            if let (Some(lobby), Some(shard)) = (lobby, shard) {
                lobby.set_remote_shard(from, shard, from < cluster.node);
            }
        }
        NodeMessage::ToOwner(id, ToOwner::Open(room)) => {
            // So that a node that falls silent before its first heartbeat is noticed too.
            cluster.heartbeats.expect(from);
            let (sender, messages) = mpsc::channel(CHANNEL_QUEUE);
            cluster.remote_peers.lock().insert((from, id), sender);
            tokio::spawn(remote_peer::serve(Arc::clone(cluster), (from, id), Arc::clone(rooms), room, messages));
        }
        NodeMessage::ToOwner(id, message) => forward(&mut cluster.remote_peers.lock(), (from, id), message),
        NodeMessage::ToRelay(id, message) => forward(&mut cluster.relays.lock(), (from, id), message),
        NodeMessage::MatchRequest(id, seeker) => {
            let cluster = Arc::clone(cluster);
            let lobby = lobby.cloned();
            tokio::spawn(async move {
                let room = offer_match(lobby.as_deref(), seeker).await;
                cluster.bus.send(from, &NodeMessage::MatchResult(id, room));
            });
        }
        NodeMessage::MatchResult(id, room) => {
            let request = cluster.match_requests.lock().remove(&(from, id));
            if let (Some(matched), Some(room)) = (request, room) {
                matched.send(room).ok();
            }
        }
    }
}

/// Closes a channel whose queue is full.
fn forward<T>(channels: &mut HashMap<ChannelId, mpsc::Sender<T>>, channel: ChannelId, message: T) {
    if let Some(queue) = channels.get(&channel)
        && queue.try_send(message).is_err()
    {
        channels.remove(&channel);
    }
}

async fn offer_match(lobby: Option<&Lobby>, seeker: Seeker) -> Option<RoomId> {
    let mut entry = lobby?.matchmaker.join_from_other_node(seeker);
    if let Ok(room) = timeout(MATCH_OFFER_TIME, entry.taken()).await {
        return room;
    }
    entry.withdraw();
    entry.taken().await
}
