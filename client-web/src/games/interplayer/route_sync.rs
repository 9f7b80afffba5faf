//! The player's own route. It changes at once on the page, and the server is brought up to date behind it.

use std::sync::Arc;

use gloo_timers::callback::Timeout;
use shared::{
    Seat,
    games::interplayer::{Command, Route, Stage},
    ids::RoomId,
};
use yew::prelude::*;

use super::{
    offline_progress::UnsentWalk,
    view,
    walk::{Action, Obstacle, Walk},
};
use crate::{browser, state::room::RoomState};

/// With one command in flight, this keeps a held key well under the server's 20 frames a second.
const PAUSE_MS: f64 = 120.0;
const PAUSE_AFTER_REFUSAL_MS: f64 = 1500.0;

pub struct SyncedRoute {
    pub route: Route,
    /// The server has yet to answer a Run. Nothing more is walked until it has.
    pub is_running: bool,
    pub on_action: Callback<Action, Result<(), Obstacle>>,
}

#[derive(Default)]
struct RouteSync {
    walk: Walk,
    has_unsent_steps: bool,
    /// The steps were resumed from an earlier page, which had pressed Run on them.
    has_unsent_run: bool,
    /// Only then may it delete the browser's copy, which could be another tab's.
    is_saved: bool,
    /// While a command is in flight: the serial of the answer before it.
    awaiting: Option<Option<u32>>,
    paused_until: f64,
}

impl RouteSync {
    fn resume(room: RoomId, seat: Seat) -> Self {
        let mut sync = Self::default();
        if let Some(unsent) = UnsentWalk::load(room, seat) {
            sync.walk.route = unsent.route;
            sync.has_unsent_steps = true;
            sync.has_unsent_run = unsent.is_clear;
            sync.is_saved = true;
        }
        sync
    }

    /// Takes in the server's answer, and what another tab of this seat has walked.
    fn receive(&mut self, state: &RoomState, stored: &Route, now: f64) {
        let answer = state.last_result.as_ref();
        if self.awaiting.take_if(|before| *before != answer.map(|answer| answer.serial)).is_some()
            && answer.is_some_and(|answer| answer.refusal.is_some())
        {
            self.has_unsent_steps = true;
            self.paused_until = now + PAUSE_AFTER_REFUSAL_MS;
        }
        if !self.has_unsent_steps && self.awaiting.is_none() && state.pending.is_empty() {
            self.walk.route.clone_from(stored);
            if std::mem::take(&mut self.is_saved) {
                UnsentWalk::forget(state.id, state.seat.unwrap_or(0));
            }
        }
    }

    /// Sends the steps, if they are due. If they must wait, returns for how many milliseconds.
    fn send_due(&mut self, state: &RoomState, now: f64) -> Option<f64> {
        if self.awaiting.is_some() || !state.pending.is_empty() || !state.is_playing() || !self.has_unsent_steps {
            return None;
        } else if now < self.paused_until {
            return Some(self.paused_until - now);
        }
        state.send.emit(self.take_steps(state, now).into());
        if std::mem::take(&mut self.has_unsent_run) {
            state.send.emit(Command::Run.into());
        }
        None
    }

    fn take_steps(&mut self, state: &RoomState, now: f64) -> Command {
        self.has_unsent_steps = false;
        self.awaiting = Some(state.last_result.as_ref().map(|answer| answer.serial));
        self.paused_until = now + PAUSE_MS;
        Command::SetRoute { route: self.walk.route.clone() }
    }
}

/// A route that fails a pair is not sent to be run. It judges the route as walked, which quick keys can take ahead of
/// the one last drawn.
#[hook]
pub fn use_route_sync(state: &RoomState, stage: &Arc<Stage>) -> SyncedRoute {
    let seat = state.seat.unwrap_or(0);
    let sync = use_mut_ref(|| RouteSync::resume(state.id, seat));
    let redraw = use_force_update();
    if let Some(own) = view(&state.room).zip(state.seat).and_then(|(view, seat)| view.walkers.get(seat)) {
        sync.borrow_mut().receive(state, &own.route, browser::now());
    }
    let sender = sync.clone();
    let latest = state.clone();
    let wake = redraw.clone();
    use_effect(move || {
        let wait = sender.borrow_mut().send_due(&latest, browser::now());
        let timer = wait.map(|wait| Timeout::new(wait.ceil() as u32, move || wake.force_update()));
        move || drop(timer)
    });
    let route = sync.borrow().walk.route.clone();
    let is_running = state.pending.contains(&Command::Run.into());
    let stage = Arc::clone(stage);
    let state = state.clone();
    let on_action = Callback::from(move |action| {
        if is_running {
            return Ok(());
        }
        sync.borrow_mut().walk.act(action, &stage)?;
        let route = sync.borrow().walk.route.clone();
        UnsentWalk { room: state.id, seat, route, is_clear: action == Action::Run }.save();
        sync.borrow_mut().is_saved = true;
        if action == Action::Run {
            // Both at once, so that the clear counts even if the player leaves before any answer.
            let steps = sync.borrow_mut().take_steps(&state, browser::now());
            state.send.emit(steps.into());
            state.send.emit(Command::Run.into());
        } else {
            sync.borrow_mut().has_unsent_steps = true;
            redraw.force_update();
        }
        Ok(())
    });
    SyncedRoute { route, is_running, on_action }
}

#[cfg(test)]
mod tests {
    use std::{cell::RefCell, rc::Rc};

    use serde_json::json;
    use shared::registry;

    use super::*;
    use crate::state::room::TestRoom;

    fn playing() -> (RoomState, Rc<RefCell<Vec<registry::Command>>>) {
        let sent = Rc::new(RefCell::new(Vec::new()));
        let record = Rc::clone(&sent);
        let state = TestRoom::new(json!({ "game": "interplayer" })).seen_by(0);
        (state.with_send(Callback::from(move |command| record.borrow_mut().push(command))), sent)
    }

    fn route(steps: &str) -> Route {
        serde_json::from_value(json!(steps)).unwrap()
    }

    #[test]
    fn steps_wait_for_the_pause_and_then_for_the_answer() {
        let (state, sent) = playing();
        let mut sync = RouteSync { has_unsent_steps: true, paused_until: 100.0, ..RouteSync::default() };
        sync.walk.route = route("RR");
        assert_eq!(sync.send_due(&state, 40.0), Some(60.0));
        assert_eq!(sync.send_due(&state, 100.0), None);
        sync.has_unsent_steps = true;
        assert_eq!(sync.send_due(&state, 9000.0), None);
        assert_eq!(*sent.borrow(), [Command::SetRoute { route: route("RR") }.into()]);
    }

    #[test]
    fn a_clear_from_an_earlier_page_outranks_the_server_s_route_and_is_run() {
        let (state, sent) = playing();
        UnsentWalk { room: state.id, seat: 0, route: route("RRRDR"), is_clear: true }.save();
        let mut sync = RouteSync::resume(state.id, 0);
        sync.receive(&state, &route("R"), 0.0);
        sync.send_due(&state, 0.0);
        assert_eq!(*sent.borrow(), [Command::SetRoute { route: route("RRRDR") }.into(), Command::Run.into()]);
    }
}
