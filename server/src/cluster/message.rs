//! What nodes send each other. All nodes of a cluster run one release.

use serde::{Deserialize, Serialize};
use shared::{ids::RoomId, protocol::ClientMessage, refusal::Refusal};

use crate::{
    rooms::{Credentials, LobbyShard, NodeId, Query, Seeker, SocketId, SubscriberKind},
    support::limits::Address,
};

/// Names a request or a channel. Unique on the node that begins it.
pub type RequestId = u64;

/// The node at the other end, and the id that the relay gave the channel.
pub type ChannelId = (NodeId, RequestId);

#[derive(Serialize, Deserialize)]
pub enum NodeMessage {
    /// Sent at intervals, so that the loss of a last message shows too.
    Heartbeat {
        has_lease: bool,
        lobby: Option<LobbyShard>,
    },
    /// A message was lost, so every channel between the two nodes is closed.
    Reset,
    ToOwner(RequestId, ToOwner),
    ToRelay(RequestId, ToRelay),
    MatchRequest(RequestId, Seeker),
    MatchResult(RequestId, Option<RoomId>),
}

/// From a relay to the room's owner.
#[derive(Serialize, Deserialize)]
pub enum ToOwner {
    Open(RoomId),
    Subscribe(RequestId, SocketId, Address, SubscriberKind, Option<Credentials>),
    FromClient(SocketId, ClientMessage),
    Unsubscribe(SocketId),
    CutOff(SocketId),
    Query(RequestId, Query),
    Close,
}

/// From the owner to a relay.
#[derive(Serialize, Deserialize)]
pub enum ToRelay {
    Reply(RequestId, std::result::Result<serde_json::Value, Refusal>),
    /// A socket gets broadcasts only after its first frame.
    Send(SocketId, String),
    Broadcast(String),
    Drop(SocketId),
    Close,
}
