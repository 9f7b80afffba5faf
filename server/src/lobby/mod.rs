//! Public rooms and quick match. All of it lives in memory, as presence does, and each node sends the others its part.

mod listings;
mod matchmaker;

use listings::{ListedRoom, Listings};
pub use matchmaker::{Matchmaker, Partner, QueueEvent, Seeker};
use serde::{Deserialize, Serialize};
use shared::protocol::{self, Phase, Referee};

use crate::store::NodeId;

#[derive(Default)]
pub struct Lobby {
    pub listings: Listings,
    pub matchmaker: Matchmaker,
}

/// One node's part of the lobby.
#[derive(Serialize, Deserialize)]
pub struct LobbyShard {
    rooms: Vec<ListedRoom>,
    seekers: Vec<Seeker>,
}

impl Lobby {
    pub fn view(&self) -> protocol::Lobby {
        let mut view = protocol::Lobby::default();
        view.open = self.listings.shown(Phase::Waiting);
        view.live = self.listings.shown(Phase::Playing);
        view.sought = self.matchmaker.sought();
        let with_default = view.sought.iter().filter(|queue| queue.dictionary == Referee::DEFAULT_ID);
        view.seeking = with_default.map(|queue| queue.game).collect();
        view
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
