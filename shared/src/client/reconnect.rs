//! When a client connects, pings, gives up on a socket and tries again.
//!
//! There is no I/O here. A driver owns one socket and one timer, reports what happens to them, and carries out each
//! [`Step`] that it gets back. Every `jitter` is a random number from 0 to 1.

use std::time::Duration;

use crate::protocol::ServerMessage;

/// A client pings after this much silence.
pub const PING_AFTER: Duration = Duration::from_secs(15);

/// A client gives up on a socket that takes longer than this to be accepted or to answer a ping.
pub const ANSWER_WITHIN: Duration = Duration::from_secs(8);

/// A client pings sooner when it is waiting for the answer to a command.
const PING_AFTER_COMMAND: Duration = Duration::from_secs(2);

/// A socket that slept with the device is likely dead, so it gets little time to answer.
const ANSWER_AFTER_WAKING: Duration = Duration::from_secs(2);

/// How long a client waits before connecting again after `failures` tries in a row. The jitter keeps all of a
/// restarted server's clients from coming back in the same instant.
pub fn back_off(failures: u32, jitter: f64) -> Duration {
    const FIRST: Duration = Duration::from_millis(400);
    const LONGEST: Duration = Duration::from_secs(15);
    (FIRST * 2_u32.pow(failures.min(8))).min(LONGEST).mul_f64(0.5 + jitter / 2.0)
}

/// What the driver must do now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Step {
    pub action: Action,
    /// Replaces the timer. When it expires, the driver calls [`Reconnector::timer_expired`].
    pub timer: Duration,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Open a socket, in place of any other.
    Connect,
    Ping,
    /// Drop the socket, and report it lost.
    Disconnect,
    Wait,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum State {
    /// Until the server has accepted the socket, by sending a snapshot or confirming a seek.
    Connecting,
    Connected,
    AwaitingPong,
    BackingOff,
}

#[derive(Debug)]
pub struct Reconnector {
    state: State,
    /// Sockets lost since one was last accepted.
    failures: u32,
}

impl Reconnector {
    pub fn start() -> (Self, Step) {
        let mut reconnector = Self { state: State::BackingOff, failures: 0 };
        let step = reconnector.connect();
        (reconnector, step)
    }

    /// `None` leaves the timer running.
    pub fn received(&mut self, message: &ServerMessage) -> Option<Step> {
        let is_acceptance =
            matches!(message, ServerMessage::Snapshot(_) | ServerMessage::Seeking | ServerMessage::Subscribed);
        match self.state {
            State::Connecting if is_acceptance => self.failures = 0,
            State::Connecting | State::BackingOff => return None,
            State::Connected | State::AwaitingPong => {}
        }
        self.state = State::Connected;
        Some(Step { action: Action::Wait, timer: PING_AFTER })
    }

    /// `None` leaves the timer running.
    pub fn command_sent(&self) -> Option<Step> {
        (self.state == State::Connected).then_some(Step { action: Action::Wait, timer: PING_AFTER_COMMAND })
    }

    pub fn timer_expired(&mut self, jitter: f64) -> Step {
        match self.state {
            State::Connecting | State::AwaitingPong => self.lost(jitter),
            State::Connected => self.ping(ANSWER_WITHIN),
            State::BackingOff => self.connect(),
        }
    }

    /// The socket closed or failed to open, or the client wants a new one.
    pub fn lost(&mut self, jitter: f64) -> Step {
        let timer = back_off(self.failures, jitter);
        self.failures = self.failures.saturating_add(1);
        self.state = State::BackingOff;
        Step { action: Action::Disconnect, timer }
    }

    /// The device woke or its network came back, so earlier failures say nothing about the next try.
    pub fn woke(&mut self) -> Step {
        self.failures = 0;
        match self.state {
            State::Connected | State::AwaitingPong => self.ping(ANSWER_AFTER_WAKING),
            State::Connecting | State::BackingOff => self.connect(),
        }
    }

    fn connect(&mut self) -> Step {
        self.state = State::Connecting;
        Step { action: Action::Connect, timer: ANSWER_WITHIN }
    }

    fn ping(&mut self, deadline: Duration) -> Step {
        self.state = State::AwaitingPong;
        Step { action: Action::Ping, timer: deadline }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const CONNECT: Step = Step { action: Action::Connect, timer: ANSWER_WITHIN };
    const LISTEN: Step = Step { action: Action::Wait, timer: PING_AFTER };
    const PING: Step = Step { action: Action::Ping, timer: ANSWER_WITHIN };

    fn disconnect(milliseconds: u64) -> Step {
        Step { action: Action::Disconnect, timer: Duration::from_millis(milliseconds) }
    }

    fn connected() -> Reconnector {
        let (mut reconnector, first) = Reconnector::start();
        assert_eq!(first, CONNECT);
        assert_eq!(reconnector.received(&ServerMessage::Seeking), Some(LISTEN));
        reconnector
    }

    #[test]
    fn a_socket_that_is_not_accepted_in_time_is_dropped() {
        let (mut reconnector, _) = Reconnector::start();
        assert_eq!(reconnector.received(&ServerMessage::Seated { seat: 0 }), None);
        assert_eq!(reconnector.command_sent(), None);
        assert_eq!(reconnector.timer_expired(1.0), disconnect(400));
    }

    #[test]
    fn silence_is_met_with_a_ping_and_then_a_new_socket() {
        let mut reconnector = connected();
        assert_eq!(reconnector.timer_expired(1.0), PING);
        assert_eq!(reconnector.received(&ServerMessage::Pong), Some(LISTEN));
        assert_eq!(reconnector.timer_expired(1.0), PING);
        assert_eq!(reconnector.timer_expired(1.0), disconnect(400));
        assert_eq!(reconnector.timer_expired(1.0), CONNECT);
    }

    #[test]
    fn the_wait_doubles_up_to_a_limit_until_a_socket_is_accepted() {
        let mut reconnector = connected();
        for milliseconds in [400, 800, 1600, 3200, 6400, 12_800, 15_000, 15_000] {
            assert_eq!(reconnector.lost(1.0), disconnect(milliseconds));
            assert_eq!(reconnector.timer_expired(1.0), CONNECT);
        }
        assert_eq!(reconnector.received(&ServerMessage::Seeking), Some(LISTEN));
        assert_eq!(reconnector.lost(0.0), disconnect(200));
    }

    #[test]
    fn a_command_hastens_the_ping_but_does_not_extend_its_deadline() {
        let mut reconnector = connected();
        assert_eq!(reconnector.command_sent(), Some(Step { action: Action::Wait, timer: PING_AFTER_COMMAND }));
        assert_eq!(reconnector.timer_expired(1.0), PING);
        assert_eq!(reconnector.command_sent(), None);
    }

    #[test]
    fn waking_checks_a_socket_or_opens_one_at_once() {
        let mut reconnector = connected();
        assert_eq!(reconnector.woke(), Step { action: Action::Ping, timer: ANSWER_AFTER_WAKING });
        assert_eq!(reconnector.timer_expired(1.0), disconnect(400));
        assert_eq!(reconnector.woke(), CONNECT);
        assert_eq!(reconnector.lost(1.0), disconnect(400));
    }
}
