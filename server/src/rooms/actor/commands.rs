//! From a player's command to its answer, by way of the dictionary if need be.

use shared::{
    Rev, Seat,
    games::ApplyError,
    protocol::{Command, Refusal, Request, ServerError, ServerMessage},
    room::{Change, Fact, RoomError, Verdict},
};

use super::RoomActor;
use crate::{
    dictionary::Lookup,
    limits::DEFERRED_COMMANDS,
    rooms::{SocketId, encode, look_up::LookUp, refusal_frame},
};

/// A command, and where its answer goes.
pub(in crate::rooms) struct PendingCommand {
    /// `None` for a bot.
    pub socket: Option<SocketId>,
    pub seat: Seat,
    pub request: Request,
}

impl RoomActor {
    pub(super) async fn handle_command(&mut self, mut pending: PendingCommand) {
        pending.request.command = pending.request.command.normalised();
        // A seat's commands keep their order, but nothing may keep a player from resigning.
        let seat_is_waiting = self.look_up.as_ref().is_some_and(|look_up| look_up.pending.seat == pending.seat);
        if seat_is_waiting && pending.request.command != Command::RESIGN {
            return self.defer(pending);
        }
        if let Some(answer) = self.room.receipt(pending.seat, &pending.request).transpose() {
            return self.answer(pending, answer);
        }
        match self.check_moment(&pending).and_then(|()| self.prepare(&pending, None)) {
            Err(ApplyError::Ask(word)) => self.check_word(pending, word).await,
            judged => self.finish_command(pending, judged).await,
        }
    }

    /// The checks that need more than the log knows.
    fn check_moment(&self, pending: &PendingCommand) -> Result<(), ApplyError> {
        if pending.request.rev.is_some_and(|rev| rev != self.room.rev()) {
            Err(RoomError::Stale.into())
        } else if pending.request.command == Command::CLOSE && !self.seats.iter().any(|seat| seat.gone) {
            Err(RoomError::CannotClose.into())
        } else if let Some(text) = pending.request.command.text().filter(|_| self.dictionary.is_none()) {
            // A dictionary refuses blocked words by itself, and knows its own language best.
            Ok(self.services.dictionaries.check_text(text)?)
        } else {
            Ok(())
        }
    }

    fn prepare(
        &self,
        PendingCommand { seat, request, .. }: &PendingCommand,
        verdict: Option<Verdict>,
    ) -> Result<Change, ApplyError> {
        let fact = Fact::Played { seat: *seat, id: request.id.clone(), command: request.command.clone(), verdict };
        let change = self.room.prepare(self.entry(fact))?;
        if let Some(dictionary) = &self.dictionary {
            change.vet(dictionary.lexicon())?;
        }
        Ok(change)
    }

    async fn check_word(&mut self, pending: PendingCommand, word: String) {
        match self.dictionary.as_ref().map(|dictionary| dictionary.judge(&word)) {
            None => self.answer(pending, Err(ServerError::DictionaryUnavailable.into())),
            Some(Lookup::Now(verdict)) => {
                let judged = self.prepare(&pending, Some(verdict));
                self.finish_command(pending, judged).await;
            }
            Some(Lookup::Later(_)) if self.look_up.is_some() => self.defer(pending),
            Some(Lookup::Later(ask)) => {
                self.look_up = Some(LookUp::start(pending, word, ask));
                self.stopwatch.pause();
                self.publish_clock();
            }
        }
    }

    pub(super) async fn conclude_look_up(&mut self, verdict: Option<Verdict>) {
        let Some(LookUp { pending, .. }) = self.look_up.take() else { return };
        if pending.socket.is_none() && verdict.is_some_and(|verdict| !verdict.is_word) {
            self.bots.drop_plan();
        }
        let judged =
            verdict.map_or(Err(ServerError::DictionaryUnavailable.into()), |_| self.prepare(&pending, verdict));
        // A refused word costs no command, so if it cost no time either, guessing would stop the clock for ever.
        self.stopwatch.resume(judged.is_err() && verdict.is_some_and(|verdict| !verdict.fallback));
        if judged.is_err() {
            self.publish_clock();
        }
        self.finish_command(pending, judged).await;
    }

    /// Refuses the command that waits for the dictionary, if the game has moved on so that it no longer asks.
    pub(super) fn drop_overtaken_look_up(&mut self) {
        let Some(look_up) = self.look_up.take() else { return };
        let refusal = match self.prepare(&look_up.pending, None) {
            Err(ApplyError::Ask(word)) if word == look_up.word => return self.look_up = Some(look_up),
            Err(ApplyError::Refused(refusal)) => refusal,
            _ => RoomError::Stale.into(),
        };
        self.stopwatch.resume(false);
        self.publish_clock();
        self.answer(look_up.pending, Err(refusal));
    }

    fn defer(&mut self, pending: PendingCommand) {
        if self.deferred.len() < DEFERRED_COMMANDS {
            self.deferred.push_back(pending);
        } else {
            self.answer(pending, Err(ServerError::RateLimited.into()));
        }
    }

    async fn finish_command(&mut self, pending: PendingCommand, judged: Result<Change, ApplyError>) {
        let outcome = match judged {
            Ok(change) => self.commit(change).await,
            Err(ApplyError::Refused(refusal)) => Err(refusal),
            Err(ApplyError::Ask(_)) => Err(ServerError::DictionaryUnavailable.into()),
        };
        self.services.metrics.commands.inc_by(outcome.is_ok().into());
        self.answer(pending, outcome);
    }

    fn answer(&mut self, PendingCommand { socket, request, .. }: PendingCommand, outcome: Result<Rev, Refusal>) {
        let Some(socket) = socket else { return self.bots.hear(request.command, outcome) };
        let frame = match outcome {
            Ok(rev) => encode(&ServerMessage::Accepted { id: request.id, rev }),
            // The command may be in the log after all. Its socket is about to close, and it will be sent again.
            Err(_) if self.outdated => return,
            Err(refusal) => refusal_frame(Some(request.id), refusal, &self.services.metrics),
        };
        self.subscribers.tell(socket, frame);
    }
}
