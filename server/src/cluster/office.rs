//! A node's standing work: sorting its letters, beside keeping its lease.

use std::{collections::HashMap, sync::Arc};

use tokio::{sync::mpsc, time::Instant};

use super::{
    Cluster, VISIT_QUEUE,
    bus::{Arrival, Inbox},
    envoy, lease,
    letter::{Letter, RequestId, Up},
};
use crate::{
    lobby::Lobby,
    rooms::{Rooms, Services},
    store::NodeId,
};

pub struct Office {
    pub cluster: Arc<Cluster>,
    pub(super) inbox: Inbox,
}

impl Office {
    /// Runs for as long as the node does.
    pub async fn run(mut self, rooms: &Arc<Rooms>, services: &Services) {
        let (cluster, lobby) = (&self.cluster, services.lobby.as_ref());
        let sorting = async {
            while let Some(arrival) = self.inbox.next().await {
                sort(cluster, arrival, rooms, lobby);
            }
        };
        tokio::join!(sorting, lease::keep(cluster, rooms, lobby));
    }
}

fn sort(
    cluster: &Arc<Cluster>,
    Arrival { from, follows_a_gap, letter }: Arrival,
    rooms: &Arc<Rooms>,
    lobby: Option<&Lobby>,
) {
    if follows_a_gap {
        tracing::warn!(node = from.0, "letters from a node were lost, so the sockets between the two are closed");
        cluster.end_dealings(|node| node == from);
        cluster.bus.send(from, &Letter::Reset);
    }
    match letter {
        None => {}
        Some(Letter::Reset) => cluster.end_dealings(|node| node == from),
        Some(Letter::Beat { has_lease, lobby: news }) => {
            cluster.heard.lock().insert(from, (Instant::now(), has_lease));
            lobby.zip(news).into_iter().for_each(|(lobby, news)| lobby.hear(from, news, from < cluster.node));
        }
        Some(Letter::Up(visit, Up::Open(room))) => {
            let (sender, letters) = mpsc::channel(VISIT_QUEUE);
            cluster.envoys.lock().insert((from, visit), sender);
            tokio::spawn(envoy::serve(Arc::clone(cluster), (from, visit), Arc::clone(rooms), room, letters));
        }
        Some(Letter::Up(visit, letter)) => hand_over(&mut cluster.envoys.lock(), (from, visit), letter),
        Some(Letter::Down(visit, letter)) => hand_over(&mut cluster.relays.lock(), (from, visit), letter),
        Some(Letter::Introduce(ticket, seeker)) => {
            let (told, cluster) = (lobby.and_then(|lobby| lobby.introduce(&seeker)), Arc::clone(cluster));
            tokio::spawn(async move {
                let room = if let Some(told) = told { told.await.ok() } else { None };
                cluster.bus.send(from, &Letter::Introduced(ticket, room));
            });
        }
        Some(Letter::Introduced(ticket, room)) => {
            cluster.introductions.lock().remove(&(from, ticket)).zip(room).map(|(tell, room)| tell.send(room));
        }
    }
}

fn hand_over<T>(visits: &mut HashMap<(NodeId, RequestId), mpsc::Sender<T>>, visit: (NodeId, RequestId), letter: T) {
    if visits.get(&visit).is_some_and(|queue| queue.try_send(letter).is_err()) {
        visits.remove(&visit);
    }
}
