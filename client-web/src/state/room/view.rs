//! What components are given of a room.

use std::{ops::Deref, rc::Rc};

use shared::{Seat, ids::RoomId, protocol::ClientMessage, refusal::Refusal, registry::Command, room::Snapshot};
use yew::prelude::*;

/// A room at one moment, as this tab sees it. Compared by identity, so a long game costs no more to pass around.
#[derive(Clone)]
pub struct RoomState(pub(super) Rc<RoomStateData>);

#[derive(Clone)]
pub struct RoomStateData {
    pub id: RoomId,
    pub room: Snapshot,
    /// `None` for a spectator.
    pub seat: Option<Seat>,
    /// How many keys that were won by petition open this seat too.
    pub other_keys: usize,
    pub online: bool,
    /// Set if a frame could not be read since the last snapshot, so that `room` may be out of date.
    pub unreadable: Option<Refusal>,
    /// When `room.clock` was read, by [`crate::browser::now`].
    pub clock_read_at: f64,
    /// Sent or waiting for a socket, oldest first.
    pub pending: Vec<Command>,
    pub last_result: Option<CommandResult>,
    pub send: Callback<Command>,
    /// For votes, which are not sent again if the socket is lost.
    pub send_message: Callback<ClientMessage>,
    pub send_chat: Callback<String>,
    /// Lines that the server has not passed on yet, oldest first.
    pub pending_chat: Vec<String>,
    pub refused_chat: Option<Rc<RefusedChat>>,
    /// The last few of this turn, oldest first. Only a group's event has them.
    pub wrong_guesses: Vec<String>,
}

pub struct RefusedChat {
    pub text: String,
    pub refusal: Refusal,
}

#[derive(Clone, PartialEq)]
pub struct CommandResult {
    /// Tells two equal answers apart.
    pub serial: u32,
    pub command: Command,
    pub refusal: Option<Refusal>,
}

#[derive(Clone, PartialEq)]
pub enum Connection {
    /// Before the first snapshot; with the reason, once a try has failed.
    Opening(Option<Refusal>),
    Open(RoomState),
    Refused(Refusal),
    /// This player has given up their seat before the start.
    Left,
}

impl RoomState {
    /// A past moment, as a spectator saw it.
    pub fn for_replay(id: RoomId, room: Snapshot) -> Self {
        Self(Rc::new(RoomStateData {
            id,
            room,
            seat: None,
            other_keys: 0,
            online: true,
            unreadable: None,
            clock_read_at: 0.0,
            pending: Vec::new(),
            last_result: None,
            send: Callback::noop(),
            send_message: Callback::noop(),
            send_chat: Callback::noop(),
            pending_chat: Vec::new(),
            refused_chat: None,
            wrong_guesses: Vec::new(),
        }))
    }

    /// The same room, with its commands going to `send`.
    pub fn with_send(&self, send: Callback<Command>) -> Self {
        Self(Rc::new(RoomStateData { send, ..(*self.0).clone() }))
    }
}

impl Deref for RoomState {
    type Target = RoomStateData;

    fn deref(&self) -> &RoomStateData {
        &self.0
    }
}

impl PartialEq for RoomState {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl RoomStateData {
    /// Whether this tab holds a seat that is still in a game under way.
    pub fn is_playing(&self) -> bool {
        self.seat.is_some_and(|seat| self.room.is_playing(seat))
    }

    /// It is this player's turn, and their last move has been answered.
    pub fn is_ready_to_move(&self) -> bool {
        self.is_own_turn() && self.pending.is_empty()
    }

    pub fn is_own_turn(&self) -> bool {
        self.seat.is_some() && self.room.turn() == self.seat
    }

    /// The seats of everybody but this player and the bots.
    pub fn other_people(&self) -> impl Iterator<Item = Seat> {
        (0..self.room.seats.len()).filter(|&seat| Some(seat) != self.seat && self.room.seats[seat].bot.is_none())
    }

    pub fn sender<Event>(&self, command: impl Into<Command>) -> Callback<Event> {
        let command = command.into();
        self.send.reform(move |_| command.clone())
    }
}
