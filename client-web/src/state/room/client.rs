//! Joins a [`Session`] to a socket, and publishes the room's state after each change.

use std::{
    cell::RefCell,
    rc::{Rc, Weak},
};

use gloo_timers::callback::Timeout;
use shared::{
    client::session::{self, SeatCredentials, Session, SessionEvent},
    engine::RoomCommand,
    ids::RoomId,
    protocol::{ClientMessage, ServerMessage},
    refusal::{Refusal, RoomErrorCode, ServerError, ServerErrorCode},
    registry::Command,
};
use yew::Callback;

use super::{
    chat_outbox::ChatOutbox,
    seat_persistence::SeatPersistence,
    view::{CommandResult, Connection, RefusedChat, RoomState, RoomStateData},
};
use crate::{
    api::socket::{Pass, ReconnectingSocket, SocketEvent, SocketRoute},
    browser,
    state::seats,
};

/// The time in which the server allows one more line.
const CHAT_RETRY_MS: u32 = 2000;
const WRONG_GUESSES_SHOWN: usize = 3;

pub struct RoomClient {
    this: Weak<RefCell<Self>>,
    room: RoomId,
    session: Session,
    /// `None` for a spectator.
    seat_persistence: Option<SeatPersistence>,
    on_change: Callback<Connection>,
    /// `None` once the server has refused this client for good.
    socket: Option<ReconnectingSocket>,
    online: bool,
    /// What has gone wrong since the last snapshot, if more is known than that the socket was lost.
    error: Option<Refusal>,
    clock_read_at: f64,
    last_result: Option<CommandResult>,
    chat: ChatOutbox,
    chat_retry: Option<Timeout>,
    refused_chat: Option<Rc<RefusedChat>>,
    wrong_guesses: Vec<String>,
}

impl RoomClient {
    /// Runs until it is dropped.
    pub fn open(
        room: RoomId,
        credentials: Option<SeatCredentials>,
        pass: Pass,
        on_change: Callback<Connection>,
    ) -> Rc<RefCell<Self>> {
        let unanswered = if credentials.is_some() { seats::unanswered(room) } else { Vec::new() };
        let seat_persistence =
            credentials.as_ref().map(|credentials| SeatPersistence::new(room, credentials.key.clone()));
        let route = if credentials.is_some() { SocketRoute::Play(room, pass) } else { SocketRoute::Watch(room, pass) };
        let client = Rc::new_cyclic(|this| {
            RefCell::new(Self {
                this: this.clone(),
                room,
                session: Session::new(credentials, unanswered),
                seat_persistence,
                on_change,
                socket: None,
                online: false,
                error: None,
                clock_read_at: 0.0,
                last_result: None,
                chat: ChatOutbox::default(),
                chat_retry: None,
                refused_chat: None,
                wrong_guesses: Vec::new(),
            })
        });
        client.borrow_mut().connect(&route);
        client
    }

    fn connect(&mut self, route: &SocketRoute) {
        self.socket = Some(ReconnectingSocket::open(route, self.callback(Self::handle_socket_event)));
    }

    fn callback<T: 'static>(&self, action: impl Fn(&mut Self, T) + 'static) -> Callback<T> {
        let this = self.this.clone();
        Callback::from(move |input| {
            if let Some(client) = this.upgrade() {
                action(&mut client.borrow_mut(), input);
            }
        })
    }

    fn reconnect(&mut self) {
        self.online = false;
        if let Some(socket) = &self.socket {
            socket.reconnect();
        }
    }

    fn send(&self, messages: &[ClientMessage]) {
        let Some(socket) = &self.socket else { return };
        for message in messages {
            socket.send(message);
        }
    }

    /// Saves the unanswered commands, so that they survive a reload, and sends those that are due.
    fn flush(&mut self) {
        seats::save_unanswered(self.room, self.session.unanswered());
        let due = self.session.outgoing();
        self.send(&due);
    }

    fn submit(&mut self, command: Command) {
        self.session.submit(browser::random_token(), command);
        self.flush();
        self.publish();
    }

    fn send_message(&mut self, message: ClientMessage) {
        self.send(&[message]);
    }

    fn submit_chat(&mut self, text: String) {
        self.refused_chat = None;
        self.chat.push(text);
        self.flush_chat();
        self.publish();
    }

    fn flush_chat(&mut self) {
        if self.online
            && let Some(text) = self.chat.next_to_send()
        {
            self.send(&[session::chat(text)]);
        }
    }

    fn handle_chat_refusal(&mut self, refusal: Refusal) {
        if !refusal.is_final() {
            let retry = self.callback(|client, ()| {
                client.chat.retry();
                client.flush_chat();
            });
            self.chat_retry = Some(Timeout::new(CHAT_RETRY_MS, move || retry.emit(())));
        } else if let Some(text) = self.chat.finish() {
            self.refused_chat = Some(Rc::new(RefusedChat { text, refusal }));
        }
    }

    fn resume_chat(&mut self) {
        let lines = self.session.room().and_then(|room| room.chat.clone()).unwrap_or_default();
        let last_own = lines.iter().rfind(|line| Some(line.seat) == self.session.seat());
        self.chat.resume(last_own.map(|line| line.text.as_str()));
        self.chat_retry = None;
    }

    fn handle_socket_event(&mut self, event: SocketEvent) {
        match event {
            SocketEvent::Opened => {
                let greeting = self.session.greeting();
                self.send(&greeting);
            }
            SocketEvent::Message(message) => self.receive(message),
            SocketEvent::Unreadable => {
                self.error = Some(ServerError::Unreadable.into());
                self.publish();
            }
            SocketEvent::Blocked => {
                self.online = false;
                self.error = Some(ServerError::UpgradeDropped.into());
                self.publish();
            }
            SocketEvent::Lost => {
                self.online = false;
                self.publish();
            }
        }
    }

    fn receive(&mut self, message: ServerMessage) {
        if let ServerMessage::WrongGuess { word, .. } = message {
            self.wrong_guesses.push(word);
            self.publish();
            return;
        }
        match self.session.receive(message) {
            SessionEvent::Synced => {
                self.online = true;
                self.error = None;
                self.clock_read_at = browser::now();
                self.resume_chat();
            }
            SessionEvent::Changed(_) => {
                self.clock_read_at = browser::now();
                self.wrong_guesses.clear();
            }
            SessionEvent::ClockChanged => self.clock_read_at = browser::now(),
            SessionEvent::Accepted(Command::Room(RoomCommand::Leave)) => {
                self.flush();
                self.socket = None;
                self.on_change.emit(Connection::Left);
                return;
            }
            SessionEvent::Accepted(command) => self.record_result(command, None),
            SessionEvent::Refused(command, refusal) => self.record_result(command, Some(refusal)),
            SessionEvent::Declined(refusal) => self.handle_chat_refusal(refusal),
            SessionEvent::Chat(line) if Some(line.seat) == self.session.seat() => {
                self.chat.finish();
            }
            SessionEvent::Resubmitted => self.flush(),
            SessionEvent::PresenceChanged
            | SessionEvent::Chat(_)
            | SessionEvent::WatchersChanged
            | SessionEvent::OtherKeysChanged => {}
            SessionEvent::TurnedAway(refusal) if refusal.has_code(RoomErrorCode::SeatFreed) && self.is_leaving() => {
                self.socket = None;
                self.on_change.emit(Connection::Left);
                return;
            }
            SessionEvent::TurnedAway(refusal) => {
                let has_lost_seat = refusal.has_code(RoomErrorCode::SeatFreed)
                    || refusal.has_code(ServerErrorCode::KeyRevoked)
                    || refusal.has_code(ServerErrorCode::SignedOut)
                    || refusal.has_code(ServerErrorCode::Banned);
                if (refusal.is_final() && !self.online) || has_lost_seat {
                    self.socket = None;
                    self.on_change.emit(Connection::Refused(refusal));
                    return;
                }
                self.error = Some(refusal);
                self.reconnect();
            }
            SessionEvent::Gap => self.reconnect(),
            _ => return,
        }
        self.save_seat();
        self.flush_chat();
        self.publish();
    }

    fn save_seat(&mut self) {
        if let Some(persistence) = &mut self.seat_persistence
            && let Some((seat, snapshot)) = self.session.seat().zip(self.session.room())
        {
            persistence.save(seat, snapshot);
        }
    }

    fn is_leaving(&self) -> bool {
        self.session.unanswered().iter().any(|request| request.command == RoomCommand::Leave.into())
    }

    fn record_result(&mut self, command: Command, refusal: Option<Refusal>) {
        self.flush();
        let serial = self.last_result.as_ref().map_or(0, |result| result.serial + 1);
        self.last_result = Some(CommandResult { serial, command, refusal });
    }

    fn publish(&self) {
        let Some(room) = self.session.room() else {
            let error = self.error.clone().unwrap_or_else(|| ServerError::Unreachable.into());
            self.on_change.emit(Connection::Opening(Some(error)));
            return;
        };
        self.on_change.emit(Connection::Open(RoomState(Rc::new(RoomStateData {
            id: self.room,
            room: room.clone(),
            seat: self.session.seat(),
            other_keys: self.session.other_keys(),
            online: self.online,
            unreadable: self.error.clone().filter(|error| error.has_code(ServerErrorCode::Unreadable)),
            clock_read_at: self.clock_read_at,
            pending: self.session.pending().cloned().collect(),
            last_result: self.last_result.clone(),
            send: self.callback(Self::submit),
            send_message: self.callback(Self::send_message),
            send_chat: self.callback(Self::submit_chat),
            pending_chat: self.chat.lines(),
            refused_chat: self.refused_chat.clone(),
            wrong_guesses: self.wrong_guesses.iter().rev().take(WRONG_GUESSES_SHOWN).rev().cloned().collect(),
        }))));
    }
}
