//! From a player's command to its answer, by way of the dictionary if need be.

use shared::{
    Rev, Seat,
    games::ApplyError,
    protocol::{Command, Refusal, Request, ServerError, ServerMessage},
    room::{Change, Fact, RoomError, Verdict},
};

use super::Host;
use crate::{
    dictionary::Ruling,
    limits::DEFERRED_COMMANDS,
    rooms::{SocketId, encode, look_up::LookUp, refusal_frame},
};

/// A command, and where its answer goes.
pub(in crate::rooms) struct Order {
    /// `None` for a bot.
    pub socket: Option<SocketId>,
    pub seat: Seat,
    pub request: Request,
}

impl Host {
    pub(super) async fn take_order(&mut self, mut order: Order) {
        order.request.command = order.request.command.normalised();
        // A seat's commands keep their order, but nothing may keep a player from resigning.
        let seat_is_waiting = self.look_up.as_ref().is_some_and(|look_up| look_up.order.seat == order.seat);
        if seat_is_waiting && order.request.command != Command::RESIGN {
            return self.defer(order);
        }
        if let Some(answer) = self.room.receipt(order.seat, &order.request).transpose() {
            return self.answer(order, answer);
        }
        match self.check_moment(&order).and_then(|()| self.prepare(&order, None)) {
            Err(ApplyError::Ask(word)) => self.consult(order, word).await,
            judged => self.carry_out(order, judged).await,
        }
    }

    /// The checks that need more than the log knows.
    fn check_moment(&self, order: &Order) -> Result<(), ApplyError> {
        if order.request.rev.is_some_and(|rev| rev != self.room.rev()) {
            Err(RoomError::Stale.into())
        } else if order.request.command == Command::CLOSE && !self.seats.iter().any(|seat| seat.gone) {
            Err(RoomError::CannotClose.into())
        } else if let Some(text) = order.request.command.text().filter(|_| self.dictionary.is_none()) {
            // A dictionary refuses blocked words by itself, and knows its own language best.
            Ok(self.services.dictionaries.screen(text)?)
        } else {
            Ok(())
        }
    }

    fn prepare(&self, Order { seat, request, .. }: &Order, verdict: Option<Verdict>) -> Result<Change, ApplyError> {
        let fact = Fact::Played { seat: *seat, id: request.id.clone(), command: request.command.clone(), verdict };
        let change = self.room.prepare(self.entry(fact))?;
        if let Some(dictionary) = &self.dictionary {
            change.vet(dictionary.lexicon())?;
        }
        Ok(change)
    }

    async fn consult(&mut self, order: Order, word: String) {
        match self.dictionary.as_ref().map(|dictionary| dictionary.judge(&word)) {
            None => self.answer(order, Err(ServerError::DictionaryUnavailable.into())),
            Some(Ruling::Now(verdict)) => {
                let judged = self.prepare(&order, Some(verdict));
                self.carry_out(order, judged).await;
            }
            Some(Ruling::Later(_)) if self.look_up.is_some() => self.defer(order),
            Some(Ruling::Later(ask)) => {
                self.look_up = Some(LookUp::start(order, word, ask));
                self.stopwatch.pause();
                self.publish_clock();
            }
        }
    }

    pub(super) async fn conclude_look_up(&mut self, verdict: Option<Verdict>) {
        let Some(LookUp { order, .. }) = self.look_up.take() else { return };
        if order.socket.is_none() && verdict.is_some_and(|verdict| !verdict.is_word) {
            self.bots.drop_plan();
        }
        let judged = verdict.map_or(Err(ServerError::DictionaryUnavailable.into()), |_| self.prepare(&order, verdict));
        // A refused word costs no command, so if it cost no time either, guessing would stop the clock for ever.
        self.stopwatch.resume(judged.is_err() && verdict.is_some_and(|verdict| !verdict.fallback));
        if judged.is_err() {
            self.publish_clock();
        }
        self.carry_out(order, judged).await;
    }

    /// Refuses the command that waits for the dictionary, if the game has moved on so that it no longer asks.
    pub(super) fn drop_overtaken_look_up(&mut self) {
        let Some(look_up) = self.look_up.take() else { return };
        let refusal = match self.prepare(&look_up.order, None) {
            Err(ApplyError::Ask(word)) if word == look_up.word => return self.look_up = Some(look_up),
            Err(ApplyError::Refused(refusal)) => refusal,
            _ => RoomError::Stale.into(),
        };
        self.stopwatch.resume(false);
        self.publish_clock();
        self.answer(look_up.order, Err(refusal));
    }

    fn defer(&mut self, order: Order) {
        if self.deferred.len() < DEFERRED_COMMANDS {
            self.deferred.push_back(order);
        } else {
            self.answer(order, Err(ServerError::RateLimited.into()));
        }
    }

    async fn carry_out(&mut self, order: Order, judged: Result<Change, ApplyError>) {
        let outcome = match judged {
            Ok(change) => self.enact(change).await,
            Err(ApplyError::Refused(refusal)) => Err(refusal),
            Err(ApplyError::Ask(_)) => Err(ServerError::DictionaryUnavailable.into()),
        };
        self.services.metrics.commands.inc_by(outcome.is_ok().into());
        self.answer(order, outcome);
    }

    fn answer(&mut self, Order { socket, request, .. }: Order, outcome: Result<Rev, Refusal>) {
        let Some(socket) = socket else { return self.bots.hear(request.command, outcome) };
        let frame = match outcome {
            Ok(rev) => encode(&ServerMessage::Accepted { id: request.id, rev }),
            // The command may be in the log after all. Its socket is about to close, and it will be sent again.
            Err(_) if self.outdated => return,
            Err(refusal) => refusal_frame(Some(request.id), refusal, &self.services.metrics),
        };
        self.audience.tell(socket, frame);
    }
}
