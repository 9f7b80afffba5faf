//! How the rest of the server calls a room's task, whether the room is here or on another node.

use shared::{
    Seat,
    protocol::{ClientMessage, Petition, PlayerId, Refusal, RoomId, SeatView, ServerError, Snapshot},
    room::{InEvent, Setup},
};
use tokio::{
    sync::{mpsc, oneshot},
    time::Instant,
};

use super::{
    Credentials, NewSubscriber, Outbox, Query, QueryResult, Reply, RoomMessage, SocketId, SubscriberKind,
    outbox::{self, Inbox},
};
use crate::limits::Address;

/// Keeps the room in memory for as long as it is held. Messages are boxed, since the channel allocates 32 at a time.
#[derive(Clone)]
pub struct RoomHandle(pub(super) mpsc::Sender<Box<RoomMessage>>);

/// A socket's membership of a room.
pub struct Subscription {
    room: RoomHandle,
    socket: SocketId,
    /// Ends when the room drops this socket.
    pub inbox: Inbox,
}

/// The room stopped before it answered.
fn unanswered() -> Refusal {
    ServerError::StorageUnavailable.into()
}

impl RoomHandle {
    pub async fn join(&self, address: Address, credentials: Credentials) -> Result<Subscription, Refusal> {
        self.subscribe(address, SubscriberKind::Player, Some(credentials)).await
    }

    pub async fn watch(&self, address: Address, is_host: bool) -> Result<Subscription, Refusal> {
        self.subscribe(address, if is_host { SubscriberKind::Host } else { SubscriberKind::Spectator }, None).await
    }

    async fn subscribe(
        &self,
        address: Address,
        kind: SubscriberKind,
        credentials: Option<Credentials>,
    ) -> Result<Subscription, Refusal> {
        let socket = SocketId::next();
        let (outbox, inbox) = outbox::channel();
        let subscriber = NewSubscriber { socket, address, outbox: Outbox::Local(outbox), kind };
        self.request(|reply| RoomMessage::Subscribe(subscriber, credentials, reply)).await?;
        Ok(Subscription { room: self.clone(), socket, inbox })
    }

    pub async fn history_length(&self) -> Result<usize, Refusal> {
        match self.query(Query::HistoryLength).await? {
            QueryResult::HistoryLength(length) => Ok(length),
            _ => Err(unanswered()),
        }
    }

    /// Unlike a snapshot's, it has the host's own words.
    pub async fn setup(&self) -> Result<Setup, Refusal> {
        match self.query(Query::Setup).await? {
            QueryResult::Setup(setup) => Ok(*setup),
            _ => Err(unanswered()),
        }
    }

    pub async fn event(&self) -> Result<Option<InEvent>, Refusal> {
        match self.query(Query::Event).await? {
            QueryResult::Event(event) => Ok(event),
            _ => Err(unanswered()),
        }
    }

    pub async fn snapshot(&self) -> Result<Snapshot, Refusal> {
        match self.query(Query::Snapshot).await? {
            QueryResult::Snapshot(snapshot) => Ok(*snapshot),
            _ => Err(unanswered()),
        }
    }

    /// The seats with who is online, and how many are watching.
    pub async fn presence(&self) -> Result<(Vec<SeatView>, usize), Refusal> {
        match self.query(Query::Presence).await? {
            QueryResult::Presence { seats, watchers } => Ok((seats, watchers)),
            _ => Err(unanswered()),
        }
    }

    /// The id of the dictionary that accepted this word, given folded, if one did. Refused if the word may not be
    /// defined yet.
    pub async fn dictionary_for(&self, word: String) -> Result<Option<String>, Refusal> {
        match self.query(Query::DictionaryFor { word }).await? {
            QueryResult::Dictionary(id) => Ok(id),
            _ => Err(unanswered()),
        }
    }

    pub async fn seat_of(&self, key_hash: String) -> Result<Seat, Refusal> {
        match self.query(Query::Seat { key_hash }).await? {
            QueryResult::Seat(seat) => Ok(seat),
            _ => Err(unanswered()),
        }
    }

    /// Ties the seat that this key opens to a player.
    pub async fn claim(&self, key_hash: String, player: PlayerId) -> Result<(), Refusal> {
        self.query(Query::Claim { key_hash, player }).await.map(drop)
    }

    pub async fn petition(&self, seat: Seat, key_hash: String) -> Result<Petition, Refusal> {
        match self.query(Query::Petition { seat, key_hash }).await? {
            QueryResult::Petition(petition) => Ok(petition),
            _ => Err(unanswered()),
        }
    }

    /// Resigns the game, or leaves a room that has not started.
    pub async fn give_up(&self, key_hash: String) -> Result<(), Refusal> {
        self.query(Query::GiveUp { key_hash }).await.map(drop)
    }

    /// Returns the rematch, if there is one, in which the same key has a seat.
    pub async fn erase(&self, key_hash: String) -> Result<Option<RoomId>, Refusal> {
        match self.query(Query::Erase { key_hash }).await? {
            QueryResult::Rematch(room) => Ok(room),
            _ => Err(unanswered()),
        }
    }

    pub async fn query(&self, query: Query) -> Result<QueryResult, Refusal> {
        self.request(|reply| RoomMessage::Query(query, reply)).await
    }

    pub async fn request(&self, message: impl FnOnce(Reply) -> RoomMessage) -> Result<QueryResult, Refusal> {
        let (reply, result) = oneshot::channel();
        self.send(message(reply)).await;
        result.await.map_err(|_| unanswered())?
    }

    /// If the room has stopped, the message is dropped, which its sender sees as a closed reply or outbox.
    pub fn send(&self, message: RoomMessage) -> impl Future<Output = ()> {
        let sending = self.0.send(Box::new(message));
        async {
            sending.await.ok();
        }
    }

    pub async fn stopped(&self) {
        self.0.closed().await;
    }
}

impl Subscription {
    /// The room answers through the inbox.
    pub fn send(&self, message: ClientMessage) -> impl Future<Output = ()> {
        self.room.send(RoomMessage::FromClient { socket: self.socket, message, received_at: Instant::now() })
    }

    /// Unsubscribes through no fault of the player's.
    pub async fn cut_off(self) {
        self.room.send(RoomMessage::CutOff(self.socket)).await;
    }

    pub async fn unsubscribe(self) {
        self.room.send(RoomMessage::Unsubscribe(self.socket)).await;
    }
}
