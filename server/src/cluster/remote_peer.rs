//! On a room's owner: one task for each other node that has sockets in the room, which passes their messages on in order.

use std::{collections::HashMap, sync::Arc};

use shared::ids::RoomId;
use tokio::{sync::mpsc, time::Instant};

use super::{
    Cluster,
    message::{ChannelId, NodeMessage, RequestId, ToOwner, ToRelay},
};
use crate::{
    rooms::{Frame, NewSubscriber, Outbox, RemoteSocket, Result, RoomHandle, RoomMessage, Rooms, SocketId},
    support::error::refuse,
};

/// The way back to one relay.
struct Channel {
    cluster: Arc<Cluster>,
    id: ChannelId,
}

impl Channel {
    fn send(&self, message: ToRelay) {
        let (node, id) = self.id;
        self.cluster.bus.send(node, &NodeMessage::ToRelay(id, message));
    }

    fn reply(&self, request: RequestId, answer: Result<serde_json::Value>) {
        self.send(ToRelay::Reply(request, answer.map_err(|error| refuse(&error))));
    }
}

struct RelayedSocket {
    channel: Arc<Channel>,
    /// As its own node knows it.
    socket: SocketId,
}

impl RemoteSocket for RelayedSocket {
    fn channel(&self) -> ChannelId {
        self.channel.id
    }

    fn send(&self, frame: &Frame) {
        self.channel.send(ToRelay::Send(self.socket, frame.to_string()));
    }

    fn broadcast(&self, frame: &Frame) {
        self.channel.send(ToRelay::Broadcast(frame.to_string()));
    }
}

impl Drop for RelayedSocket {
    fn drop(&mut self) {
        self.channel.send(ToRelay::Drop(self.socket));
    }
}

pub(super) async fn serve(
    cluster: Arc<Cluster>,
    id: ChannelId,
    rooms: Arc<Rooms>,
    room: RoomId,
    mut messages: mpsc::Receiver<ToOwner>,
) {
    let channel = Arc::new(Channel { cluster, id });
    match rooms.open(room).await {
        Ok(room) => forward_messages(&channel, &room, &mut messages).await,
        Err(error) => {
            // A relay's first message after `Open` is a query.
            if let Some(ToOwner::Query(request_id, _)) = messages.recv().await {
                channel.reply(request_id, Err(error));
            }
        }
    }
    channel.cluster.remote_peers.lock().remove(&id);
    channel.send(ToRelay::Close);
}

async fn forward_messages(channel: &Arc<Channel>, room: &RoomHandle, messages: &mut mpsc::Receiver<ToOwner>) {
    // From the other node's ids for its sockets to this node's.
    let mut sockets = HashMap::new();
    loop {
        let message = tokio::select! {
            message = messages.recv() => message,
            () = room.stopped() => None,
        };
        match message {
            Some(ToOwner::Subscribe(request_id, remote_id, address, kind, credentials)) => {
                let socket = SocketId::next();
                let outbox =
                    Outbox::Remote(Box::new(RelayedSocket { channel: Arc::clone(channel), socket: remote_id }));
                let subscriber = NewSubscriber { socket, address, outbox, kind };
                let result = room.add_subscriber(subscriber, credentials).await;
                if result.is_ok() {
                    sockets.insert(remote_id, socket);
                }
                channel.reply(request_id, result.map(|()| serde_json::Value::Null));
            }
            Some(ToOwner::FromClient(remote_id, message)) => {
                if let Some(&socket) = sockets.get(&remote_id) {
                    room.send(RoomMessage::FromClient { socket, message, received_at: Instant::now() }).await;
                }
            }
            Some(ToOwner::Unsubscribe(remote_id)) => {
                if let Some(socket) = sockets.remove(&remote_id) {
                    room.send(RoomMessage::Unsubscribe(socket)).await;
                }
            }
            Some(ToOwner::CutOff(remote_id)) => {
                if let Some(socket) = sockets.remove(&remote_id) {
                    room.send(RoomMessage::CutOff(socket)).await;
                }
            }
            Some(ToOwner::Query(request_id, mut query)) => {
                let answer = query.reply().attach();
                room.send(RoomMessage::Query(query)).await;
                channel.reply(request_id, answer.await);
            }
            Some(ToOwner::Open(_)) => {}
            Some(ToOwner::Close) | None => break,
        }
    }
    for socket in sockets.into_values() {
        room.send(RoomMessage::CutOff(socket)).await;
    }
}
