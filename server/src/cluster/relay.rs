//! In a room's place on a node that does not own it: sends its mail on, and hands out the frames that come back.

use std::{collections::HashMap, sync::Arc, time::Duration};

use shared::protocol::{ClientMessage, Refusal, RoomId, ServerError, ServerMessage};
use tokio::{
    sync::mpsc,
    time::{sleep, timeout},
};

use super::{
    CHANNEL_QUEUE, Cluster,
    message::{NodeMessage, RequestId, ToOwner, ToRelay},
};
use crate::{
    metrics::Metrics,
    rooms::{Actor, NewSubscriber, Query, Reply, RoomMessage, SocketId, Subscribers, encode},
    store::NodeId,
};

/// How long the owner has to answer, before it is asked whether it still is the owner.
const PATIENCE: Duration = Duration::from_secs(1);

pub struct Relay {
    cluster: Arc<Cluster>,
    channel: (NodeId, RequestId),
    messages: mpsc::Receiver<ToRelay>,
    subscribers: Subscribers,
    /// Sockets that have had no frame yet, so that an update cannot reach one before its snapshot.
    entering: HashMap<SocketId, NewSubscriber>,
    replies: HashMap<RequestId, Reply>,
    is_closed: bool,
}

pub enum Wakeup {
    NodeMessage(Option<ToRelay>),
    NoReplyYet,
}

impl Relay {
    /// `None` if the owner does not answer.
    pub(super) async fn open(
        cluster: Arc<Cluster>,
        owner: NodeId,
        room: RoomId,
        metrics: &Metrics,
    ) -> Result<Option<Self>, Refusal> {
        let (channel, (sender, messages)) = ((owner, cluster.request_id()), mpsc::channel(CHANNEL_QUEUE));
        cluster.relays.lock().insert(channel, sender);
        let subscribers = Subscribers::new(0, metrics.slow_readers.clone());
        let mut relay = Self {
            cluster,
            channel,
            messages,
            subscribers,
            entering: HashMap::new(),
            replies: HashMap::new(),
            is_closed: false,
        };
        relay.send(ToOwner::Open(room));
        relay.send(ToOwner::Ask(channel.1, Query::AreYouThere));
        match timeout(PATIENCE, relay.messages.recv()).await {
            Ok(Some(ToRelay::Reply(_, answer))) => answer.map(|_| Some(relay)),
            _ => Ok(None),
        }
    }

    fn send(&self, message: ToOwner) {
        self.cluster.bus.send(self.channel.0, &NodeMessage::ToOwner(self.channel.1, message));
    }

    fn refuse(&mut self, socket: SocketId, id: Option<String>, fault: ServerError) {
        self.subscribers.tell(socket, encode(&ServerMessage::Refused { id, refusal: fault.into() }));
    }

    fn ask(&mut self, reply: Reply, message: impl FnOnce(RequestId) -> ToOwner) {
        let request_id = self.cluster.request_id();
        self.replies.insert(request_id, reply);
        self.send(message(request_id));
    }
}

impl Actor for Relay {
    type Wakeup = Wakeup;

    async fn next_wakeup(&mut self) -> Wakeup {
        tokio::select! {
            message = self.messages.recv() => Wakeup::NodeMessage(message),
            () = sleep(PATIENCE), if !self.replies.is_empty() => Wakeup::NoReplyYet,
        }
    }

    async fn handle_wakeup(&mut self, wakeup: Wakeup) {
        match wakeup {
            Wakeup::NodeMessage(Some(ToRelay::Reply(request_id, answer))) => {
                drop(self.replies.remove(&request_id).map(|reply| reply.send(answer)))
            }
            Wakeup::NodeMessage(Some(ToRelay::ToOne(socket, frame))) => {
                self.entering.remove(&socket).into_iter().for_each(|subscriber| self.subscribers.add(subscriber, None));
                self.subscribers.tell(socket, frame.into());
            }
            Wakeup::NodeMessage(Some(ToRelay::ToAll(frame))) => self.subscribers.pass_on(&frame.into()),
            Wakeup::NodeMessage(Some(ToRelay::Drop(socket))) => {
                self.entering.remove(&socket);
                self.subscribers.remove(socket);
            }
            Wakeup::NodeMessage(Some(ToRelay::Close) | None) => self.is_closed = true,
            Wakeup::NoReplyYet => self.is_closed = self.cluster.check().is_err(),
        }
    }

    async fn handle_message(&mut self, message: RoomMessage) {
        match (message, self.cluster.check()) {
            (RoomMessage::Enter(.., reply) | RoomMessage::Ask(_, reply), Err(fault)) => {
                drop(reply.send(Err(fault.into())))
            }
            (RoomMessage::Enter(subscriber, credentials, reply), Ok(())) => {
                let socket = subscriber.socket;
                self.entering.insert(socket, subscriber);
                self.ask(reply, |request_id| ToOwner::Enter(request_id, socket, credentials));
            }
            (RoomMessage::Ask(query, reply), Ok(())) => self.ask(reply, |request_id| ToOwner::Ask(request_id, query)),
            (RoomMessage::Said(socket, message), Ok(())) => self.send(ToOwner::Said(socket, message)),
            (RoomMessage::Said(socket, ClientMessage::Command(request)), Err(fault)) => {
                self.refuse(socket, Some(request.id), fault)
            }
            (RoomMessage::Said(socket, ClientMessage::Chat { id, .. }), Err(fault)) => self.refuse(socket, id, fault),
            (RoomMessage::Said(..), Err(_)) | (RoomMessage::HoldClock, _) => {}
            (RoomMessage::Leave(socket), _) => {
                self.subscribers.remove(socket);
                self.send(ToOwner::Leave(socket));
            }
            (RoomMessage::Reload, _) => self.is_closed = true,
        }
    }

    fn is_outdated(&self) -> bool {
        self.is_closed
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
