//! A room's bots. They think on the search pool, and their commands take the same way as a player's.
//!
//! Nothing here is stored: after a restart a bot looks at the position and thinks afresh, in mid-turn too.

use std::{collections::VecDeque, time::Duration};

use futures_util::future::BoxFuture;
use shared::{
    Rev, Seat,
    protocol::{Command, Refusal, Request, ServerError, ServerErrorCode},
    room::RoomErrorCode,
};
use tokio::time::{Instant, sleep_until};

use super::{PendingCommand, RoomActor};
use crate::rooms::rng;

/// From the moment that a bot is waited for. On a busy server part of it goes on queueing.
const THINKING_TIME: Duration = Duration::from_millis(800);
/// Between a bot's commands, so that each is seen to happen.
const PAUSE: Duration = Duration::from_millis(1300);
/// When the store, the dictionary or the search pool has failed.
const RETRY_AFTER: Duration = Duration::from_secs(2);

#[derive(Default)]
pub(super) struct Bots {
    /// The position that everything else here is for.
    rev: Rev,
    activity: Activity,
    /// The seats whose bots have chosen to do nothing.
    content: Vec<Seat>,
    refused: Vec<Command>,
    /// The dictionary, the store or the search pool has let a bot down.
    has_failed: bool,
}

#[derive(Default)]
enum Activity {
    #[default]
    Idle,
    Thinking(Turn, BoxFuture<'static, Result<Vec<Command>, ServerError>>),
    Pausing(Turn),
    /// Its last command is with the dictionary, or behind one that is.
    Waiting(Turn),
    Resting(Instant),
}

struct Turn {
    seat: Seat,
    commands: VecDeque<Command>,
    /// When the next command may be given.
    due: Instant,
    pause: Duration,
}

impl Bots {
    /// Waits until there is a command to give or a failure to retry; `None` if nothing is under way. Safe to cancel.
    pub async fn ready(&mut self) -> Option<()> {
        if let Activity::Thinking(turn, thought) = &mut self.activity {
            let commands = thought.await;
            self.activity = match commands {
                Ok(commands) => Activity::Pausing(Turn { commands: commands.into(), ..*turn }),
                Err(_) => Activity::Resting(Instant::now() + RETRY_AFTER),
            };
        }
        let (Activity::Pausing(Turn { due, .. }) | Activity::Resting(due)) = self.activity else { return None };
        sleep_until(due).await;
        Some(())
    }

    /// A plan counts on every word in it being accepted, so a referee that disagrees with the list ends it.
    pub fn drop_plan(&mut self) {
        if let Activity::Waiting(turn) = &mut self.activity {
            turn.commands.clear();
        }
    }

    /// The answer to a bot's command.
    pub fn hear(&mut self, command: Command, outcome: Result<Rev, Refusal>) {
        let Activity::Waiting(turn) = std::mem::take(&mut self.activity) else { return };
        match outcome {
            // If anything else has happened meanwhile, the rest of the plan is dropped.
            Ok(rev) if rev == self.rev + 1 && !turn.commands.is_empty() => {
                let activity = Activity::Pausing(Turn { due: Instant::now() + turn.pause, ..turn });
                *self = Self { rev, activity, ..Self::default() };
            }
            Ok(_) => {}
            Err(refusal) if refusal.has_code(RoomErrorCode::Stale) => {}
            Err(refusal) if refusal.is_final() && !refusal.has_code(ServerErrorCode::DictionaryUnavailable) => {
                self.refused.push(command)
            }
            Err(_) => self.activity = Activity::Resting(Instant::now() + RETRY_AFTER),
        }
    }
}

impl RoomActor {
    /// Sets a bot thinking, if one is waited for and none is busy with this position.
    pub(super) fn wake_bots(&mut self) {
        if self.bots.rev != self.room.rev() && !matches!(self.bots.activity, Activity::Waiting(_)) {
            self.bots = Bots { rev: self.room.rev(), ..Bots::default() };
        }
        // With nobody connected, bots only play the move that a person will come back to, and try it only once.
        let is_awaited = self.seats.iter().any(|seat| seat.bot.is_none() && !seat.out)
            || self.services.limits.unless_lifted(()).is_none();
        if self.subscribers.is_empty() && (self.bots.has_failed || !is_awaited) {
            return;
        }
        let setup = self.room.setup();
        let seats = (setup.humans()..setup.seat_count).filter(|_| matches!(self.bots.activity, Activity::Idle));
        let mut undecided = seats.filter(|seat| !self.bots.content.contains(seat));
        let Some((seat, dilemma)) = undecided.find_map(|seat| Some((seat, self.room.dilemma(seat)?))) else { return };

        // A whole turn, with its pauses, must fit well inside the clock.
        let most = self.clock().map_or(Duration::MAX, |clock| Duration::from_millis(clock.left_ms) / 8);
        let (began, pause) = (Instant::now(), self.services.limits.unless_lifted(PAUSE.min(most)).unwrap_or_default());
        let deadline = began + THINKING_TIME.min(most.saturating_mul(2));
        let dictionary = self.services.dictionaries.for_searches(setup.dictionary.as_deref());
        let refused = self.bots.refused.clone();
        let thought = self.services.searches.run(move || {
            let must_hurry = || Instant::now() >= deadline;
            dilemma.decide(dictionary.vocabulary(), &refused, &mut rng, &must_hurry)
        });
        let turn = Turn { seat, commands: VecDeque::new(), due: began + pause, pause };
        self.bots.activity = Activity::Thinking(turn, Box::pin(thought));
    }

    pub(super) async fn let_bot_act(&mut self) {
        let Activity::Pausing(mut turn) = std::mem::take(&mut self.bots.activity) else {
            return self.bots.has_failed = true;
        };
        let Some(command) = turn.commands.pop_front() else { return self.bots.content.push(turn.seat) };
        let (seat, rev) = (turn.seat, self.bots.rev);
        self.bots.activity = Activity::Waiting(turn);
        self.handle_command(PendingCommand {
            socket: None,
            seat,
            request: Request { id: rev.to_string(), rev: Some(rev), command },
        })
        .await;
    }
}
