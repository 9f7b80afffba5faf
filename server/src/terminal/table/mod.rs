//! A room in a terminal: sends what is typed, and follows what the server says.

mod narration;
mod talk;

use anyhow::{Result, bail};
use shared::{
    games::{Ink, Line, Typed},
    language::Language,
    protocol::{ClientMessage, Command, Fault, Phase, Refusal, RoomId, SeatView, Snapshot},
    room::Denial,
    session::{News, Session, Ticket},
    t,
};
use tokio::{
    sync::mpsc,
    time::{Duration, Instant, sleep_until},
};

use super::{
    address::Address,
    console::Console,
    link::{self, Signal},
};

const PAUSE_WHEN_TOO_FAST: Duration = Duration::from_millis(250);

pub enum Parting {
    GameOver,
    Left,
    RoomFull,
}

pub struct Table<'a> {
    console: &'a mut Console,
    language: Language,
    session: Session,
    invitation: Vec<Line>,
    socket: Option<mpsc::Sender<ClientMessage>>,
    online: bool,
    /// What has been printed: how much of the history, and the seats. `None` before the first snapshot.
    shown: Option<(usize, Vec<SeatView>)>,
    /// A script's next command. Unlike a person, a script cannot see whose turn it is, so its commands wait.
    held: Option<(Command, Until)>,
}

#[derive(Clone, Copy)]
enum Until {
    Start,
    OwnTurn,
    Time(Instant),
}

pub fn fresh_secret() -> String {
    format!("{:032x}", rand::random::<u128>())
}

impl<'a> Table<'a> {
    pub fn new(console: &'a mut Console, language: Language, ticket: Option<Ticket>, invitation: Vec<Line>) -> Self {
        let session = Session::new(ticket, Vec::new());
        Self { console, language, session, invitation, socket: None, online: false, shown: None, held: None }
    }

    pub async fn run(mut self, address: &Address, room: RoomId) -> Result<Parting> {
        let mut signals = link::connect(address.socket(room, self.session.role()));
        loop {
            let is_over = self.session.room().is_some_and(|room| room.phase == Phase::Over);
            if is_over {
                return Ok(Parting::GameOver);
            }
            self.release_held();
            self.flush();
            self.update_prompt();
            let script_is_ready = self.shown.is_some() && self.session.seat().is_some() && self.is_idle();
            let wake = if let Some((_, Until::Time(time))) = self.held { Some(time) } else { None };
            tokio::select! {
                biased;
                Some(signal) = signals.recv() => if let Some(parting) = self.hear(signal)? {
                    return Ok(parting);
                },
                line = self.console.read_line(), if script_is_ready || self.console.is_interactive() => match line {
                    Some(line) if !self.means_goodbye(&line) => self.obey(&line),
                    _ => return Ok(self.leave()),
                },
                () = sleep_until(wake.unwrap_or_else(Instant::now)), if wake.is_some() => {}
            }
        }
    }

    fn is_idle(&self) -> bool {
        self.held.is_none() && self.session.unanswered().is_empty()
    }

    fn is_own_turn(&self) -> bool {
        self.session.room().zip(self.session.seat()).is_some_and(|(room, seat)| room.may_move(seat))
    }

    /// What people type to get out, unless the game has a use for it.
    fn means_goodbye(&self, line: &str) -> bool {
        let is_unknown = |room: &Snapshot| room.setup.game.kind().read(line, self.language).is_err();
        ["quit", "exit"].contains(&line.trim()) && self.session.room().is_none_or(is_unknown)
    }

    fn leave(&mut self) -> Parting {
        if self.session.seat().is_some() {
            self.console.say(Ink::Faint, t!(self.language, "terminal-seat-kept"));
        }
        Parting::Left
    }

    fn obey(&mut self, line: &str) {
        let Some(room) = self.session.room() else { return };
        if let Some(message) = talk::read(line, room) {
            return self.socket = self.socket.take().filter(|socket| socket.try_send(message).is_ok());
        }
        match room.setup.game.kind().read(line, self.language) {
            Ok(Typed::Help(mut help)) => {
                help.extend((help.len() > 1 && room.chat.is_some()).then(|| talk::help(self.language)));
                self.console.explain(&help);
            }
            Ok(Typed::Command(_)) if self.session.seat().is_none() => self.warn(&Fault::ReadOnly.into()),
            Ok(Typed::Command(command)) if self.console.is_interactive() => self.send(command),
            Ok(Typed::Command(command)) => self.held = Some((command, Until::Start)),
            Ok(_) if self.console.is_interactive() => self.show_position(),
            Ok(_) => {}
            Err(refusal) => self.warn(&refusal),
        }
    }

    fn release_held(&mut self) {
        let Some((room, seat)) = self.session.room().zip(self.session.seat()) else { return };
        let (started, out, own_turn) = (room.phase != Phase::Waiting, !room.is_playing(seat), self.is_own_turn());
        let is_due = |(_, until): &mut (Command, Until)| match *until {
            Until::Start => started,
            Until::OwnTurn => own_turn || out,
            Until::Time(time) => time <= Instant::now(),
        };
        if let Some((command, _)) = self.held.take_if(is_due) {
            self.send(command);
        }
    }

    fn send(&mut self, command: Command) {
        self.session.submit(fresh_secret(), command);
    }

    /// What cannot go now goes with the next socket's greeting.
    fn flush(&mut self) {
        let messages = self.session.outgoing();
        self.socket =
            self.socket.take().filter(|socket| messages.into_iter().all(|message| socket.try_send(message).is_ok()));
    }

    fn hear(&mut self, signal: Signal) -> Result<Option<Parting>> {
        let message = match signal {
            Signal::Frame(message) => message,
            Signal::Open(socket) => {
                let greeted = self.session.greeting().into_iter().all(|message| socket.try_send(message).is_ok());
                self.socket = greeted.then_some(socket);
                return Ok(None);
            }
            Signal::Lost => {
                self.socket = None;
                if self.shown.is_none() {
                    bail!(t!(self.language, "terminal-no-socket"));
                } else if std::mem::take(&mut self.online) {
                    self.console.say(Ink::Warning, t!(self.language, "connection-lost"));
                }
                return Ok(None);
            }
        };
        match self.session.receive(message) {
            News::Synced => self.catch_up(),
            News::Changed(events) => self.narrate(&events),
            News::PresenceChanged => self.show_presence(),
            News::Chat(line) => {
                let name = self.session.room().map_or("", |room| room.name(line.seat));
                self.console.say(Ink::Accent, format!("<{name}> {}", line.text));
            }
            News::Declined(refusal) => self.warn(&refusal),
            News::Refused(command, refusal) => self.retry_or_warn(command, &refusal),
            News::TurnedAway(refusal) if refusal.is(Denial::RoomFull) => return Ok(Some(Parting::RoomFull)),
            News::TurnedAway(refusal) if self.shown.is_none() || refusal.is_final() => {
                bail!(refusal.text(self.language))
            }
            News::TurnedAway(_) | News::Gap => self.socket = None,
            _ => {}
        }
        Ok(None)
    }

    fn retry_or_warn(&mut self, command: Command, refusal: &Refusal) {
        let until = if self.console.is_interactive() {
            None
        } else if refusal.is(Denial::NotYourTurn) {
            self.console.say(Ink::Faint, t!(self.language, "terminal-holding"));
            Some(Until::OwnTurn)
        } else if refusal.is(Fault::RateLimited) {
            Some(Until::Time(Instant::now() + PAUSE_WHEN_TOO_FAST))
        } else {
            refusal.is(Denial::Stale).then_some(Until::Start)
        };
        match until {
            Some(until) => self.held = Some((command, until)),
            None => self.warn(refusal),
        }
    }

    fn warn(&mut self, refusal: &Refusal) {
        self.console.say(Ink::Warning, refusal.text(self.language));
    }

    fn update_prompt(&mut self) {
        let prompt = if self.is_own_turn() { "> " } else { "· " };
        self.console.set_prompt(prompt);
    }
}
