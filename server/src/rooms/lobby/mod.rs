//! Public rooms and quick match. All of it lives in memory, as presence does, and each node sends the others its part.

mod listings;
mod matchmaker;

use std::sync::Arc;

use axum::extract::ws::Utf8Bytes;
use serde::{Deserialize, Serialize};
use shared::{
    engine::{Phase, Referee},
    protocol,
    protocol::ServerMessage,
};
use tokio::{
    sync::{Notify, watch},
    time::sleep,
};

use self::listings::{ListedRoom, Listings};
pub use self::matchmaker::{Matchmaker, Partner, QueueEvent, Seeker};
use super::remote::NodeId;
use crate::support::{clock::Clock, limits::FEED_INTERVAL};

pub struct Lobby {
    pub listings: Listings,
    pub matchmaker: Matchmaker,
    changed: Arc<Notify>,
    /// The `lobby` message, encoded once for all feeds.
    pub frame: watch::Sender<Utf8Bytes>,
}

/// One node's part of the lobby.
#[derive(Serialize, Deserialize)]
pub struct LobbyShard {
    rooms: Vec<ListedRoom>,
    seekers: Vec<Seeker>,
}

fn encode(view: protocol::Lobby) -> Utf8Bytes {
    serde_json::to_string(&ServerMessage::Lobby(view)).expect("messages have only string keys").into()
}

impl Lobby {
    pub fn new(clock: Clock) -> Self {
        let changed = Arc::<Notify>::default();
        Self {
            listings: Listings::new(Arc::clone(&changed)),
            matchmaker: Matchmaker::new(Arc::clone(&changed), clock),
            changed,
            frame: watch::Sender::new(encode(protocol::Lobby::default())),
        }
    }

    /// Keeps [`Self::frame`] up to date. Runs for ever.
    pub async fn publish_changes(&self) {
        loop {
            self.changed.notified().await;
            let frame = encode(self.view());
            if *self.frame.borrow() != frame {
                self.frame.send_replace(frame);
            }
            sleep(FEED_INTERVAL).await;
        }
    }

    pub fn view(&self) -> protocol::Lobby {
        let sought = self.matchmaker.sought();
        let with_default = sought.iter().filter(|queue| queue.dictionary == Referee::DEFAULT_ID);
        protocol::Lobby {
            open: self.listings.shown(Phase::Waiting),
            live: self.listings.shown(Phase::Playing),
            seeking: with_default.map(|queue| queue.game).collect(),
            sought,
        }
    }

    pub fn local_shard(&self) -> LobbyShard {
        LobbyShard { rooms: self.listings.local(), seekers: self.matchmaker.local() }
    }

    /// Of two nodes only one may `send_seekers` to the other, or two people could each go to look for the other.
    pub fn set_remote_shard(&self, node: NodeId, shard: LobbyShard, send_seekers: bool) {
        self.listings.set_remote(node, shard.rooms);
        self.matchmaker.set_remote(node, shard.seekers, send_seekers);
    }

    pub fn forget_nodes(&self, is_gone: impl Fn(NodeId) -> bool) {
        self.listings.forget_nodes(&is_gone);
        self.matchmaker.forget_nodes(&is_gone);
    }
}
