//! A node's standing work: sorting its letters, beside keeping its lease.

use std::{collections::HashMap, sync::Arc};

use tokio::{sync::mpsc, time::Instant};

use super::{
    CHANNEL_QUEUE, Cluster,
    bus::{Delivery, Inbox},
    lease,
    message::{NodeMessage, RequestId, ToOwner},
    remote_peer,
};
use crate::{
    lobby::Lobby,
    rooms::{Rooms, Services},
    store::NodeId,
};

pub struct Dispatcher {
    pub cluster: Arc<Cluster>,
    pub(super) inbox: Inbox,
}

impl Dispatcher {
    /// Runs for as long as the node does.
    pub async fn run(mut self, rooms: &Arc<Rooms>, services: &Services) {
        let (cluster, lobby) = (&self.cluster, services.lobby.as_ref());
        let sorting = async {
            while let Some(arrival) = self.inbox.next().await {
                dispatch(cluster, arrival, rooms, lobby);
            }
        };
        tokio::join!(sorting, lease::keep(cluster, rooms, lobby));
    }
}

fn dispatch(
    cluster: &Arc<Cluster>,
    Delivery { from, follows_a_gap, message }: Delivery,
    rooms: &Arc<Rooms>,
    lobby: Option<&Lobby>,
) {
    if follows_a_gap {
        tracing::warn!(node = from.0, "letters from a node were lost, so the sockets between the two are closed");
        cluster.close_channels(|node| node == from);
        cluster.bus.send(from, &NodeMessage::Reset);
    }
    match message {
        None => {}
        Some(NodeMessage::Reset) => cluster.close_channels(|node| node == from),
        Some(NodeMessage::Heartbeat { has_lease, lobby: news }) => {
            cluster.heard.lock().insert(from, (Instant::now(), has_lease));
            lobby.zip(news).into_iter().for_each(|(lobby, news)| lobby.hear(from, news, from < cluster.node));
        }
        Some(NodeMessage::ToOwner(channel, ToOwner::Open(room))) => {
            let (sender, messages) = mpsc::channel(CHANNEL_QUEUE);
            cluster.remote_peers.lock().insert((from, channel), sender);
            tokio::spawn(remote_peer::serve(Arc::clone(cluster), (from, channel), Arc::clone(rooms), room, messages));
        }
        Some(NodeMessage::ToOwner(channel, message)) => {
            forward(&mut cluster.remote_peers.lock(), (from, channel), message)
        }
        Some(NodeMessage::ToRelay(channel, message)) => forward(&mut cluster.relays.lock(), (from, channel), message),
        Some(NodeMessage::Introduce(request_id, seeker)) => {
            let (told, cluster) = (lobby.and_then(|lobby| lobby.introduce(&seeker)), Arc::clone(cluster));
            tokio::spawn(async move {
                let room = if let Some(told) = told { told.await.ok() } else { None };
                cluster.bus.send(from, &NodeMessage::Introduced(request_id, room));
            });
        }
        Some(NodeMessage::Introduced(request_id, room)) => {
            cluster.introductions.lock().remove(&(from, request_id)).zip(room).map(|(tell, room)| tell.send(room));
        }
    }
}

fn forward<T>(visits: &mut HashMap<(NodeId, RequestId), mpsc::Sender<T>>, channel: (NodeId, RequestId), message: T) {
    if visits.get(&channel).is_some_and(|queue| queue.try_send(message).is_err()) {
        visits.remove(&channel);
    }
}
