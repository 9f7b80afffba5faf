//! The quick match queue.
//!
//! A newcomer wakes everybody who would suit them. Each of those checks that their own socket is alive, and the first
//! to do so takes the newcomer, so silent sockets delay nobody.

use std::{collections::HashMap, sync::Arc};

use parking_lot::Mutex;
use serde::{Deserialize, Serialize};
use shared::{
    protocol::{RoomId, Sought},
    room::Player,
};
use tokio::sync::{Notify, oneshot};

use crate::store::NodeId;

/// Seekers that a node tells the others of.
const MOST_ADVERTISED: usize = 50;

#[derive(Clone, Serialize, Deserialize)]
pub struct Seeker {
    pub queue: Sought,
    /// The same for all of one person's seeks.
    pub visitor: String,
    pub player: Player,
}

#[derive(Default)]
pub struct Matchmaker(Mutex<Queue>);

#[derive(Default)]
struct Queue {
    next_id: u64,
    /// Oldest first. Only people who cannot be paired wait together for long.
    waiting: Vec<Waiting>,
    remote: HashMap<NodeId, RemoteSeekers>,
}

struct Waiting {
    id: u64,
    seeker: Seeker,
    is_local: bool,
    wake: Arc<Notify>,
    matched: oneshot::Sender<RoomId>,
}

struct RemoteSeekers {
    seekers: Vec<Seeker>,
    /// Whether this node's seekers go to that one, and not the other way round.
    is_destination: bool,
}

/// A place in the queue, given up when it is dropped.
pub struct QueueEntry<'a> {
    matchmaker: &'a Matchmaker,
    id: u64,
    wake: Arc<Notify>,
    matched: oneshot::Receiver<RoomId>,
}

pub enum QueueEvent {
    /// There may be a partner for [`QueueEntry::take_partner`].
    Woken,
    /// Another seeker has taken this one. `None` if they then failed to make the room.
    Taken(Option<RoomId>),
}

pub enum Partner {
    /// The taker makes the room, and sends it to `matched`.
    Here {
        player: Player,
        matched: oneshot::Sender<RoomId>,
    },
    OnNode(NodeId),
}

impl Seeker {
    fn can_pair_with(&self, other: &Self) -> bool {
        self.queue == other.queue && self.visitor != other.visitor && self.player.key_hashes != other.player.key_hashes
    }
}

impl Queue {
    fn wake_possible_partners(&self, seeker: &Seeker) {
        for waiting in self.waiting.iter().filter(|waiting| waiting.seeker.can_pair_with(seeker)) {
            waiting.wake.notify_one();
        }
    }
}

impl Matchmaker {
    pub fn join(&self, seeker: Seeker) -> QueueEntry<'_> {
        self.add(seeker, true)
    }

    /// For a seeker whose socket is on another node.
    pub fn join_from_other_node(&self, seeker: Seeker) -> QueueEntry<'_> {
        self.add(seeker, false)
    }

    fn add(&self, seeker: Seeker, is_local: bool) -> QueueEntry<'_> {
        let mut queue = self.0.lock();
        queue.wake_possible_partners(&seeker);
        queue.next_id += 1;
        let id = queue.next_id;
        let wake = Arc::new(Notify::new());
        let (sender, matched) = oneshot::channel();
        queue.waiting.push(Waiting { id, seeker, is_local, wake: Arc::clone(&wake), matched: sender });
        QueueEntry { matchmaker: self, id, wake, matched }
    }

    /// Each queue that has somebody in it.
    pub(super) fn sought(&self) -> Vec<Sought> {
        let queue = self.0.lock();
        let remote = queue.remote.values().flat_map(|node| &node.seekers);
        let mut sought = Vec::new();
        for seeker in queue.waiting.iter().map(|waiting| &waiting.seeker).chain(remote) {
            if !sought.contains(&seeker.queue) {
                sought.push(seeker.queue.clone());
            }
        }
        sought
    }

    /// The newest, since those who have waited longer may have gone silent.
    pub(super) fn local(&self) -> Vec<Seeker> {
        let queue = self.0.lock();
        let local = queue.waiting.iter().rev().filter(|waiting| waiting.is_local);
        local.take(MOST_ADVERTISED).map(|waiting| waiting.seeker.clone()).collect()
    }

    pub(super) fn set_remote(&self, node: NodeId, seekers: Vec<Seeker>, is_destination: bool) {
        let mut queue = self.0.lock();
        if is_destination {
            for seeker in &seekers {
                queue.wake_possible_partners(seeker);
            }
        }
        queue.remote.insert(node, RemoteSeekers { seekers, is_destination });
    }

    pub(super) fn forget_nodes(&self, is_gone: impl Fn(NodeId) -> bool) {
        self.0.lock().remote.retain(|&node, _| !is_gone(node));
    }
}

impl QueueEntry<'_> {
    /// Safe to cancel. Not to be called again after [`QueueEvent::Taken`].
    pub async fn next_event(&mut self) -> QueueEvent {
        tokio::select! {
            biased;
            room = &mut self.matched => QueueEvent::Taken(room.ok()),
            () = self.wake.notified() => QueueEvent::Woken,
        }
    }

    /// Waits only to be taken.
    pub async fn taken(&mut self) -> Option<RoomId> {
        (&mut self.matched).await.ok()
    }

    /// Takes a later arrival who suits, or else finds a node that has somebody. Either way this entry leaves the queue.
    pub fn take_partner(&self) -> Option<Partner> {
        let mut queue = self.matchmaker.0.lock();
        let own = queue.waiting.iter().position(|waiting| waiting.id == self.id)?;
        let seeker = &queue.waiting[own].seeker;
        let partner = match (own + 1..queue.waiting.len())
            .find(|&later| queue.waiting[later].seeker.can_pair_with(seeker))
        {
            Some(later) => {
                let Waiting { seeker, matched, .. } = queue.waiting.remove(later);
                Partner::Here { player: seeker.player, matched }
            }
            None => {
                let has_partner = |node: &RemoteSeekers| node.seekers.iter().any(|other| other.can_pair_with(seeker));
                let (&node, _) = queue.remote.iter().find(|(_, node)| node.is_destination && has_partner(node))?;
                Partner::OnNode(node)
            }
        };
        queue.waiting.remove(own);
        Some(partner)
    }

    /// Leaves the queue. If this entry has been taken already, [`Self::taken`] still gives the room.
    pub fn withdraw(&self) {
        self.matchmaker.0.lock().waiting.retain(|waiting| waiting.id != self.id);
    }
}

impl Drop for QueueEntry<'_> {
    fn drop(&mut self) {
        self.withdraw();
    }
}
