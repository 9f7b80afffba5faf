//! A node's standing work: keeping its lease, and sorting its letters.

use std::{collections::HashMap, sync::Arc, time::Duration};

use tokio::{sync::mpsc, time::sleep};

use super::{
    Cluster, VISIT_QUEUE,
    bus::{Arrival, Inbox},
    envoy,
    letter::{Letter, Ticket, Up},
};
use crate::{
    lobby::Lobby,
    rooms::{Rooms, Services},
    store::NodeId,
};

const LONGEST_BEAT: Duration = Duration::from_secs(1);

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
        tokio::join!(sorting, beat(cluster, rooms, lobby));
    }
}

async fn beat(cluster: &Cluster, rooms: &Rooms, lobby: Option<&Lobby>) {
    let (mut others, mut was_up) = (Vec::new(), true);
    loop {
        let is_up = cluster.bus.is_up();
        match (std::mem::replace(&mut was_up, is_up), is_up) {
            (true, false) => tracing::error!("cannot reach NATS; moves are refused"),
            (false, true) => tracing::info!("NATS can be reached again"),
            _ => {}
        }
        // A node that cannot be written to lets its lease run out, so that the others take its rooms.
        if is_up && let Ok(was_running) = cluster.store.renew_lease(cluster.node, cluster.lease).await {
            if !was_running {
                tracing::warn!("this node's lease ran out, so its rooms are loaded again");
                rooms.reload_all().await;
            }
            // A node that starts during this query may lose its first visit, and opens another.
            if let Ok(alive) = cluster.store.live_nodes().await {
                cluster.end_dealings(|node| !alive.contains(&node));
                lobby.into_iter().for_each(|lobby| lobby.keep_only(&alive));
                others = alive.into_iter().filter(|&node| node != cluster.node).collect();
            }
        }
        let beat = Letter::Beat(lobby.map(Lobby::news));
        others.iter().filter(|_| is_up).for_each(|&node| cluster.bus.send(node, &beat));
        sleep(LONGEST_BEAT.min(cluster.lease / 5)).await;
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
        Some(Letter::Beat(news)) => {
            lobby.zip(news).into_iter().for_each(|(lobby, news)| lobby.hear(from, news, from < cluster.node))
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

fn hand_over<T>(visits: &mut HashMap<(NodeId, Ticket), mpsc::Sender<T>>, visit: (NodeId, Ticket), letter: T) {
    if visits.get(&visit).is_some_and(|queue| queue.try_send(letter).is_err()) {
        visits.remove(&visit);
    }
}
