//! A client's side of a room, with no I/O: the page and the terminal feed it frames and send what it returns.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::{
    Rev, Seat,
    engine::RoomCommand,
    protocol::{ClientMessage, ServerMessage},
    refusal::{Refusal, RoomErrorCode},
    registry::{Command, Event},
    room::{ChatLine, Request, Snapshot},
};

/// What opens a seat. No `Debug`: the key must not reach a log.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatCredentials {
    pub name: String,
    pub key: String,
}

/// The room as last heard, and the commands that await an answer. It outlives its sockets.
#[derive(Clone, PartialEq, Eq)]
pub struct Session {
    /// `None` for a spectator.
    credentials: Option<SeatCredentials>,
    seat: Option<Seat>,
    other_keys: usize,
    room: Option<Snapshot>,
    /// Oldest first. They go again on every new socket; their ids keep them from applying twice.
    unanswered: Vec<Request>,
    /// The ids of those that have gone out on this socket.
    sent: BTreeSet<String>,
}

/// What a frame meant.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SessionEvent {
    Nothing,
    /// A snapshot arrived, so the socket is good.
    Synced,
    Changed(Vec<Event>),
    PresenceChanged,
    ClockChanged,
    Chat(ChatLine),
    WatchersChanged,
    OtherKeysChanged,
    Accepted(Command),
    Refused(Command, Refusal),
    /// A move was `stale` though the position is the same, so it is due to go again.
    Resubmitted,
    /// The server refused a line of chat.
    Declined(Refusal),
    /// The server refused something other than a command, such as the `join`.
    TurnedAway(Refusal),
    /// An update was missed. A new socket brings a new snapshot.
    Gap,
}

impl Session {
    pub fn new(credentials: Option<SeatCredentials>, unanswered: Vec<Request>) -> Self {
        Self { credentials, seat: None, other_keys: 0, room: None, unanswered, sent: BTreeSet::new() }
    }

    pub fn seat(&self) -> Option<Seat> {
        self.seat
    }

    /// How many keys that were won by petition open this seat too. Only the seat's first key is told.
    pub fn other_keys(&self) -> usize {
        self.other_keys
    }

    pub fn room(&self) -> Option<&Snapshot> {
        self.room.as_ref()
    }

    pub fn unanswered(&self) -> &[Request] {
        &self.unanswered
    }

    /// The commands whose outcome is not yet visible. A move made at an earlier `rev` is left out: its update has
    /// arrived, and its answer is a frame behind.
    pub fn pending(&self) -> impl Iterator<Item = &Command> {
        let rev = self.room.as_ref().map_or(0, |room| room.rev);
        let is_open = move |request: &&Request| request.rev.is_none_or(|chosen_at| chosen_at >= rev);
        self.unanswered.iter().filter(is_open).map(|request| &request.command)
    }

    /// The last part of the socket's path.
    pub fn role(&self) -> &'static str {
        if self.credentials.is_some() { "play" } else { "watch" }
    }

    /// What to send when a socket opens.
    pub fn greeting(&mut self) -> Vec<ClientMessage> {
        self.sent.clear();
        self.other_keys = 0;
        if let Some(room) = &mut self.room {
            room.watchers = 0;
        }
        let join = self.credentials.clone().map(|SeatCredentials { name, key }| ClientMessage::Join { name, key });
        join.into_iter().chain(self.outgoing()).collect()
    }

    /// What to send now; ask after each [`Self::submit`] and [`Self::receive`]. Moves that carry a `rev` go one at a
    /// time, since each was chosen for the position that the one before leads to.
    pub fn outgoing(&mut self) -> Vec<ClientMessage> {
        let first_move = self.unanswered.iter().position(|request| request.rev.is_some());
        let mut messages = Vec::new();
        for (index, request) in self.unanswered.iter().enumerate() {
            let is_due = request.rev.is_none() || Some(index) == first_move;
            if is_due && self.sent.insert(request.id.clone()) {
                messages.push(ClientMessage::Command(request.clone()));
            }
        }
        messages
    }

    /// `id` must be new.
    pub fn submit(&mut self, id: String, command: Command) {
        let rev = match (&self.room, &command) {
            (Some(room), Command::Game(_)) if room.setup.game.kind().is_positional() => Some(room.rev),
            // Seats move up when one is freed, so a number means the seat that was meant only at this `rev`.
            (Some(room), Command::Room(RoomCommand::FreeSeat { .. })) => Some(room.rev),
            _ => None,
        };
        self.unanswered.push(Request { id, rev, command });
    }

    pub fn receive(&mut self, message: ServerMessage) -> SessionEvent {
        match (message, &mut self.room) {
            // It comes with every socket, and again when a freed seat makes this one move up.
            (ServerMessage::Seated { seat }, _) => match self.seat.replace(seat) {
                Some(before) if before != seat => SessionEvent::PresenceChanged,
                _ => SessionEvent::Nothing,
            },
            (ServerMessage::Snapshot(snapshot), room) => {
                let watchers = room.as_ref().map_or(0, |room| room.watchers);
                room.insert(*snapshot).watchers = watchers;
                SessionEvent::Synced
            }
            (ServerMessage::Update(update), Some(room)) if update.rev == room.rev + 1 => {
                room.advance(&update);
                SessionEvent::Changed(update.events)
            }
            (ServerMessage::Update(_), _) => SessionEvent::Gap,
            (ServerMessage::Presence { seats }, Some(room)) => {
                room.seats = seats;
                SessionEvent::PresenceChanged
            }
            (ServerMessage::Clock { clock }, Some(room)) => {
                room.clock = Some(clock);
                SessionEvent::ClockChanged
            }
            (ServerMessage::Chat(line), Some(room)) => {
                room.hear(line.clone());
                SessionEvent::Chat(line)
            }
            (ServerMessage::Watchers { count }, Some(room)) => {
                room.watchers = count;
                SessionEvent::WatchersChanged
            }
            (ServerMessage::OtherKeys { count }, _) => {
                self.other_keys = count;
                SessionEvent::OtherKeysChanged
            }
            (ServerMessage::Accepted { id, rev }, _) => {
                self.take_request(&id, Some(rev)).map_or(SessionEvent::Nothing, SessionEvent::Accepted)
            }
            (ServerMessage::Refused { id: Some(id), refusal }, _) => self.handle_refusal(&id, refusal),
            (ServerMessage::Refused { id: None, refusal }, _) => SessionEvent::TurnedAway(refusal),
            _ => SessionEvent::Nothing,
        }
    }

    fn handle_refusal(&mut self, id: &str, refusal: Refusal) -> SessionEvent {
        if refusal.has_code(RoomErrorCode::Stale)
            && let Some(room) = &self.room
            && let Some(request) = self.unanswered.iter_mut().find(|request| request.id == id)
            && request.rev.is_some_and(|rev| has_same_position(room, rev))
        {
            request.rev = Some(room.rev);
            self.sent.remove(id);
            return SessionEvent::Resubmitted;
        }
        match self.take_request(id, None) {
            Some(command) => SessionEvent::Refused(command, refusal),
            None if id == CHAT_ID => SessionEvent::Declined(refusal),
            None => SessionEvent::Nothing,
        }
    }

    /// The moves that waited for this one now follow from its `rev`, or are dropped with it.
    fn take_request(&mut self, id: &str, accepted_at: Option<Rev>) -> Option<Command> {
        let index = self.unanswered.iter().position(|request| request.id == id)?;
        let request = self.unanswered.remove(index);
        self.sent.remove(id);
        if request.rev.is_some() && matches!(request.command, Command::Game(_)) {
            match accepted_at {
                Some(accepted_at) => {
                    for rev in self.unanswered.iter_mut().filter_map(|waiting| waiting.rev.as_mut()) {
                        *rev = accepted_at.max(*rev);
                    }
                }
                None => self.unanswered.retain(|waiting| waiting.rev.is_none()),
            }
        }
        Some(request.command)
    }
}

/// Whether every update since an earlier `rev` has kept the position. Each such update adds one event to the history.
fn has_same_position(room: &Snapshot, rev: Rev) -> bool {
    let harmless = room.history.iter().rev().take_while(|event| event.keeps_position()).count();
    rev < room.rev && room.rev - rev <= harmless as Rev
}

/// Tells a refused line of chat from a refused socket.
const CHAT_ID: &str = "chat";

pub fn chat(text: String) -> ClientMessage {
    ClientMessage::Chat { text, id: Some(CHAT_ID.to_owned()) }
}
