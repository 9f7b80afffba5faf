//! The player's own route. It changes at once on the page, and the server is brought up to date behind it.

use std::sync::Arc;

use gloo_timers::callback::Timeout;
use shared::games::interplayer::{Command, Direction, Route, Stage};
use yew::prelude::*;

use super::view;
use crate::{browser, connection::RoomState};

/// With one command in flight, this keeps a held key well under the server's 20 frames a second.
const PAUSE_MS: f64 = 120.0;
const PAUSE_AFTER_REFUSAL_MS: f64 = 1500.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Step(Direction),
    Undo,
    Restart,
    /// Has the server judge the route. Nothing more is walked until it has.
    Submit,
}

#[derive(Default)]
struct RouteSync {
    route: Route,
    /// Lets an undo take back a restart.
    before_restart: Option<Route>,
    has_unsent_steps: bool,
    is_submitted: bool,
    /// While a command is in flight: the serial of the answer before it.
    awaiting: Option<Option<u32>>,
    paused_until: f64,
}

impl RouteSync {
    fn act(&mut self, action: Action, stage: &Stage) {
        match action {
            _ if self.is_submitted => return,
            Action::Submit => {
                self.is_submitted = true;
                return;
            }
            Action::Step(direction) => {
                let can_step =
                    stage.map.walk(&self.route).is_ok_and(|mut walker| stage.map.step(&mut walker, direction));
                if !can_step || self.route.push(direction).is_err() {
                    return;
                }
                self.before_restart = None;
            }
            Action::Undo => {
                if self.route.pop().is_none() {
                    self.route = self.before_restart.take().unwrap_or_default();
                }
            }
            Action::Restart if !self.route.steps().is_empty() => {
                self.before_restart = Some(std::mem::take(&mut self.route))
            }
            Action::Restart => {}
        }
        self.has_unsent_steps = true;
    }

    /// Takes in the server's answer, and what another tab of this seat has walked.
    fn receive(&mut self, state: &RoomState, stored: &Route) {
        let answer = state.last_result.as_ref();
        if self.awaiting.take_if(|before| *before != answer.map(|answer| answer.serial)).is_some() {
            if answer.is_some_and(|answer| answer.refusal.is_some()) {
                self.has_unsent_steps = true;
                self.paused_until = browser::now() + PAUSE_AFTER_REFUSAL_MS;
            } else if answer.is_some_and(|answer| answer.command == Command::Run.into()) {
                self.is_submitted = false;
            }
        }
        if !self.has_unsent_steps && self.awaiting.is_none() {
            self.route.clone_from(stored);
        }
    }

    /// Sends what is due. If something must wait, returns for how many milliseconds.
    fn send_due(&mut self, state: &RoomState) -> Option<f64> {
        if self.awaiting.is_some()
            || !state.pending.is_empty()
            || !state.is_playing()
            || !(self.has_unsent_steps || self.is_submitted)
        {
            return None;
        } else if browser::now() < self.paused_until {
            return Some(self.paused_until - browser::now());
        }
        let command = if std::mem::take(&mut self.has_unsent_steps) {
            Command::SetRoute { route: self.route.clone() }
        } else {
            Command::Run
        };
        self.awaiting = Some(state.last_result.as_ref().map(|answer| answer.serial));
        self.paused_until = browser::now() + PAUSE_MS;
        state.send.emit(command.into());
        None
    }
}

fn first_miss(stage: &Stage, route: &Route) -> Option<usize> {
    stage.first_miss(&stage.try_out(&stage.map.program(&stage.map.walk(route).ok()?)))
}

/// A route that fails a pair is not submitted; the callback returns that pair instead. It judges the route as walked,
/// which quick keys can take ahead of the one last drawn.
#[hook]
pub fn use_route_sync(state: &RoomState, stage: &Arc<Stage>) -> (Route, Callback<Action, Option<usize>>) {
    let walk = use_mut_ref(RouteSync::default);
    let redraw = use_force_update();
    if let Some(own) = view(&state.room).zip(state.seat).and_then(|(view, seat)| view.walkers.get(seat)) {
        walk.borrow_mut().receive(state, &own.route);
    }
    let sender = walk.clone();
    let state = state.clone();
    let wake = redraw.clone();
    use_effect(move || {
        let timer = sender
            .borrow_mut()
            .send_due(&state)
            .map(|wait| Timeout::new(wait.ceil() as u32, move || wake.force_update()));
        move || drop(timer)
    });
    let route = walk.borrow().route.clone();
    let stage = Arc::clone(stage);
    let on_action = Callback::from(move |action| {
        let miss = if action == Action::Submit { first_miss(&stage, &walk.borrow().route) } else { None };
        if miss.is_none() {
            walk.borrow_mut().act(action, &stage);
            redraw.force_update();
        }
        miss
    });
    (route, on_action)
}
