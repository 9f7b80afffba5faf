//! Keeps a [`Session`] supplied with a working socket.

use std::{
    cell::RefCell,
    rc::{Rc, Weak},
    time::Duration,
};

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use gloo_utils::{document, window};
use shared::{
    protocol::{ClientMessage, Command, Refusal, RoomId, ServerError, ServerMessage},
    room::RoomErrorCode,
    session::{ANSWER_WITHIN, PING_AFTER, SeatCredentials, Session, SessionEvent},
};
use yew::Callback;

use super::{
    CommandResult, Connection, RoomState, RoomStateData,
    socket::{Signal, Socket},
};
use crate::browser::{self, back_off, storage};

/// A command that is unanswered for this long casts doubt on the socket.
const DOUBT_AFTER: Duration = Duration::from_secs(2);
/// A socket that slept with the device is likely dead, so it gets little time to prove otherwise.
const ANSWER_ON_WAKING: Duration = Duration::from_secs(2);

pub struct RoomClient {
    this: Weak<RefCell<Self>>,
    room: RoomId,
    session: Session,
    publish: Callback<Connection>,
    socket: Option<Socket>,
    /// Whatever comes next if nothing is heard: a ping, giving up on the socket, or another try.
    timer: Option<Timeout>,
    failures: u32,
    online: bool,
    refusal: Option<Refusal>,
    clock_read_at: f64,
    last_result: Option<CommandResult>,
    chat_refusal: Option<Rc<Refusal>>,
    listeners: Vec<EventListener>,
}

impl RoomClient {
    /// Runs until it is dropped.
    pub fn open(
        room: RoomId,
        credentials: Option<SeatCredentials>,
        publish: Callback<Connection>,
    ) -> Rc<RefCell<Self>> {
        let unanswered = if credentials.is_some() { storage::unanswered(room) } else { Vec::new() };
        let link = Rc::new_cyclic(|this| {
            RefCell::new(Self {
                this: this.clone(),
                room,
                session: Session::new(credentials, unanswered),
                publish,
                socket: None,
                timer: None,
                failures: 0,
                online: false,
                refusal: None,
                clock_read_at: 0.0,
                last_result: None,
                chat_refusal: None,
                listeners: Vec::new(),
            })
        });
        link.borrow_mut().start();
        link
    }

    fn start(&mut self) {
        let listen = |target: &web_sys::EventTarget, name, action: fn(&mut Self)| {
            let act = self.callback(move |link, ()| action(link));
            EventListener::new(target, name, move |_| act.emit(()))
        };
        self.listeners = vec![
            listen(&window(), "offline", Self::lose),
            listen(&window(), "online", Self::wake),
            listen(&window(), "pageshow", Self::wake),
            listen(&document(), "visibilitychange", Self::wake),
        ];
        self.connect();
    }

    fn callback<T: 'static>(&self, action: impl Fn(&mut Self, T) + 'static) -> Callback<T> {
        let this = self.this.clone();
        Callback::from(move |input| {
            if let Some(link) = this.upgrade() {
                action(&mut link.borrow_mut(), input);
            }
        })
    }

    fn after(&mut self, delay: Duration, action: fn(&mut Self)) {
        let act = self.callback(move |link, ()| action(link));
        self.timer = Some(Timeout::new(delay.as_millis() as u32, move || act.emit(())));
    }

    fn connect(&mut self) {
        let url = browser::socket_url(&format!("{}/{}", self.room, self.session.role()));
        self.socket = Socket::open(&url, &self.callback(Self::hear));
        self.after(ANSWER_WITHIN, Self::lose);
    }

    fn lose(&mut self) {
        (self.socket, self.online) = (None, false);
        self.after(back_off(self.failures), Self::connect);
        self.failures += 1;
        self.show();
    }

    fn wake(&mut self) {
        if document().hidden() && self.socket.is_some() {
            return;
        }
        self.failures = 0;
        if self.socket.as_ref().is_some_and(Socket::is_open) { self.ping(ANSWER_ON_WAKING) } else { self.connect() }
    }

    fn ping(&mut self, deadline: Duration) {
        self.send(&ClientMessage::Ping);
        self.after(deadline, Self::lose);
    }

    fn send(&self, message: &ClientMessage) {
        if let Some(socket) = &self.socket {
            socket.send(message);
        }
    }

    fn flush(&mut self) {
        self.session.outgoing().iter().for_each(|message| self.send(message));
    }

    fn submit(&mut self, command: Command) {
        self.session.submit(browser::random_token(), command);
        storage::save_unanswered(self.room, self.session.unanswered());
        self.flush();
        if self.online {
            self.after(DOUBT_AFTER, |link| link.ping(ANSWER_WITHIN));
        }
        self.show();
    }

    fn hear(&mut self, signal: Signal) {
        match signal {
            Signal::Opened => self.session.greeting().iter().for_each(|message| self.send(message)),
            Signal::Frame(message) => self.receive(message),
            Signal::Closed => self.lose(),
        }
    }

    fn receive(&mut self, message: ServerMessage) {
        self.after(PING_AFTER, |link| link.ping(ANSWER_WITHIN));
        match self.session.receive(message) {
            SessionEvent::Synced => {
                (self.online, self.failures, self.refusal, self.clock_read_at) = (true, 0, None, browser::now())
            }
            SessionEvent::Changed(_) | SessionEvent::ClockChanged => self.clock_read_at = browser::now(),
            SessionEvent::Accepted(command) => self.record_result(command, None),
            SessionEvent::Refused(command, refusal) => self.record_result(command, Some(refusal)),
            SessionEvent::Declined(refusal) => self.chat_refusal = Some(Rc::new(refusal)),
            SessionEvent::PresenceChanged | SessionEvent::Chat(_) | SessionEvent::WatchersChanged => {}
            SessionEvent::TurnedAway(refusal)
                if refusal.is_final() && !self.online || refusal.has_code(RoomErrorCode::SeatFreed) =>
            {
                (self.socket, self.timer, self.listeners) = (None, None, Vec::new());
                return self.publish.emit(Connection::Refused(refusal));
            }
            SessionEvent::TurnedAway(refusal) => {
                self.refusal = Some(refusal);
                return self.lose();
            }
            SessionEvent::Gap => return self.lose(),
            _ => return,
        }
        self.show();
    }

    fn record_result(&mut self, command: Command, refusal: Option<Refusal>) {
        storage::save_unanswered(self.room, self.session.unanswered());
        self.flush();
        let serial = self.last_result.as_ref().map_or(0, |answer| answer.serial + 1);
        self.last_result = Some(CommandResult { serial, command, refusal });
    }

    fn show(&self) {
        self.publish.emit(match self.session.room() {
            None => Connection::Opening(self.refusal.clone().or_else(|| Some(ServerError::Unreachable.into()))),
            Some(room) => Connection::Open(RoomState(Rc::new(RoomStateData {
                id: self.room,
                room: room.clone(),
                seat: self.session.seat(),
                online: self.online,
                clock_read_at: self.clock_read_at,
                pending: self.session.pending().cloned().collect(),
                last_result: self.last_result.clone(),
                send: self.callback(Self::submit),
                send_message: self.callback(|link, message| {
                    link.chat_refusal = None;
                    link.send(&message);
                    link.show();
                }),
                chat_refusal: self.chat_refusal.clone(),
            }))),
        });
    }
}
