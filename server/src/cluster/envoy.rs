//! On a room's owner: one task for each other node that has sockets in the room, which posts their mail in order.

use std::{collections::HashMap, sync::Arc};

use shared::protocol::{Refusal, RoomId};
use tokio::sync::mpsc;

use super::{
    Cluster,
    letter::{Down, Letter, RequestId, Up},
};
use crate::{
    rooms::{Frame, Guest, Handle, Mail, Outbox, Rooms, SocketId},
    store::NodeId,
};

/// The way back to one relay.
struct RelayChannel {
    cluster: Arc<Cluster>,
    visit: (NodeId, RequestId),
}

impl RelayChannel {
    fn send(&self, letter: Down) {
        self.cluster.bus.send(self.visit.0, &Letter::Down(self.visit.1, letter));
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
    pub fn visit(&self) -> (NodeId, RequestId) {
        self.line.visit
    }

    /// Whether the socket is still there is for its own node to say.
    pub fn tell(&self, frame: &Frame) -> bool {
        self.line.send(Down::ToOne(self.socket, frame.to_string()));
        true
    }

    pub fn tell_its_node(&self, frame: &Frame) {
        self.line.send(Down::ToAll(frame.to_string()));
    }
}

impl Drop for RemoteSocket {
    fn drop(&mut self) {
        self.line.send(Down::Drop(self.socket));
    }
}

pub(super) async fn serve(
    cluster: Arc<Cluster>,
    visit: (NodeId, RequestId),
    rooms: Arc<Rooms>,
    room: RoomId,
    mut letters: mpsc::Receiver<Up>,
) {
    let line = Arc::new(RelayChannel { cluster, visit });
    match rooms.open(room).await {
        Ok(room) => attend(&line, &room, &mut letters).await,
        Err(refusal) => turn_away(&line, refusal, &mut letters).await,
    }
    line.cluster.envoys.lock().remove(&visit);
    line.send(Down::Close);
}

/// A relay's first letter after `Open` is a question.
async fn turn_away(line: &RelayChannel, refusal: Refusal, letters: &mut mpsc::Receiver<Up>) {
    if let Some(Up::Ask(ticket, _)) = letters.recv().await {
        line.send(Down::Reply(ticket, Err(refusal)));
    }
}

async fn attend(line: &Arc<RelayChannel>, room: &Handle, letters: &mut mpsc::Receiver<Up>) {
    // The other node's ids for its sockets, and this node's.
    let mut sockets = HashMap::new();
    loop {
        let letter = tokio::select! {
            letter = letters.recv() => letter,
            () = room.until_stopped() => None,
        };
        match letter {
            Some(Up::Enter(ticket, theirs, credentials)) => {
                let (socket, outbox) =
                    (SocketId::fresh(), Outbox::Elsewhere(RemoteSocket { line: Arc::clone(line), socket: theirs }));
                let entered = room.exchange(|reply| Mail::Enter(Guest { socket, outbox }, credentials, reply)).await;
                sockets.extend(entered.is_ok().then_some((theirs, socket)));
                line.send(Down::Reply(ticket, entered));
            }
            Some(Up::Said(theirs, message)) if let Some(&socket) = sockets.get(&theirs) => {
                room.post(Mail::Said(socket, message)).await
            }
            Some(Up::Leave(theirs)) if let Some(socket) = sockets.remove(&theirs) => {
                room.post(Mail::Leave(socket)).await
            }
            Some(Up::Ask(ticket, question)) => line.send(Down::Reply(ticket, room.ask(question).await)),
            Some(Up::Said(..) | Up::Leave(_) | Up::Open(_)) => {}
            Some(Up::Close) | None => break,
        }
    }
    for socket in sockets.into_values() {
        room.post(Mail::Leave(socket)).await;
    }
}
