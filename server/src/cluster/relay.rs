//! Stands in for a room on a node that does not own it: forwards its messages, and delivers the frames that come back.

use std::{collections::HashMap, sync::Arc, time::Duration};

use futures_util::future::BoxFuture;
use shared::{
    ids::RoomId,
    protocol::{ClientMessage, ServerMessage},
};
use tokio::{
    sync::mpsc,
    time::{sleep, timeout},
};

use super::{
    CHANNEL_QUEUE, Cluster,
    message::{ChannelId, NodeMessage, RequestId, ToOwner, ToRelay},
};
use crate::{
    rooms::{
        Actor, AnyReply, ClusterNode, Deliver, Error, NewSubscriber, NodeId, Query, RemoteRoom, Reply, Result,
        RoomMessage, RoomTask, SocketId, Subscribers, encode,
    },
    support::error::refuse,
};

/// How long the owner has to answer before the relay checks whether it can still be reached.
const REPLY_TIMEOUT: Duration = Duration::from_secs(1);

pub struct Relay {
    cluster: Arc<Cluster>,
    channel: ChannelId,
    from_owner: mpsc::Receiver<ToRelay>,
    subscribers: Subscribers,
    /// Sockets that have had no frame yet, so that an update cannot reach one before its snapshot.
    subscribing: HashMap<SocketId, NewSubscriber>,
    replies: HashMap<RequestId, Deliver>,
    is_closed: bool,
}

pub enum Wakeup {
    /// `None` if the channel has been closed.
    FromOwner(Option<ToRelay>),
    ReplyIsLate,
}

impl Relay {
    /// `None` if the owner does not answer.
    pub(super) async fn open(cluster: Arc<Cluster>, owner: NodeId, room: RoomId) -> Result<Option<Self>> {
        let id = cluster.new_request_id();
        let (sender, from_owner) = mpsc::channel(CHANNEL_QUEUE);
        cluster.relays.lock().insert((owner, id), sender);
        let mut relay = Self {
            channel: (owner, id),
            from_owner,
            subscribers: Subscribers::new(0, cluster.slow_readers.clone()),
            subscribing: HashMap::new(),
            replies: HashMap::new(),
            is_closed: false,
            cluster,
        };
        relay.send(ToOwner::Open(room));
        // Any query shows that the owner is there and has the room; this is the cheapest.
        let (unheard, _) = Reply::channel();
        relay.send(ToOwner::Query(id, Query::HistoryLength(unheard)));
        match timeout(REPLY_TIMEOUT, relay.from_owner.recv()).await {
            Ok(Some(ToRelay::Reply(_, result))) => result.map(|_| Some(relay)).map_err(Error::Remote),
            _ => Ok(None),
        }
    }

    fn send(&self, message: ToOwner) {
        let (owner, id) = self.channel;
        self.cluster.bus.send(owner, &NodeMessage::ToOwner(id, message));
    }

    fn request(&mut self, deliver: Deliver, message: impl FnOnce(RequestId) -> ToOwner) {
        if let Err(error) = self.cluster.check() {
            return deliver(Err(error));
        }
        let id = self.cluster.new_request_id();
        self.replies.insert(id, deliver);
        self.send(message(id));
    }

    fn refuse(&mut self, socket: SocketId, message: ClientMessage, error: &Error) {
        let id = match message {
            ClientMessage::Command(request) => Some(request.id),
            ClientMessage::Chat { id, .. } => id,
            _ => return,
        };
        self.subscribers.send(socket, encode(&ServerMessage::Refused { id, refusal: refuse(error) }));
    }

    fn handle_owner_message(&mut self, message: ToRelay) {
        match message {
            ToRelay::Reply(id, result) => {
                if let Some(deliver) = self.replies.remove(&id) {
                    deliver(result.map_err(Error::Remote));
                }
            }
            ToRelay::Send(socket, frame) => {
                if let Some(subscriber) = self.subscribing.remove(&socket) {
                    self.subscribers.add(subscriber, None);
                }
                self.subscribers.send(socket, frame.into());
            }
            ToRelay::Broadcast(frame) => self.subscribers.broadcast_frame(&frame.into()),
            ToRelay::Drop(socket) => {
                self.subscribing.remove(&socket);
                self.subscribers.remove(socket);
            }
            ToRelay::Close => self.is_closed = true,
        }
    }
}

impl RemoteRoom for Relay {
    fn serve<'a>(&'a mut self, task: &'a mut RoomTask) -> BoxFuture<'a, ()> {
        Box::pin(task.serve(self))
    }
}

impl Actor for Relay {
    type Wakeup = Wakeup;

    async fn next_wakeup(&mut self) -> Wakeup {
        tokio::select! {
            message = self.from_owner.recv() => Wakeup::FromOwner(message),
            () = sleep(REPLY_TIMEOUT), if !self.replies.is_empty() => Wakeup::ReplyIsLate,
        }
    }

    async fn handle_wakeup(&mut self, wakeup: Wakeup) {
        match wakeup {
            Wakeup::FromOwner(Some(message)) => self.handle_owner_message(message),
            Wakeup::FromOwner(None) => self.is_closed = true,
            Wakeup::ReplyIsLate => self.is_closed = self.cluster.check().is_err(),
        }
    }

    async fn handle_message(&mut self, message: RoomMessage) {
        match message {
            RoomMessage::Subscribe(subscriber, credentials, mut reply) => {
                let NewSubscriber { socket, address, kind, .. } = subscriber;
                if self.cluster.check().is_ok() {
                    self.subscribing.insert(socket, subscriber);
                }
                self.request(reply.detach(), |id| ToOwner::Subscribe(id, socket, address, kind, credentials));
            }
            RoomMessage::Query(mut query) => self.request(query.reply().detach(), |id| ToOwner::Query(id, query)),
            RoomMessage::FromClient { socket, message, .. } => match self.cluster.check() {
                Ok(()) => self.send(ToOwner::FromClient(socket, message)),
                Err(error) => self.refuse(socket, message, &error),
            },
            RoomMessage::CutOff(socket) => {
                self.subscribers.remove(socket);
                self.send(ToOwner::CutOff(socket));
            }
            RoomMessage::Unsubscribe(socket) => {
                self.subscribers.remove(socket);
                self.send(ToOwner::Unsubscribe(socket));
            }
            RoomMessage::Reload => self.is_closed = true,
            RoomMessage::HoldClock => {}
        }
    }

    fn subscribers(&mut self) -> &mut Subscribers {
        &mut self.subscribers
    }

    fn is_outdated(&self) -> bool {
        self.is_closed
    }

    fn is_finished(&self) -> bool {
        false
    }

    fn is_busy(&self) -> bool {
        false
    }
}

impl Drop for Relay {
    fn drop(&mut self) {
        self.cluster.relays.lock().remove(&self.channel);
        self.send(ToOwner::Close);
    }
}
