//! The tutorial: an ordinary one-seat room on a known field, with a guide beside the board.

use shared::{
    engine::{Reason, Referee},
    games::ingstr::{Command, Ingstr},
    language::Language,
    registry::GameKind,
    room::{NewRoom, Snapshot},
    t,
};
use yew::prelude::*;

use super::view;
use crate::{browser::storage::Stored, state::room::RoomState, ui::Icon};

const WAS_COMPLETED: Stored<bool> = Stored::in_browser("lesson");
/// Each field on the way, and the move to make on it. Two letters are left at the end, which finishes the game.
const SCRIPT: [(&[&str], Command); 4] = [
    (&["XRATSQ", "T"], Command::Substring { string: 0, low: 1, high: 4 }),
    (&["XQ", "T", "RATS"], Command::Reverse { string: 2 }),
    (&["XQ", "T", "STAR"], Command::Concat { first: 2, second: 1 }),
    (&["XQ", "START"], Command::Identify { string: 1 }),
];

pub fn room() -> NewRoom {
    let mut request = NewRoom::of(GameKind::Ingstr);
    request.humans = Some(1);
    request.dictionary = Some(Referee::BUILTIN_ID.into());
    request.set("field", SCRIPT[0].0);
    request
}

pub fn is_tutorial(room: &Snapshot) -> bool {
    room.setup.seat_count == 1
        && room
            .setup
            .options::<Ingstr>()
            .and_then(|options| options.field.as_ref())
            .is_some_and(|field| field == SCRIPT[0].0)
}

/// By this player, and not by resigning.
pub fn is_finished(state: &RoomState) -> bool {
    let is_played_out = state.room.outcome.as_ref().is_some_and(|outcome| outcome.reason == Reason::Exhausted);
    is_tutorial(&state.room) && state.seat.is_some() && is_played_out
}

pub fn was_completed() -> bool {
    WAS_COMPLETED.get().unwrap_or(false)
}

pub fn record_completed() {
    WAS_COMPLETED.set(&true);
}

#[derive(Clone, Copy)]
pub struct Step(usize);

impl Step {
    pub fn of(room: &Snapshot) -> Option<Self> {
        if !is_tutorial(room) {
            return None;
        }
        let field = &view(room)?.field;
        SCRIPT.iter().position(|(expected, _)| field == expected).map(Self)
    }

    pub fn command(self) -> Command {
        SCRIPT[self.0].1
    }

    /// `tried_other_move` if some other move was just tried.
    pub fn html(self, tried_other_move: bool, language: Language) -> Html {
        let (icon, text) = match self.command() {
            Command::Substring { .. } => (Icon::Cut, t!(language, "lesson-cut")),
            Command::Reverse { .. } => (Icon::Flip, t!(language, "lesson-flip")),
            Command::Concat { .. } => (Icon::Join, t!(language, "lesson-join")),
            _ => (Icon::Claim, t!(language, "lesson-claim")),
        };
        html! {
            <div class="coach" role="status">
                <span key={self.0} class="badge">{icon.html()}</span>
                <p key="text">
                    <span class="eyebrow">{t!(language, "lesson-step", step = self.0 + 1, steps = SCRIPT.len())}</span>
                    if tried_other_move { <b>{t!(language, "lesson-strayed")}{" "}</b> }
                    {text}
                </p>
            </div>
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;
    use shared::registry;

    use super::*;
    use crate::state::room::TestRoom;

    #[test]
    fn each_step_leads_to_the_next_and_the_last_ends_the_game() {
        let mut lesson = TestRoom::new(json!(room()));
        for number in 0..SCRIPT.len() {
            let step = Step::of(&lesson.0.snapshot()).unwrap();
            assert_eq!(step.0, number);
            lesson.give(0, step.command().into());
        }
        assert!(is_finished(&lesson.seen_by(0)));
    }

    #[test]
    fn giving_up_does_not_finish_it() {
        let mut lesson = TestRoom::new(json!(room()));
        lesson.give(0, registry::Command::RESIGN);
        assert!(!is_finished(&lesson.seen_by(0)));
    }
}
