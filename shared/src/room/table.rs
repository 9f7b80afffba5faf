//! The part of a room that a game's rules may change: who is in, whose turn it is, the clock and the result.

use super::{RoomError, Setup};
use crate::{
    Seat,
    games::GameEvent,
    protocol::{ClockView, Event, Outcome, Reason, Refusal, RoomEvent},
};

#[derive(Clone, Debug)]
pub struct Table {
    rules_version: u32,
    /// One flag for each seat.
    out: Vec<bool>,
    /// `None` before the start, after the end, and throughout a game that has no turns.
    turn: Option<Seat>,
    clock: Option<Clock>,
    outcome: Option<Outcome>,
    /// Emitted by the entry being applied; empty between entries.
    events: Vec<Event>,
}

#[derive(Clone, Copy, Debug)]
struct Clock {
    full_ms: u64,
    left_ms: u64,
    /// What was left when the turn before this one ended.
    left_before_ms: u64,
}

impl Table {
    pub(super) fn new(setup: &Setup, rules_version: u32) -> Self {
        let full_ms = setup.turn_seconds.map(|seconds| seconds * 1000);
        let clock = full_ms.map(|full_ms| Clock { full_ms, left_ms: full_ms, left_before_ms: full_ms });
        Self { rules_version, out: vec![false; setup.seat_count], turn: None, clock, outcome: None, events: Vec::new() }
    }

    /// The [`Header::rules`](super::Header::rules) that this room is played by. A corrected rule applies only from the
    /// version that brought it, so that older logs replay as they were played.
    pub fn rules_version(&self) -> u32 {
        self.rules_version
    }

    pub fn seat_count(&self) -> usize {
        self.out.len()
    }

    pub fn is_in(&self, seat: Seat) -> bool {
        self.out.get(seat) == Some(&false)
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
        self.out[seat] = true;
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

    pub fn emit(&mut self, event: impl Into<GameEvent>) {
        self.events.push(Event::Game(event.into()));
    }

    pub(super) fn emit_room_event(&mut self, event: RoomEvent) {
        self.events.push(Event::Room(event));
    }

    pub(super) fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    pub(super) fn charge_clock(&mut self, spent_ms: u64) {
        if let Some(clock) = &mut self.clock {
            clock.left_ms = clock.left_ms.saturating_sub(spent_ms);
        }
    }

    pub(super) fn clock(&self) -> Option<ClockView> {
        Some(ClockView { seat: self.turn?, left_ms: self.clock?.left_ms, running: true })
    }
}
