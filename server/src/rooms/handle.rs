//! How the rest of the server speaks to a room's task, whether the room is here or on another node.

use std::sync::atomic::{AtomicU64, Ordering};

use serde::{Deserialize, Serialize};
use shared::{
    Seat,
    protocol::{ClientMessage, Petition, Refusal, RoomId, ServerError, Snapshot},
};
use tokio::sync::{mpsc, oneshot};

use super::{Frame, Outbox};
use crate::limits::OUTBOX;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct SocketId(u64);

impl SocketId {
    pub fn fresh() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

/// A socket, as the room sees it.
pub struct NewSubscriber {
    pub socket: SocketId,
    pub outbox: Outbox,
}

#[derive(Serialize, Deserialize)]
pub struct Credentials {
    pub name: String,
    pub key_hash: String,
}

pub type Reply = oneshot::Sender<Result<QueryResult, Refusal>>;

pub enum RoomMessage {
    /// A spectator has no credentials.
    Enter(NewSubscriber, Option<Credentials>, Reply),
    /// A command, a line of chat or a vote. The socket's seat is looked up on arrival, since it can change.
    Said(SocketId, ClientMessage),
    Leave(SocketId),
    Ask(Query, Reply),
    /// The stored room may have been changed from outside.
    Reload,
    /// Players on other nodes cannot move for now.
    HoldClock,
}

#[derive(Serialize, Deserialize)]
pub enum Query {
    AreYouThere,
    Snapshot,
    Claimed { word: String },
    Petition { seat: Seat, key_hash: String },
    Erase { key_hash: String },
}

#[derive(Serialize, Deserialize)]
pub enum QueryResult {
    Done,
    Snapshot(Box<Snapshot>),
    Dictionary(Option<String>),
    Petition(Petition),
    Rematch(Option<RoomId>),
}

/// Keeps the room in memory for as long as it is held. Mail is boxed, since a mailbox reserves space for 32 at a time.
#[derive(Clone)]
pub struct RoomHandle(pub(super) mpsc::Sender<Box<RoomMessage>>);

/// A socket's place in a room.
pub struct Subscription {
    room: RoomHandle,
    socket: SocketId,
    /// Ends when the room drops this socket.
    pub outbox: flume::Receiver<Frame>,
}

/// The room stopped before it answered.
fn stopped() -> Refusal {
    ServerError::StorageUnavailable.into()
}

impl RoomHandle {
    pub async fn enter(&self, credentials: Option<Credentials>) -> Result<Subscription, Refusal> {
        let (socket, (sender, outbox)) = (SocketId::fresh(), flume::bounded(OUTBOX));
        let subscriber = NewSubscriber { socket, outbox: Outbox::Here(sender) };
        self.exchange(|reply| RoomMessage::Enter(subscriber, credentials, reply)).await?;
        Ok(Subscription { room: self.clone(), socket, outbox })
    }

    pub async fn snapshot(&self) -> Result<Snapshot, Refusal> {
        let QueryResult::Snapshot(snapshot) = self.ask(Query::Snapshot).await? else { return Err(stopped()) };
        Ok(*snapshot)
    }

    /// The id of the room's dictionary, if it has one. Refused unless this word, given folded, may be defined.
    pub async fn dictionary_of_claimed(&self, word: String) -> Result<Option<String>, Refusal> {
        let QueryResult::Dictionary(id) = self.ask(Query::Claimed { word }).await? else { return Err(stopped()) };
        Ok(id)
    }

    pub async fn petition(&self, seat: Seat, key_hash: String) -> Result<Petition, Refusal> {
        let QueryResult::Petition(petition) = self.ask(Query::Petition { seat, key_hash }).await? else {
            return Err(stopped());
        };
        Ok(petition)
    }

    /// Returns the rematch, if there is one, in which the same key has a seat.
    pub async fn erase(&self, key_hash: String) -> Result<Option<RoomId>, Refusal> {
        let QueryResult::Rematch(room) = self.ask(Query::Erase { key_hash }).await? else { return Err(stopped()) };
        Ok(room)
    }

    pub async fn ask(&self, query: Query) -> Result<QueryResult, Refusal> {
        self.exchange(|reply| RoomMessage::Ask(query, reply)).await
    }

    pub async fn exchange(&self, message: impl FnOnce(Reply) -> RoomMessage) -> Result<QueryResult, Refusal> {
        let (reply, answer) = oneshot::channel();
        self.post(message(reply)).await;
        answer.await.map_err(|_| stopped())?
    }

    /// If the room has stopped, the mail is dropped, which its sender sees as a closed reply or outbox.
    pub fn post(&self, message: RoomMessage) -> impl Future<Output = ()> {
        let sending = self.0.send(Box::new(message));
        async { drop(sending.await) }
    }

    pub async fn until_stopped(&self) {
        self.0.closed().await;
    }
}

impl Subscription {
    /// The room answers through the outbox.
    pub fn say(&self, message: ClientMessage) -> impl Future<Output = ()> {
        self.room.post(RoomMessage::Said(self.socket, message))
    }

    pub async fn leave(self) {
        self.room.post(RoomMessage::Leave(self.socket)).await;
    }
}
