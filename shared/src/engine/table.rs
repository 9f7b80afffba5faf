//! The part of a room that a game's rules may change: who is in, whose turn it is, the clock and the result.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Event, Outcome, Reason, RoomEvent, Setup};
use crate::{
    Seat,
    refusal::{Refusal, RoomError},
};

/// `E` is the type of the game's own events.
#[derive(Clone, Debug)]
pub struct Table<E> {
    rules_version: u32,
    seat_count: usize,
    /// A bit for each seat.
    out: u32,
    /// `None` before the start, after the end, and throughout a game that has no turns.
    turn: Option<Seat>,
    clock: Option<Clock>,
    outcome: Option<Outcome>,
    /// Emitted by the entry being applied; empty between entries.
    events: Vec<Event<E>>,
}

#[derive(Clone, Copy, Debug)]
struct Clock {
    full_ms: u64,
    left_ms: u64,
    /// What was left when the turn before this one ended.
    left_before_ms: u64,
}

impl<E> Table<E> {
    pub(crate) fn new<O>(setup: &Setup<O>, rules_version: u32) -> Self {
        let full_ms = setup.turn_seconds.map(|seconds| seconds * 1000);
        let clock = full_ms.map(|full_ms| Clock { full_ms, left_ms: full_ms, left_before_ms: full_ms });
        Self {
            rules_version,
            seat_count: setup.seat_count,
            out: 0,
            turn: None,
            clock,
            outcome: None,
            events: Vec::new(),
        }
    }

    /// A copy with no events, for one game to read.
    pub(crate) fn typed<F>(&self) -> Table<F> {
        let Self { rules_version, seat_count, out, turn, clock, .. } = *self;
        Table { rules_version, seat_count, out, turn, clock, outcome: self.outcome.clone(), events: Vec::new() }
    }

    /// Lets one game change the table. Its events are added to those so far.
    pub(crate) fn lend<F: Into<E>, T>(&mut self, change: impl FnOnce(&mut Table<F>) -> T) -> T {
        let mut lent = self.typed();
        let result = change(&mut lent);
        let mut events = self.take_events();
        events.extend(lent.take_events().into_iter().map(|event| event.map(F::into)));
        *self = Self { events, ..lent.typed() };
        result
    }

    /// The version of the rules that this room is played by. A corrected rule applies only from the
    /// version that brought it, so that older logs replay as they were played.
    pub fn rules_version(&self) -> u32 {
        self.rules_version
    }

    pub fn seat_count(&self) -> usize {
        self.seat_count
    }

    pub fn is_in(&self, seat: Seat) -> bool {
        seat < self.seat_count && self.out & (1 << seat) == 0
    }

    pub fn still_in(&self) -> impl Iterator<Item = Seat> + '_ {
        (0..self.seat_count()).filter(|&seat| self.is_in(seat))
    }

    pub fn turn(&self) -> Option<Seat> {
        self.turn
    }

    pub fn outcome(&self) -> Option<&Outcome> {
        self.outcome.as_ref()
    }

    pub fn require_turn(&self, seat: Seat) -> Result<(), Refusal> {
        if self.turn == Some(seat) { Ok(()) } else { Err(RoomError::NotYourTurn.into()) }
    }

    /// Gives `seat` a turn with a full clock.
    pub fn grant_turn(&mut self, seat: Seat) {
        self.restart_clock();
        self.turn = Some(seat);
        self.emit_room_event(RoomEvent::TurnGranted { seat });
    }

    /// Grants the turn to the next seat that is still in.
    pub fn pass_turn(&mut self) {
        let Some(mover) = self.turn else { return };
        let next = self.still_in().find(|&seat| seat > mover).or_else(|| self.still_in().next());
        if let Some(next) = next {
            self.grant_turn(next);
        }
    }

    /// Gives the turn before this one back to `seat`, with its clock where it stopped.
    pub fn return_turn(&mut self, seat: Seat) {
        if let Some(clock) = &mut self.clock {
            clock.left_ms = clock.left_before_ms;
        }
        self.turn = Some(seat);
        self.emit_room_event(RoomEvent::TurnGranted { seat });
    }

    /// For the turns that are granted from now on.
    pub fn set_turn_length(&mut self, ms: u64) {
        if let Some(clock) = &mut self.clock {
            clock.full_ms = ms;
        }
    }

    pub fn restart_clock(&mut self) {
        if let Some(clock) = &mut self.clock {
            clock.left_before_ms = std::mem::replace(&mut clock.left_ms, clock.full_ms);
        }
    }

    /// Takes a player out. The last one left of several wins; when a lone player goes, nobody does.
    pub fn put_out(&mut self, seat: Seat, reason: Reason) {
        self.out |= 1 << seat;
        self.emit_room_event(RoomEvent::PlayerOut { seat, reason });
        let left: Vec<Seat> = self.still_in().collect();
        if left.len() <= 1 {
            self.finish(left, reason);
        }
    }

    pub fn finish(&mut self, winners: Vec<Seat>, reason: Reason) {
        let outcome = Outcome { winners, reason };
        self.emit_room_event(RoomEvent::GameOver(outcome.clone()));
        self.outcome = Some(outcome);
        self.turn = None;
    }

    pub fn emit(&mut self, event: E) {
        self.events.push(Event::Game(event));
    }

    pub(crate) fn emit_room_event(&mut self, event: RoomEvent) {
        self.events.push(Event::Room(event));
    }

    pub(crate) fn take_events(&mut self) -> Vec<Event<E>> {
        std::mem::take(&mut self.events)
    }

    pub(crate) fn charge_clock(&mut self, spent_ms: u64) {
        if let Some(clock) = &mut self.clock {
            clock.left_ms = clock.left_ms.saturating_sub(spent_ms);
        }
    }

    pub(crate) fn clock(&self) -> Option<ClockView> {
        Some(ClockView { seat: self.turn?, left_ms: self.clock?.left_ms, running: true })
    }
}

/// Time left, never a time of day, so that a client's own clock need not be right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct ClockView {
    pub seat: Seat,
    pub left_ms: u64,
    pub running: bool,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::EnumString, strum::IntoStaticStr, JsonSchema,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Phase {
    Waiting,
    Playing,
    Over,
}

impl Phase {
    pub(crate) fn of(started: bool, over: bool) -> Self {
        match (started, over) {
            (_, true) => Self::Over,
            (true, false) => Self::Playing,
            (false, false) => Self::Waiting,
        }
    }
}
