//! How the rest of the server speaks to a room's task.

use std::sync::atomic::{AtomicU64, Ordering};

use shared::{
    Seat,
    protocol::{ClientMessage, Fault, Petition, Refusal, Request, RoomId, Snapshot},
};
use tokio::sync::{mpsc, oneshot};

use super::Frame;
use crate::limits::OUTBOX;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct SocketId(u64);

/// A socket, as the room sees it.
pub(super) struct Guest {
    pub socket: SocketId,
    pub outbox: mpsc::Sender<Frame>,
}

/// A command, and where its answer goes.
pub(super) struct Order {
    /// `None` for a bot.
    pub socket: Option<SocketId>,
    pub seat: Seat,
    pub request: Request,
}

pub(super) enum Mail {
    Watch(Guest),
    Join {
        guest: Guest,
        name: String,
        key_hash: String,
        reply: oneshot::Sender<Result<(), Refusal>>,
    },
    /// A command, a line of chat or a vote. The socket's seat is looked up on arrival, since it can change.
    Said(SocketId, ClientMessage),
    Petition {
        seat: Seat,
        key_hash: String,
        reply: oneshot::Sender<Result<Petition, Refusal>>,
    },
    /// Answered with the rematch, if there is one, in which the same key has a seat.
    Erase {
        key_hash: String,
        reply: oneshot::Sender<Result<Option<RoomId>, Refusal>>,
    },
    /// The stored room has been changed from outside.
    Reload,
    Leave(SocketId),
    Snapshot(oneshot::Sender<Snapshot>),
    /// Answered with the room's dictionary if the word has been claimed.
    Claimed {
        word: String,
        reply: oneshot::Sender<Result<Option<String>, Refusal>>,
    },
}

/// Keeps the room in memory for as long as it is held.
#[derive(Clone)]
pub struct Handle(mpsc::Sender<Mail>);

/// A socket's place in a room.
pub struct Visitor {
    room: Handle,
    socket: SocketId,
    /// Ends when the room drops this socket.
    pub outbox: mpsc::Receiver<Frame>,
}

impl Handle {
    pub(super) fn new(mailbox: mpsc::Sender<Mail>) -> Self {
        Self(mailbox)
    }

    pub async fn watch(&self) -> Visitor {
        let (guest, visitor) = self.introduce();
        self.post(Mail::Watch(guest)).await;
        visitor
    }

    pub async fn join(&self, name: String, key_hash: String) -> Result<Visitor, Refusal> {
        let (guest, visitor) = self.introduce();
        self.ask(|reply| Mail::Join { guest, name, key_hash, reply }).await?.map(|()| visitor)
    }

    pub async fn petition(&self, seat: Seat, key_hash: String) -> Result<Petition, Refusal> {
        self.ask(|reply| Mail::Petition { seat, key_hash, reply }).await?
    }

    /// Returns the rematch, if there is one.
    pub async fn erase(&self, key_hash: String) -> Result<Option<RoomId>, Refusal> {
        self.ask(|reply| Mail::Erase { key_hash, reply }).await?
    }

    pub(super) async fn reload(&self) {
        self.post(Mail::Reload).await;
    }

    pub async fn snapshot(&self) -> Result<Snapshot, Refusal> {
        self.ask(Mail::Snapshot).await
    }

    /// The id of the room's dictionary, if it has one. Refused unless a player has won this word, given folded.
    pub async fn dictionary_of_claimed(&self, word: String) -> Result<Option<String>, Refusal> {
        self.ask(|reply| Mail::Claimed { word, reply }).await?
    }

    fn introduce(&self) -> (Guest, Visitor) {
        static NEXT_SOCKET: AtomicU64 = AtomicU64::new(0);
        let socket = SocketId(NEXT_SOCKET.fetch_add(1, Ordering::Relaxed));
        let (sender, outbox) = mpsc::channel(OUTBOX);
        (Guest { socket, outbox: sender }, Visitor { room: self.clone(), socket, outbox })
    }

    async fn ask<T>(&self, mail: impl FnOnce(oneshot::Sender<T>) -> Mail) -> Result<T, Refusal> {
        let (reply, answer) = oneshot::channel();
        self.post(mail(reply)).await;
        answer.await.map_err(|_| Fault::StorageUnavailable.into())
    }

    /// If the room has stopped, the mail is dropped, which its sender sees as a closed reply or outbox.
    async fn post(&self, mail: Mail) {
        self.0.send(mail).await.ok();
    }
}

impl Visitor {
    /// The room answers through the outbox.
    pub async fn say(&self, message: ClientMessage) {
        self.room.post(Mail::Said(self.socket, message)).await;
    }

    pub async fn leave(self) {
        self.room.post(Mail::Leave(self.socket)).await;
    }
}
