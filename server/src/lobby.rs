//! Public rooms, and the people who wait for a quick match. All of it lives in memory, as presence does, and each
//! node tells the others its part.

use std::{cmp::Reverse, collections::HashMap, time::SystemTime};

use parking_lot::{Mutex, MutexGuard};
use serde::{Deserialize, Serialize};
use shared::{
    games::GameKind,
    protocol::{self, Phase, RoomId, Summary},
    room::Player,
};
use tokio::sync::oneshot;

use crate::store::NodeId;

/// Rooms in each of the lobby's lists.
const SHOWN: usize = 20;
/// Seekers that a node tells the others of.
const TOLD: usize = 50;

/// With when the room was first listed.
type ListedRoom = (SystemTime, Summary);

#[derive(Default)]
pub struct Lobby(Mutex<State>);

#[derive(Default)]
struct State {
    rooms: HashMap<RoomId, ListedRoom>,
    /// Oldest first. Only people who cannot be paired wait together, so it stays short.
    waiting: Vec<(Seeker, oneshot::Sender<Call>)>,
    elsewhere: HashMap<NodeId, LobbyShard>,
}

/// One node's part of the lobby.
#[derive(Clone, Serialize, Deserialize)]
pub struct LobbyShard {
    rooms: Vec<ListedRoom>,
    seekers: Vec<Seeker>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Seeker {
    pub game: GameKind,
    pub visitor: String,
    pub player: Player,
}

/// What someone who waits is woken for.
pub enum Call {
    /// They make the room, once their own socket has proved to be alive. `tell` is dropped if it does not.
    Partner { player: Player, tell: oneshot::Sender<RoomId> },
    /// A partner is waiting on that node.
    Elsewhere(NodeId),
}

/// Dropping it gives up the place.
pub enum Place {
    Waiting(oneshot::Receiver<Call>),
    Introduced(oneshot::Receiver<RoomId>),
}

impl Seeker {
    fn suits(&self, other: &Self) -> bool {
        self.game == other.game && self.visitor != other.visitor && self.player.key_hashes != other.player.key_hashes
    }
}

/// The first of each list: oldest first, and of games under way the most watched.
fn foremost<'a>(lines: impl Iterator<Item = &'a ListedRoom>, phase: Phase) -> impl Iterator<Item = &'a ListedRoom> {
    let rank =
        move |(since, line): &&ListedRoom| (Reverse(line.watchers * usize::from(phase == Phase::Playing)), *since);
    let mut lines: Vec<_> = lines.filter(|(_, line)| line.phase == phase).collect();
    if lines.len() > SHOWN {
        lines.select_nth_unstable_by_key(SHOWN, rank);
        lines.truncate(SHOWN);
    }
    lines.sort_by_key(rank);
    lines.into_iter()
}

impl State {
    fn call_one_for(&mut self, partner: &Seeker) -> Option<oneshot::Sender<Call>> {
        let found = self.waiting.iter().position(|(seeker, _)| seeker.suits(partner))?;
        Some(self.waiting.remove(found).1)
    }

    fn introduce(&mut self, seeker: &Seeker) -> Option<oneshot::Receiver<RoomId>> {
        let (tell, told) = oneshot::channel();
        self.call_one_for(seeker)?.send(Call::Partner { player: seeker.player.clone(), tell }).ok();
        Some(told)
    }
}

impl Lobby {
    fn state(&self) -> MutexGuard<'_, State> {
        let mut state = self.0.lock();
        state.waiting.retain(|(_, call)| !call.is_closed());
        state
    }

    /// `None` takes the room off the lists.
    pub fn list(&self, room: RoomId, line: Option<Summary>) {
        let rooms = &mut self.state().rooms;
        let since = rooms.remove(&room).map_or_else(SystemTime::now, |(since, _)| since);
        if let Some(mut line) = line {
            line.turn = None;
            rooms.insert(room, (since, line));
        }
    }

    pub fn view(&self) -> protocol::Lobby {
        let state = self.state();
        // A room that has just changed hands may be in its old node's news as well.
        let theirs = || {
            state
                .elsewhere
                .values()
                .flat_map(|news| &news.rooms)
                .filter(|(_, line)| !state.rooms.contains_key(&line.room))
        };
        let list =
            |phase| foremost(state.rooms.values().chain(theirs()), phase).map(|(_, line)| line.clone()).collect();
        let seekers = || {
            state
                .waiting
                .iter()
                .map(|(seeker, _)| seeker)
                .chain(state.elsewhere.values().flat_map(|news| &news.seekers))
        };
        let mut view = protocol::Lobby::default();
        (view.open, view.live) = (list(Phase::Waiting), list(Phase::Playing));
        view.seeking =
            GameKind::ALL.iter().copied().filter(|&game| seekers().any(|seeker| seeker.game == game)).collect();
        view
    }

    pub fn seek(&self, seeker: &Seeker) -> Place {
        let mut state = self.state();
        state.introduce(seeker).map(Place::Introduced).unwrap_or_else(|| {
            let (call, called) = oneshot::channel();
            state.waiting.push((seeker.clone(), call));
            Place::Waiting(called)
        })
    }

    /// For a seeker from another node, who does not wait here.
    pub fn introduce(&self, seeker: &Seeker) -> Option<oneshot::Receiver<RoomId>> {
        self.state().introduce(seeker)
    }

    pub fn news(&self) -> LobbyShard {
        let state = self.state();
        let rooms =
            [Phase::Waiting, Phase::Playing].into_iter().flat_map(|phase| foremost(state.rooms.values(), phase));
        LobbyShard {
            rooms: rooms.cloned().collect(),
            seekers: state.waiting.iter().take(TOLD).map(|(seeker, _)| seeker.clone()).collect(),
        }
    }

    /// Of two nodes only one may `send_seekers`, or two people could each go to look for the other.
    pub fn hear(&self, node: NodeId, news: LobbyShard, send_seekers: bool) {
        let mut state = self.state();
        for partner in news.seekers.iter().filter(|_| send_seekers) {
            state.call_one_for(partner).map(|call| call.send(Call::Elsewhere(node)));
        }
        state.elsewhere.insert(node, news);
    }

    pub fn forget(&self, is_absent: impl Fn(NodeId) -> bool) {
        self.state().elsewhere.retain(|&node, _| !is_absent(node));
    }
}
