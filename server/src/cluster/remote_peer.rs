//! On a room's owner: one task for each other node that has sockets in the room, which posts their mail in order.

use std::{collections::HashMap, sync::Arc};

use shared::protocol::{Refusal, RoomId};
use tokio::sync::mpsc;

use super::{
    Cluster,
    message::{NodeMessage, RequestId, ToOwner, ToRelay},
};
use crate::{
    rooms::{Frame, NewSubscriber, Outbox, RoomHandle, RoomMessage, Rooms, SocketId},
    store::NodeId,
};

/// The way back to one relay.
struct RelayChannel {
    cluster: Arc<Cluster>,
    channel: (NodeId, RequestId),
}

impl RelayChannel {
    fn send(&self, message: ToRelay) {
        self.cluster.bus.send(self.channel.0, &NodeMessage::ToRelay(self.channel.1, message));
    }
}

/// A socket on another node. Dropping it closes that socket.
pub struct RemoteSocket {
    line: Arc<RelayChannel>,
    /// As that node knows it.
    socket: SocketId,
}

impl RemoteSocket {
    /// The same for all sockets behind one relay.
    pub fn channel(&self) -> (NodeId, RequestId) {
        self.line.channel
    }

    /// Whether the socket is still there is for its own node to say.
    pub fn tell(&self, frame: &Frame) -> bool {
        self.line.send(ToRelay::ToOne(self.socket, frame.to_string()));
        true
    }

    pub fn tell_its_node(&self, frame: &Frame) {
        self.line.send(ToRelay::ToAll(frame.to_string()));
    }
}

impl Drop for RemoteSocket {
    fn drop(&mut self) {
        self.line.send(ToRelay::Drop(self.socket));
    }
}

pub(super) async fn serve(
    cluster: Arc<Cluster>,
    channel: (NodeId, RequestId),
    rooms: Arc<Rooms>,
    room: RoomId,
    mut messages: mpsc::Receiver<ToOwner>,
) {
    let line = Arc::new(RelayChannel { cluster, channel });
    match rooms.open(room).await {
        Ok(room) => attend(&line, &room, &mut messages).await,
        Err(refusal) => turn_away(&line, refusal, &mut messages).await,
    }
    line.cluster.remote_peers.lock().remove(&channel);
    line.send(ToRelay::Close);
}

/// A relay's first letter after `Open` is a question.
async fn turn_away(line: &RelayChannel, refusal: Refusal, messages: &mut mpsc::Receiver<ToOwner>) {
    if let Some(ToOwner::Ask(request_id, _)) = messages.recv().await {
        line.send(ToRelay::Reply(request_id, Err(refusal)));
    }
}

async fn attend(line: &Arc<RelayChannel>, room: &RoomHandle, messages: &mut mpsc::Receiver<ToOwner>) {
    // The other node's ids for its sockets, and this node's.
    let mut sockets = HashMap::new();
    loop {
        let message = tokio::select! {
            message = messages.recv() => message,
            () = room.until_stopped() => None,
        };
        match message {
            Some(ToOwner::Enter(request_id, theirs, credentials)) => {
                let (socket, outbox) =
                    (SocketId::fresh(), Outbox::Elsewhere(RemoteSocket { line: Arc::clone(line), socket: theirs }));
                let entered = room
                    .exchange(|reply| RoomMessage::Enter(NewSubscriber { socket, outbox }, credentials, reply))
                    .await;
                sockets.extend(entered.is_ok().then_some((theirs, socket)));
                line.send(ToRelay::Reply(request_id, entered));
            }
            Some(ToOwner::Said(theirs, message)) if let Some(&socket) = sockets.get(&theirs) => {
                room.post(RoomMessage::Said(socket, message)).await
            }
            Some(ToOwner::Leave(theirs)) if let Some(socket) = sockets.remove(&theirs) => {
                room.post(RoomMessage::Leave(socket)).await
            }
            Some(ToOwner::Ask(request_id, query)) => line.send(ToRelay::Reply(request_id, room.ask(query).await)),
            Some(ToOwner::Said(..) | ToOwner::Leave(_) | ToOwner::Open(_)) => {}
            Some(ToOwner::Close) | None => break,
        }
    }
    for socket in sockets.into_values() {
        room.post(RoomMessage::Leave(socket)).await;
    }
}
