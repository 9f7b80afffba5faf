//! What nodes say to each other. All nodes of a cluster run one release.

use serde::{Deserialize, Serialize};
use shared::protocol::{ClientMessage, Refusal, RoomId};

use crate::{
    lobby::{LobbyShard, Seeker},
    rooms::{Credentials, Query, QueryResult, SocketId},
};

/// Names one relay's dealings with a room's owner, or one request. Unique on the node that begins it.
pub type RequestId = u64;

#[derive(Serialize, Deserialize)]
pub enum NodeMessage {
    /// Sent at intervals, so that the loss of a last letter shows too.
    Heartbeat {
        has_lease: bool,
        lobby: Option<LobbyShard>,
    },
    /// A letter was lost, so every visit between the two nodes is over.
    Reset,
    ToOwner(RequestId, ToOwner),
    ToRelay(RequestId, ToRelay),
    Introduce(RequestId, Seeker),
    Introduced(RequestId, Option<RoomId>),
}

/// From a relay to the room's owner.
#[derive(Serialize, Deserialize)]
pub enum ToOwner {
    Open(RoomId),
    Enter(RequestId, SocketId, Option<Credentials>),
    Said(SocketId, ClientMessage),
    Leave(SocketId),
    Ask(RequestId, Query),
    Close,
}

/// From the owner to a relay.
#[derive(Serialize, Deserialize)]
pub enum ToRelay {
    Reply(RequestId, Result<QueryResult, Refusal>),
    /// The first frame to a socket is what admits it to those for all.
    ToOne(SocketId, String),
    ToAll(String),
    Drop(SocketId),
    Close,
}
