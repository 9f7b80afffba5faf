//! What a room's task can be sent, and what it answers.

use std::sync::atomic::{AtomicU64, Ordering};

use serde::{Deserialize, Serialize};
use shared::{
    Seat,
    protocol::{ClientMessage, Petition, PlayerId, Refusal, RoomId, SeatView, Snapshot},
    room::{InEvent, Setup},
};
use tokio::{sync::oneshot, time::Instant};

use super::Outbox;
use crate::limits::Address;

/// Unique on its node.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct SocketId(u64);

impl SocketId {
    pub fn next() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

pub struct NewSubscriber {
    pub socket: SocketId,
    pub address: Address,
    pub outbox: Outbox,
    pub kind: SubscriberKind,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum SubscriberKind {
    Player,
    /// A spectator who is a host of the room's group.
    Host,
    Spectator,
}

#[derive(Serialize, Deserialize)]
pub struct Credentials {
    pub name: String,
    /// `None` if the key has died with a device's sign-in, which leaves only the player's own seat.
    pub key_hash: Option<String>,
    pub player: Option<PlayerId>,
    /// For a second person at the player's device, whose seat is not the player's.
    pub is_guest: bool,
}

pub type Reply = oneshot::Sender<Result<QueryResult, Refusal>>;

pub enum RoomMessage {
    /// A spectator has no credentials.
    Subscribe(NewSubscriber, Option<Credentials>, Reply),
    /// A command, a line of chat or a vote. The socket's seat is looked up when it is handled, since it can change.
    FromClient {
        socket: SocketId,
        message: ClientMessage,
        received_at: Instant,
    },
    Unsubscribe(SocketId),
    /// The socket's node is stopping or can no longer be reached, which is no fault of its player's.
    CutOff(SocketId),
    Query(Query, Reply),
    /// The stored room may have been changed from outside.
    Reload,
    /// Players on other nodes cannot move for now.
    HoldClock,
}

#[derive(Serialize, Deserialize)]
pub enum Query {
    HistoryLength,
    Setup,
    Event,
    EndRound {
        /// Otherwise the game ends as it stands.
        no_shows_lose: bool,
    },
    CheckAttendance,
    /// For a long clock whose stored deadline has passed.
    CheckClock,
    Forfeit {
        seat: Seat,
    },
    Snapshot,
    Presence,
    DictionaryFor {
        word: String,
    },
    Seat {
        key_hash: String,
    },
    Petition {
        seat: Seat,
        key_hash: String,
    },
    Erase {
        key_hash: String,
    },
    GiveUp {
        key_hash: String,
    },
    /// To the name that the store has queued.
    Rename {
        player: PlayerId,
    },
    Claim {
        key_hash: String,
        player: PlayerId,
    },
}

#[derive(Serialize, Deserialize)]
pub enum QueryResult {
    Subscribed,
    Done,
    HistoryLength(usize),
    Setup(Box<Setup>),
    Event(Option<InEvent>),
    Snapshot(Box<Snapshot>),
    Presence { seats: Vec<SeatView>, watchers: usize },
    Dictionary(Option<String>),
    Seat(Seat),
    Petition(Petition),
    Rematch(Option<RoomId>),
}
