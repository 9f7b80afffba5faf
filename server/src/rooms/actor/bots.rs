//! What a room's bots are doing. They think on the search pool, and their commands are handled as a player's are.
//!
//! Nothing here is stored: after a restart a bot looks at the position and thinks afresh, in mid-turn too.

use std::{collections::VecDeque, sync::Arc, time::Duration};

use shared::{
    Rev, Seat,
    refusal::{Refusal, RoomErrorCode, ServerErrorCode},
    registry::Command,
    room::{Request, Room},
};
use tokio::time::{Instant, sleep_until};
use tokio_util::task::AbortOnDropHandle;

use crate::{
    rooms::context::Context,
    support::{limits::Address, rng, work_pool::PoolError},
};

/// From the moment that a bot is waited for. On a busy server part of it goes on queueing.
const THINKING_TIME: Duration = Duration::from_millis(800);
/// Between a bot's commands, so that each is seen to happen.
const PAUSE: Duration = Duration::from_millis(1300);
/// When the database, the dictionary or the search pool has failed.
const RETRY_AFTER: Duration = Duration::from_secs(2);

#[derive(Default)]
pub(super) struct Bots {
    /// The revision that everything else here is for.
    rev: Rev,
    activity: Activity,
    /// The seats whose bots have chosen to do nothing.
    passed: Vec<Seat>,
    refused: Vec<Command>,
    /// Whether the dictionary, the database or the search pool has failed a bot.
    has_failed: bool,
}

#[derive(Default)]
enum Activity {
    #[default]
    Idle,
    Thinking(Plan, AbortOnDropHandle<Result<Vec<Command>, PoolError>>),
    Pausing(Plan),
    /// Its last command has not been answered yet.
    AwaitingAnswer(Plan),
    BackingOff(Instant),
}

struct Plan {
    seat: Seat,
    commands: VecDeque<Command>,
    /// When the next command may be given.
    due: Instant,
    pause: Duration,
}

impl Bots {
    /// Forgets what was decided for an earlier position.
    pub fn reset_if_stale(&mut self, rev: Rev) {
        if self.rev != rev && !matches!(self.activity, Activity::AwaitingAnswer(_)) {
            *self = Self { rev, ..Self::default() };
        }
    }

    pub fn has_failed(&self) -> bool {
        self.has_failed
    }

    /// Sets a bot thinking, if one is waited for and none is busy. The search is counted against `client`.
    pub fn start_thinking(
        &mut self,
        room: &Room,
        time_left: Option<Duration>,
        context: &Arc<Context>,
        client: Option<Address>,
    ) {
        if !matches!(self.activity, Activity::Idle) {
            return;
        }
        let setup = room.setup();
        let mut undecided = (setup.humans()..setup.seat_count).filter(|seat| !self.passed.contains(seat));
        let Some((seat, task)) = undecided.find_map(|seat| Some((seat, room.dilemma(seat)?))) else { return };

        // A whole turn, with its pauses, must fit well inside the clock.
        let longest_pause = time_left.map_or(Duration::MAX, |left| left / 8);
        let pause = if context.limits.are_on() { PAUSE.min(longest_pause) } else { Duration::ZERO };
        let deadline = Instant::now() + THINKING_TIME.min(longest_pause.saturating_mul(2));
        let dictionary = context.dictionaries.for_searches(setup);
        let refused = self.refused.clone();
        let search = move || task.decide(&dictionary.vocabulary(), &refused, &mut rng, &|| Instant::now() >= deadline);
        let context = Arc::clone(context);
        let thinking = tokio::spawn(async move { context.pools.searches.run(client, search).await });
        let plan = Plan { seat, commands: VecDeque::new(), due: Instant::now() + pause, pause };
        self.activity = Activity::Thinking(plan, AbortOnDropHandle::new(thinking));
    }

    /// Waits until it is time for [`Self::next_command`]; `None` if nothing is under way. Safe to cancel.
    pub async fn ready(&mut self) -> Option<()> {
        if let Activity::Thinking(plan, thinking) = &mut self.activity {
            self.activity = match thinking.await {
                Ok(Ok(commands)) => Activity::Pausing(Plan { commands: commands.into(), ..*plan }),
                _ => Activity::BackingOff(Instant::now() + RETRY_AFTER),
            };
        }
        let (Activity::Pausing(Plan { due, .. }) | Activity::BackingOff(due)) = self.activity else { return None };
        sleep_until(due).await;
        Some(())
    }

    /// `None` if the bot does nothing, or must think again after a failure.
    pub fn next_command(&mut self) -> Option<(Seat, Request)> {
        let Activity::Pausing(mut plan) = std::mem::take(&mut self.activity) else {
            self.has_failed = true;
            return None;
        };
        let seat = plan.seat;
        let Some(command) = plan.commands.pop_front() else {
            self.passed.push(seat);
            return None;
        };
        self.activity = Activity::AwaitingAnswer(plan);
        Some((seat, Request { id: self.rev.to_string(), rev: Some(self.rev), command }))
    }

    /// A plan counts on every word in it being accepted, so a referee that disagrees with the list ends it.
    pub fn drop_plan(&mut self) {
        if let Activity::AwaitingAnswer(plan) = &mut self.activity {
            plan.commands.clear();
        }
    }

    pub fn handle_answer(&mut self, command: Command, outcome: std::result::Result<Rev, Refusal>) {
        let Activity::AwaitingAnswer(plan) = std::mem::take(&mut self.activity) else { return };
        match outcome {
            // If anything else has happened meanwhile, the rest of the plan is dropped.
            Ok(rev) if rev == self.rev + 1 && !plan.commands.is_empty() => {
                let activity = Activity::Pausing(Plan { due: Instant::now() + plan.pause, ..plan });
                *self = Self { rev, activity, ..Self::default() };
            }
            Ok(_) => {}
            Err(refusal) if refusal.has_code(RoomErrorCode::Stale) => {}
            Err(refusal) if refusal.is_final() && !refusal.has_code(ServerErrorCode::DictionaryUnavailable) => {
                self.refused.push(command);
            }
            Err(_) => self.activity = Activity::BackingOff(Instant::now() + RETRY_AFTER),
        }
    }
}
