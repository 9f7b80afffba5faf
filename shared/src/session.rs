//! A client's side of a room, with no I/O: the page and the terminal feed it frames and send what it returns.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::{
    Rev, Seat,
    protocol::{ClientMessage, Command, Event, Refusal, Request, ServerMessage, Snapshot},
};

/// What opens a seat. No `Debug`: the key must not reach a log.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ticket {
    pub name: String,
    pub key: String,
}

/// Outlives its sockets.
#[derive(Clone, PartialEq, Eq)]
pub struct Session {
    /// `None` for a spectator.
    ticket: Option<Ticket>,
    seat: Option<Seat>,
    room: Option<Snapshot>,
    /// Oldest first. They go again on every new socket; their ids keep them from applying twice.
    unanswered: Vec<Request>,
}

/// What a frame meant.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum News {
    Nothing,
    /// A snapshot arrived, so the socket is good.
    Synced,
    Changed(Vec<Event>),
    PresenceChanged,
    ClockChanged,
    Accepted(Command),
    Refused(Command, Refusal),
    /// The server refused something other than a command, such as the `join`.
    TurnedAway(Refusal),
    /// An update was missed. A new socket brings a new snapshot.
    Gap,
}

impl Session {
    pub fn new(ticket: Option<Ticket>, unanswered: Vec<Request>) -> Self {
        Self { ticket, seat: None, room: None, unanswered }
    }

    pub fn seat(&self) -> Option<Seat> {
        self.seat
    }

    pub fn room(&self) -> Option<&Snapshot> {
        self.room.as_ref()
    }

    pub fn unanswered(&self) -> &[Request] {
        &self.unanswered
    }

    /// The last part of the socket's path.
    pub fn role(&self) -> &'static str {
        if self.ticket.is_some() { "play" } else { "watch" }
    }

    /// What to send when a socket opens.
    pub fn greeting(&self) -> Vec<ClientMessage> {
        let join = self.ticket.iter().cloned().map(|Ticket { name, key }| ClientMessage::Join { name, key });
        join.chain(self.unanswered.iter().cloned().map(ClientMessage::Command)).collect()
    }

    /// Notes a command, and returns the frame to send if a socket is open. `id` must be new.
    pub fn submit(&mut self, id: String, command: Command) -> ClientMessage {
        let request = Request { id, rev: self.rev_for(&command), command };
        self.unanswered.push(request.clone());
        ClientMessage::Command(request)
    }

    /// A move holds only for the position that the player saw, counting their own moves still on the way.
    fn rev_for(&self, command: &Command) -> Option<Rev> {
        let room = self.room.as_ref().filter(|_| *command != Command::RESIGN && *command != Command::CLOSE)?;
        let after_own = self.unanswered.last().and_then(|request| request.rev).map_or(0, |rev| rev + 1);
        Some(room.rev.max(after_own))
    }

    pub fn receive(&mut self, message: ServerMessage) -> News {
        match (message, &mut self.room) {
            (ServerMessage::Seated { seat }, _) => {
                self.seat = Some(seat);
                News::Nothing
            }
            (ServerMessage::Snapshot(snapshot), room) => {
                *room = Some(*snapshot);
                News::Synced
            }
            (ServerMessage::Update(update), Some(room)) if update.rev == room.rev + 1 => {
                room.advance(&update);
                News::Changed(update.events)
            }
            (ServerMessage::Update(_), _) => News::Gap,
            (ServerMessage::Presence { seats }, Some(room)) => {
                room.seats = seats;
                News::PresenceChanged
            }
            (ServerMessage::Clock { clock }, Some(room)) => {
                room.clock = Some(clock);
                News::ClockChanged
            }
            (ServerMessage::Accepted { id, .. }, _) => self.answered(&id).map_or(News::Nothing, News::Accepted),
            (ServerMessage::Refused { id: Some(id), refusal }, _) => {
                self.answered(&id).map_or(News::Nothing, |command| News::Refused(command, refusal))
            }
            (ServerMessage::Refused { id: None, refusal }, _) => News::TurnedAway(refusal),
            _ => News::Nothing,
        }
    }

    fn answered(&mut self, id: &str) -> Option<Command> {
        let index = self.unanswered.iter().position(|request| request.id == id)?;
        Some(self.unanswered.remove(index).command)
    }
}

/// How long a client waits before connecting again after `failures` tries in a row. `jitter`, from 0 to 1, keeps all
/// of a restarted server's clients from coming back in the same instant.
pub fn back_off(failures: u32, jitter: f64) -> Duration {
    const FIRST: Duration = Duration::from_millis(400);
    const LONGEST: Duration = Duration::from_secs(15);
    (FIRST * 2_u32.pow(failures.min(8))).min(LONGEST).mul_f64(0.5 + jitter / 2.0)
}

/// A client pings after this much silence.
pub const PING_AFTER: Duration = Duration::from_secs(15);

/// A client gives up on a socket that takes longer than this to open or to answer a ping.
pub const ANSWER_WITHIN: Duration = Duration::from_secs(8);
