//! A room's sockets. Nothing here waits: one that cannot take a frame is dropped.

use std::collections::HashMap;

use axum::extract::ws::Utf8Bytes;
use flume::TrySendError;
use prometheus_client::metrics::counter::Counter;
use shared::{
    Seat,
    protocol::{Refusal, ServerMessage},
};

use super::handle::{NewSubscriber, SocketId};
use crate::{cluster::RemoteSocket, metrics::Metrics};

/// A message encoded once; its clones share the bytes.
pub type Frame = Utf8Bytes;

pub fn encode(message: &ServerMessage) -> Frame {
    serde_json::to_string(message).expect("messages have only string keys").into()
}

pub fn refusal_frame(id: Option<String>, refusal: Refusal, metrics: &Metrics) -> Frame {
    metrics.count_refusal(&refusal);
    encode(&ServerMessage::Refused { id, refusal })
}

pub enum Outbox {
    /// flume's channel, since tokio's takes 2 kB however little it holds.
    Here(flume::Sender<Frame>),
    Elsewhere(RemoteSocket),
}

pub struct Subscribers {
    members: HashMap<SocketId, Member>,
    /// How many of the members hold each seat.
    sockets_by_seat: Vec<usize>,
    slow_readers: Counter,
}

struct Member {
    outbox: Outbox,
    seat: Option<Seat>,
}

impl Subscribers {
    pub fn new(seat_count: usize, slow_readers: Counter) -> Self {
        Self { members: HashMap::new(), sockets_by_seat: vec![0; seat_count], slow_readers }
    }

    pub fn add(&mut self, NewSubscriber { socket, outbox }: NewSubscriber, seat: Option<Seat>) {
        if let Some(seat) = seat {
            self.sockets_by_seat[seat] += 1;
        }
        self.members.insert(socket, Member { outbox, seat });
    }

    pub fn remove(&mut self, socket: SocketId) {
        if let Some(Member { seat: Some(seat), .. }) = self.members.remove(&socket) {
            self.sockets_by_seat[seat] -= 1;
        }
    }

    pub fn is_online(&self, seat: Seat) -> bool {
        self.sockets_by_seat[seat] > 0
    }

    pub fn seat_of(&self, socket: SocketId) -> Option<Seat> {
        self.members.get(&socket)?.seat
    }

    pub fn is_empty(&self) -> bool {
        self.members.is_empty()
    }

    pub fn watchers(&self) -> usize {
        self.members.len() - self.sockets_by_seat.iter().sum::<usize>()
    }

    /// Drops the seat's sockets with `farewell`, and tells those of later seats their new ones.
    pub fn free(&mut self, freed: Seat, farewell: &Frame) {
        let affected = self.members.iter().filter_map(|(&socket, member)| Some((socket, member.seat?)));
        for (socket, seat) in affected.filter(|&(_, seat)| seat >= freed).collect::<Vec<_>>() {
            if seat == freed {
                self.tell(socket, farewell.clone());
                self.remove(socket);
            } else if let Some(member) = self.members.get_mut(&socket) {
                member.seat = Some(seat - 1);
                self.sockets_by_seat[seat] -= 1;
                self.sockets_by_seat[seat - 1] += 1;
                self.tell(socket, encode(&ServerMessage::Seated { seat: seat - 1 }));
            }
        }
    }

    pub fn tell(&mut self, socket: SocketId, frame: Frame) {
        if self.members.get(&socket).is_some_and(|member| !self.deliver(member, frame)) {
            self.remove(socket);
        }
    }

    pub fn tell_all(&mut self, message: &ServerMessage) {
        self.pass_on(&encode(message));
    }

    /// A frame crosses to another node once, however many sockets are there.
    pub fn pass_on(&mut self, frame: &Frame) {
        let (mut lost, mut nodes_told) = (Vec::new(), Vec::new());
        for (&socket, member) in &self.members {
            match &member.outbox {
                Outbox::Here(_) => lost.extend((!self.deliver(member, frame.clone())).then_some(socket)),
                Outbox::Elsewhere(remote) if !nodes_told.contains(&remote.channel()) => {
                    nodes_told.push(remote.channel());
                    remote.tell_its_node(frame);
                }
                Outbox::Elsewhere(_) => {}
            }
        }
        lost.into_iter().for_each(|socket| self.remove(socket));
    }

    fn deliver(&self, member: &Member, frame: Frame) -> bool {
        let outcome = match &member.outbox {
            Outbox::Here(outbox) => outbox.try_send(frame),
            Outbox::Elsewhere(remote) => return remote.tell(&frame),
        };
        if let Err(TrySendError::Full(_)) = outcome {
            self.slow_readers.inc();
        }
        outcome.is_ok()
    }
}
