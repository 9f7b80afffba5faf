//! A room's sockets. Nothing here waits: one that cannot take a frame is dropped.

use std::collections::HashMap;

use axum::extract::ws::Utf8Bytes;
use prometheus_client::metrics::counter::Counter;
use shared::{Seat, protocol::ServerMessage};
use tokio::time::Instant;

use super::{
    audience::Audience,
    message::{NewSubscriber, SocketId, SubscriberKind},
    outbox::Outbox,
    remote::NodeId,
};
use crate::support::{
    error::{Refusable, refuse},
    limits::Address,
    metrics::Metrics,
};

/// A message encoded once; its clones share the bytes.
pub type Frame = Utf8Bytes;

pub fn encode(message: &ServerMessage) -> Frame {
    serde_json::to_string(message).expect("messages have only string keys").into()
}

pub fn refusal_frame(id: Option<String>, error: &dyn Refusable, metrics: &Metrics) -> Frame {
    let refusal = refuse(error);
    metrics.count_refusal(&refusal);
    encode(&ServerMessage::Refused { id, refusal })
}

/// What a player's socket may act as.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct SeatAccess {
    pub seat: Seat,
    /// Whether it joined with the key that took the seat, and not with one won by petition.
    pub has_first_key: bool,
}

pub struct Subscribers {
    /// Players, hosts, and the spectators of other nodes.
    members: HashMap<SocketId, Subscriber>,
    audience: Audience,
    /// How many of the members hold each seat.
    sockets_by_seat: Vec<usize>,
    slow_readers: Counter,
}

struct Subscriber {
    outbox: Outbox,
    address: Address,
    kind: SubscriberKind,
    /// `None` for a spectator.
    access: Option<SeatAccess>,
}

impl Subscribers {
    pub fn new(seat_count: usize, slow_readers: Counter) -> Self {
        Self {
            members: HashMap::new(),
            audience: Audience::default(),
            sockets_by_seat: vec![0; seat_count],
            slow_readers,
        }
    }

    /// A relay's players have no `access`, since only the room's owner knows their seats.
    pub fn add(&mut self, subscriber: NewSubscriber, access: Option<SeatAccess>) {
        let NewSubscriber { socket, address, outbox, kind } = subscriber;
        if kind == SubscriberKind::Spectator
            && let Outbox::Local(outbox) = outbox
        {
            self.audience.add(socket, outbox);
            return;
        }
        if let Some(access) = access {
            self.sockets_by_seat[access.seat] += 1;
        }
        self.members.insert(socket, Subscriber { outbox, address, kind, access });
    }

    pub fn remove(&mut self, socket: SocketId) {
        match self.members.remove(&socket) {
            Some(Subscriber { access: Some(access), .. }) => self.sockets_by_seat[access.seat] -= 1,
            Some(_) => {}
            None => self.audience.remove(socket),
        }
    }

    pub fn is_online(&self, seat: Seat) -> bool {
        self.sockets_by_seat[seat] > 0
    }

    /// `None` for a spectator.
    pub fn player(&self, socket: SocketId) -> Option<(SeatAccess, Address)> {
        let member = self.members.get(&socket)?;
        Some((member.access?, member.address))
    }

    pub fn sockets_with(&self, is_wanted: impl Fn(SeatAccess) -> bool) -> Vec<SocketId> {
        let wanted = self.members.iter().filter(|(_, member)| member.access.is_some_and(&is_wanted));
        wanted.map(|(&socket, _)| socket).collect()
    }

    /// The other nodes that this seat is connected through.
    pub fn remote_nodes_of(&self, seat: Seat) -> Vec<NodeId> {
        let node_of = |member: &Subscriber| match &member.outbox {
            Outbox::Remote(remote) if member.access?.seat == seat => Some(remote.channel().0),
            _ => None,
        };
        self.members.values().filter_map(node_of).collect()
    }

    pub fn is_empty(&self) -> bool {
        self.members.is_empty() && self.audience.len() == 0
    }

    pub fn watchers(&self) -> usize {
        self.audience.len() + self.members.len() - self.sockets_by_seat.iter().sum::<usize>()
    }

    /// Sends those sockets a last frame, and drops them.
    pub fn expel(&mut self, is_expelled: impl Fn(SeatAccess) -> bool, reason: &Frame) {
        for socket in self.sockets_with(is_expelled) {
            self.send(socket, reason.clone());
            self.remove(socket);
        }
    }

    /// Moves the seats after a freed one up, and tells their sockets. The freed seat must have none left.
    pub fn shift_seats_after(&mut self, freed: Seat) {
        for socket in self.sockets_with(|access| access.seat > freed) {
            let Some(Subscriber { access: Some(access), .. }) = self.members.get_mut(&socket) else { continue };
            self.sockets_by_seat[access.seat] -= 1;
            access.seat -= 1;
            self.sockets_by_seat[access.seat] += 1;
            let frame = encode(&ServerMessage::Seated { seat: access.seat });
            self.send(socket, frame);
        }
    }

    pub fn send(&mut self, socket: SocketId, frame: Frame) {
        match self.members.get(&socket).map(|member| &member.outbox) {
            Some(Outbox::Local(outbox)) => {
                let is_delivered = outbox.deliver(frame, &self.slow_readers);
                if !is_delivered {
                    self.remove(socket);
                }
            }
            // Whether the socket is still there is for its own node to say.
            Some(Outbox::Remote(remote)) => remote.send(&frame),
            None => self.audience.send(socket, frame, &self.slow_readers),
        }
    }

    pub fn broadcast(&mut self, message: &ServerMessage) {
        self.broadcast_frame(&encode(message));
    }

    /// Players come first. A frame crosses to another node once, however many sockets are there.
    pub fn broadcast_frame(&mut self, frame: &Frame) {
        let mut lost = Vec::new();
        let mut channels_sent_to = Vec::new();
        for (&socket, member) in &self.members {
            match &member.outbox {
                Outbox::Local(outbox) => {
                    if !outbox.deliver(frame.clone(), &self.slow_readers) {
                        lost.push(socket);
                    }
                }
                Outbox::Remote(remote) => {
                    if !channels_sent_to.contains(&remote.channel()) {
                        channels_sent_to.push(remote.channel());
                        remote.broadcast(frame);
                    }
                }
            }
        }
        for socket in lost {
            self.remove(socket);
        }
        self.audience.broadcast(frame, &self.slow_readers);
    }

    /// Sends one frame to the players and hosts, and another to the rest.
    pub fn broadcast_apart(&mut self, for_insiders: &Frame, for_spectators: &Frame) {
        let members: Vec<_> = self.members.iter().map(|(&socket, member)| (socket, member.kind)).collect();
        for (socket, kind) in members {
            let frame = if kind == SubscriberKind::Spectator { for_spectators } else { for_insiders };
            self.send(socket, frame.clone());
        }
        self.audience.broadcast(for_spectators, &self.slow_readers);
    }

    /// When [`Self::serve_audience`] is due, if any spectator is behind.
    pub fn next_audience_tick(&self) -> Option<Instant> {
        self.audience.next_tick()
    }

    pub fn serve_audience(&mut self) {
        self.audience.tick(&self.slow_readers);
    }
}
