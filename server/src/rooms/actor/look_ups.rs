//! The one look-up in a remote dictionary that a room may have under way, and the commands that wait behind it.

use std::collections::VecDeque;

use shared::{
    Seat,
    registry::Command,
    room::{Request, Verdict},
};
use tokio_util::task::AbortOnDropHandle;

use crate::{dictionary::QuotaKey, rooms::message::SocketId, support::limits::DEFERRED_COMMANDS};

/// A command that has yet to be answered.
pub(in crate::rooms) struct PendingCommand {
    /// `None` for a bot.
    pub socket: Option<SocketId>,
    pub seat: Seat,
    pub client: QuotaKey,
    pub request: Request,
}

#[derive(Default)]
pub(super) struct LookUps {
    current: Option<Box<LookUp>>,
    /// Oldest first.
    deferred: VecDeque<PendingCommand>,
    /// Present if the last look-up of this turn got no verdict.
    failure: Option<Box<Failure>>,
}

struct LookUp {
    command: PendingCommand,
    word: String,
    verdict: AbortOnDropHandle<Option<Verdict>>,
}

struct Failure {
    word: String,
    client: QuotaKey,
    /// Ends when the dictionary answers again.
    recovery: Option<AbortOnDropHandle<()>>,
}

pub(in crate::rooms) enum LookUpEvent {
    /// With no verdict if the dictionary is unavailable.
    Finished(PendingCommand, Option<Verdict>),
    DictionaryRecovered,
}

impl LookUps {
    pub fn is_pending(&self) -> bool {
        self.current.is_some()
    }

    /// The command that waits for a verdict, and its word.
    pub fn pending(&self) -> Option<(&PendingCommand, &str)> {
        self.current.as_ref().map(|look_up| (&look_up.command, look_up.word.as_str()))
    }

    /// A seat's commands keep their order, but nothing may keep a player from resigning.
    pub fn must_wait(&self, command: &PendingCommand) -> bool {
        self.pending().is_some_and(|(earlier, _)| earlier.seat == command.seat)
            && command.request.command != Command::RESIGN
    }

    /// The look-up runs in a task of its own.
    pub fn start(
        &mut self,
        command: PendingCommand,
        word: String,
        verdict: impl Future<Output = Option<Verdict>> + Send + 'static,
    ) {
        self.current = Some(Box::new(LookUp { command, word, verdict: AbortOnDropHandle::new(tokio::spawn(verdict)) }));
    }

    pub fn cancel(&mut self) -> Option<PendingCommand> {
        self.current.take().map(|look_up| look_up.command)
    }

    /// Gives the command back if too many are waiting.
    pub fn defer(&mut self, command: PendingCommand) -> Option<PendingCommand> {
        if self.deferred.len() == DEFERRED_COMMANDS {
            return Some(command);
        }
        self.deferred.push_back(command);
        None
    }

    pub fn next_deferred(&mut self) -> Option<PendingCommand> {
        if self.is_pending() { None } else { self.deferred.pop_front() }
    }

    pub fn has_failed(&self) -> bool {
        self.failure.is_some()
    }

    /// Returns whether there was one.
    pub fn clear_failure(&mut self) -> bool {
        self.failure.take().is_some()
    }

    /// `probe` is given the word that failed, and ends when the dictionary answers for it.
    pub fn wait_for_recovery<F: Future<Output = ()> + Send + 'static>(
        &mut self,
        probe: impl FnOnce(String, QuotaKey) -> F,
    ) {
        if let Some(failure) = &mut self.failure {
            let probing = tokio::spawn(probe(failure.word.clone(), failure.client));
            failure.recovery = Some(AbortOnDropHandle::new(probing));
        }
    }

    /// `None` if nothing is under way. Safe to cancel.
    pub async fn next_event(&mut self) -> Option<LookUpEvent> {
        if let Some(look_up) = &mut self.current {
            let verdict = (&mut look_up.verdict).await.ok().flatten();
            let LookUp { command, word, .. } = *self.current.take()?;
            if verdict.is_none() && self.failure.is_none() {
                self.failure = Some(Box::new(Failure { word, client: command.client, recovery: None }));
            }
            return Some(LookUpEvent::Finished(command, verdict));
        }
        let recovery = self.failure.as_mut()?.recovery.as_mut()?;
        recovery.await.ok();
        self.failure = None;
        Some(LookUpEvent::DictionaryRecovered)
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use tokio::time::{Instant, sleep};

    use super::*;

    fn command(seat: Seat, id: usize, command: Command) -> PendingCommand {
        let client = QuotaKey { address: None, is_between_people: true };
        PendingCommand { socket: None, seat, client, request: Request { id: id.to_string(), rev: None, command } }
    }

    async fn slowly<T>(value: T) -> T {
        sleep(Duration::from_secs(5)).await;
        value
    }

    #[tokio::test(start_paused = true)]
    async fn a_bounded_number_of_the_seats_commands_wait_for_the_verdict_in_order() {
        let mut look_ups = LookUps::default();
        look_ups.start(
            command(0, 0, Command::UNDO),
            "cat".into(),
            slowly(Some(Verdict { is_word: true, fallback: false })),
        );
        let others = [command(0, 1, Command::UNDO), command(0, 1, Command::RESIGN), command(1, 1, Command::UNDO)];
        assert_eq!(others.map(|other| look_ups.must_wait(&other)), [true, false, false]);
        for id in 1..=DEFERRED_COMMANDS + 1 {
            assert_eq!(look_ups.defer(command(0, id, Command::UNDO)).is_some(), id > DEFERRED_COMMANDS);
        }
        assert!(look_ups.next_deferred().is_none());
        assert!(matches!(look_ups.next_event().await, Some(LookUpEvent::Finished(_, Some(_)))));
        assert_eq!(look_ups.next_deferred().unwrap().request.id, "1");
        assert!(!look_ups.has_failed());
    }

    #[tokio::test(start_paused = true)]
    async fn a_failure_stands_until_the_probe_ends() {
        let mut look_ups = LookUps::default();
        look_ups.start(command(0, 0, Command::UNDO), "cat".into(), slowly(None));
        assert!(matches!(look_ups.next_event().await, Some(LookUpEvent::Finished(_, None))));
        assert!(look_ups.has_failed() && look_ups.next_event().await.is_none());
        let began = Instant::now();
        look_ups.wait_for_recovery(|word, _| {
            assert_eq!(word, "cat");
            slowly(())
        });
        assert!(matches!(look_ups.next_event().await, Some(LookUpEvent::DictionaryRecovered)));
        assert_eq!((began.elapsed().as_secs(), look_ups.has_failed()), (5, false));
    }
}
