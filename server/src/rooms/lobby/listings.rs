//! The public rooms, and which of them are shown when there are too many.

use std::{cmp::Reverse, collections::HashMap, sync::Arc, time::SystemTime};

use parking_lot::{Mutex, MutexGuard};
use serde::{Deserialize, Serialize};
use shared::{engine::Phase, ids::RoomId, room::Summary};
use tokio::sync::Notify;

use crate::{rooms::remote::NodeId, support::limits::Address};

/// Rooms in each of the lobby's lists.
const SHOWN: usize = 20;

#[derive(Clone, Serialize, Deserialize)]
pub struct ListedRoom {
    summary: Summary,
    since: SystemTime,
    host: Option<Address>,
}

pub struct Listings {
    state: Mutex<State>,
    changed: Arc<Notify>,
}

#[derive(Default)]
struct State {
    local: HashMap<RoomId, ListedRoom>,
    remote: HashMap<NodeId, Vec<ListedRoom>>,
}

impl ListedRoom {
    /// Spectators count only for games under way.
    fn popularity(&self) -> usize {
        if self.summary.phase == Phase::Playing { self.summary.watchers } else { 0 }
    }
}

impl Listings {
    pub(super) fn new(changed: Arc<Notify>) -> Self {
        Self { state: Mutex::default(), changed }
    }

    fn edit(&self) -> MutexGuard<'_, State> {
        let state = self.state.lock();
        self.changed.notify_one();
        state
    }

    pub fn insert(&self, mut summary: Summary, host: Option<Address>) {
        summary.turn = None;
        let local = &mut self.edit().local;
        let since = local.get(&summary.room).map_or_else(SystemTime::now, |listed| listed.since);
        local.insert(summary.room, ListedRoom { summary, since, host });
    }

    pub fn remove(&self, room: RoomId) {
        self.edit().local.remove(&room);
    }

    /// The most watched first, and then the oldest.
    pub(super) fn shown(&self, phase: Phase) -> Vec<Summary> {
        let state = self.state.lock();
        // A room that has just changed hands may be in its old node's shard as well.
        let remote = state.remote.values().flatten().filter(|room| !state.local.contains_key(&room.summary.room));
        let mut rooms = select(state.local.values().chain(remote), phase);
        rooms.sort_by_key(|room| (Reverse(room.popularity()), room.since));
        rooms.into_iter().map(|room| room.summary.clone()).collect()
    }

    pub(super) fn local(&self) -> Vec<ListedRoom> {
        let state = self.state.lock();
        [Phase::Waiting, Phase::Playing]
            .into_iter()
            .flat_map(|phase| select(state.local.values(), phase))
            .cloned()
            .collect()
    }

    pub(super) fn set_remote(&self, node: NodeId, rooms: Vec<ListedRoom>) {
        self.edit().remote.insert(node, rooms);
    }

    pub(super) fn forget_nodes(&self, is_gone: impl Fn(NodeId) -> bool) {
        self.edit().remote.retain(|&node, _| !is_gone(node));
    }
}

/// Every address gets one room in before any gets a second. Of its own, the newest go first, so that rooms left open
/// cannot hide a neighbour's.
fn select<'a>(rooms: impl Iterator<Item = &'a ListedRoom>, phase: Phase) -> Vec<&'a ListedRoom> {
    let mut rooms: Vec<&ListedRoom> = rooms.filter(|room| room.summary.phase == phase).collect();
    rooms.sort_by_key(|room| Reverse((room.popularity(), room.since)));
    let mut counts: HashMap<Option<Address>, usize> = HashMap::new();
    let mut ranked = Vec::new();
    for room in rooms {
        let count = counts.entry(room.host).or_default();
        *count += 1;
        ranked.push((*count, room));
    }
    ranked.sort_by_key(|&(round, room)| (round, Reverse(room.popularity()), room.since));
    ranked.into_iter().take(SHOWN).map(|(_, room)| room).collect()
}
