//! The page's side of a room: a socket that comes back by itself, and the picture that it keeps.

mod link;
mod seek;
mod socket;

use std::{ops::Deref, rc::Rc};

use link::Link;
pub use seek::{Seeking, use_seek};
use shared::{
    Seat,
    protocol::{ClientMessage, Command, Refusal, RoomId, Snapshot},
    session::SeatCredentials,
};
use yew::prelude::*;

/// A room at one moment, as this tab sees it. Compared by identity, so a long game costs no more to pass around.
#[derive(Clone)]
pub struct Scene(Rc<Moment>);

pub struct Moment {
    pub id: RoomId,
    pub room: Snapshot,
    /// `None` for a spectator.
    pub seat: Option<Seat>,
    pub online: bool,
    /// When `room.clock` was read, by [`crate::browser::now`].
    pub clock_read_at: f64,
    /// Sent or waiting for a socket, oldest first.
    pub pending: Vec<Command>,
    pub last_answer: Option<Answer>,
    pub send: Callback<Command>,
    /// For chat and votes, which are not sent again if the socket is lost.
    pub say: Callback<ClientMessage>,
    /// Why the last line of chat was refused.
    pub declined: Option<Rc<Refusal>>,
}

#[derive(Clone, PartialEq)]
pub struct Answer {
    /// Tells two equal answers apart.
    pub serial: u32,
    pub command: Command,
    pub refusal: Option<Refusal>,
}

#[derive(Clone, PartialEq)]
pub enum Connection {
    /// Before the first snapshot; with the reason, once a try has failed.
    Opening(Option<Refusal>),
    Open(Scene),
    Refused(Refusal),
}

impl Scene {
    /// A past moment, as a spectator saw it.
    pub fn still(id: RoomId, room: Snapshot) -> Self {
        let (send, say) = (Callback::noop(), Callback::noop());
        Self(Rc::new(Moment {
            id,
            room,
            seat: None,
            online: true,
            clock_read_at: 0.0,
            pending: Vec::new(),
            last_answer: None,
            send,
            say,
            declined: None,
        }))
    }
}

impl Deref for Scene {
    type Target = Moment;

    fn deref(&self) -> &Moment {
        &self.0
    }
}

impl PartialEq for Scene {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl Moment {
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

    pub fn sender<Event>(&self, command: impl Into<Command>) -> Callback<Event> {
        let command = command.into();
        self.send.reform(move |_| command.clone())
    }
}

/// Plays with `ticket`, or watches without one.
#[hook]
pub fn use_connection(room: RoomId, ticket: Option<SeatCredentials>) -> Connection {
    let connection = use_state(|| Connection::Opening(None));
    let setter = connection.setter();
    use_effect_with((room, ticket), move |(room, ticket)| {
        let link = Link::open(*room, ticket.clone(), Callback::from(move |now| setter.set(now)));
        move || drop(link)
    });
    (*connection).clone()
}
