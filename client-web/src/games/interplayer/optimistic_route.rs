//! The player's own route. It changes at once on the page, and the server is brought up to date behind it.

use std::sync::Arc;

use gloo_timers::callback::Timeout;
use shared::{
    games::interplayer::{Command, Route, Stage},
    protocol::RoomId,
};
use yew::prelude::*;

use super::{
    view,
    walk::{Action, Obstacle, Walk},
};
use crate::{
    browser::{self, storage::Scope},
    connection::RoomState,
};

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
    /// While a command is in flight: the serial of the answer before it.
    awaiting: Option<Option<u32>>,
    paused_until: f64,
}

/// Holds the route for as long as the server may not have it, so that a reload loses no step.
fn storage_key(room: RoomId) -> String {
    format!("unsent-route.{room}")
}

impl RouteSync {
    fn resume(room: RoomId) -> Self {
        let mut sync = Self::default();
        if let Some(route) = Scope::Tab.get(&storage_key(room)) {
            sync.walk.route = route;
            sync.has_unsent_steps = true;
        }
        sync
    }

    /// Takes in the server's answer, and what another tab of this seat has walked.
    fn receive(&mut self, state: &RoomState, stored: &Route) {
        let answer = state.last_result.as_ref();
        if self.awaiting.take_if(|before| *before != answer.map(|answer| answer.serial)).is_some()
            && answer.is_some_and(|answer| answer.refusal.is_some())
        {
            self.has_unsent_steps = true;
            self.paused_until = browser::now() + PAUSE_AFTER_REFUSAL_MS;
        }
        if !self.has_unsent_steps && self.awaiting.is_none() && state.pending.is_empty() {
            self.walk.route.clone_from(stored);
            Scope::Tab.delete(&storage_key(state.id));
        }
    }

    /// Sends the steps, if they are due. If they must wait, returns for how many milliseconds.
    fn send_due(&mut self, state: &RoomState) -> Option<f64> {
        if self.awaiting.is_some() || !state.pending.is_empty() || !state.is_playing() || !self.has_unsent_steps {
            return None;
        } else if browser::now() < self.paused_until {
            return Some(self.paused_until - browser::now());
        }
        state.send.emit(self.take_steps(state).into());
        None
    }

    fn take_steps(&mut self, state: &RoomState) -> Command {
        self.has_unsent_steps = false;
        self.awaiting = Some(state.last_result.as_ref().map(|answer| answer.serial));
        self.paused_until = browser::now() + PAUSE_MS;
        Command::SetRoute { route: self.walk.route.clone() }
    }
}

/// A route that fails a pair is not sent to be run. It judges the route as walked, which quick keys can take ahead of
/// the one last drawn.
#[hook]
pub fn use_route_sync(state: &RoomState, stage: &Arc<Stage>) -> SyncedRoute {
    let sync = use_mut_ref(|| RouteSync::resume(state.id));
    let redraw = use_force_update();
    if let Some(own) = view(&state.room).zip(state.seat).and_then(|(view, seat)| view.walkers.get(seat)) {
        sync.borrow_mut().receive(state, &own.route);
    }
    let sender = sync.clone();
    let latest = state.clone();
    let wake = redraw.clone();
    use_effect(move || {
        let wait = sender.borrow_mut().send_due(&latest);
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
        if action == Action::Run {
            // Both at once, so that the clear counts even if the player leaves before any answer.
            let steps = sync.borrow_mut().take_steps(&state);
            state.send.emit(steps.into());
            state.send.emit(Command::Run.into());
        } else {
            sync.borrow_mut().has_unsent_steps = true;
            Scope::Tab.set(&storage_key(state.id), &sync.borrow().walk.route);
            redraw.force_update();
        }
        Ok(())
    });
    SyncedRoute { route, is_running, on_action }
}
