//! The tutorial: an ordinary one-seat room on a known field, with a guide above the board.
//!
//! Its first turn takes a word out of another and claims both. Its second flips, joins and claims.

mod buttons;

pub use buttons::{Invitation, PlayABot};
use shared::{
    engine::{Reason, Referee},
    games::ingstr::{COMMANDS_A_TURN, Command, Event, Ingstr},
    language::Language,
    registry::GameKind,
    room::{NewRoom, Snapshot},
    t,
};
use yew::prelude::*;

use crate::{
    state::{room::RoomState, word_language::WordLanguage},
    ui::Icon,
};

/// English first.
static LESSONS: [Lesson; 3] = [
    Lesson { code: "en", before: "PLU", inner: "PEAR", after: "M", head: "LE", reversed_tail: "NOM" },
    Lesson { code: "ru", before: "СЛИ", inner: "ГРУША", after: "ВА", head: "ЛИ", reversed_tail: "НОМ" },
    Lesson { code: "es", before: "U", inner: "PERA", after: "VA", head: "LI", reversed_tail: "NOM" },
];
const STEPS: usize = 2 * COMMANDS_A_TURN;

struct Lesson {
    code: &'static str,
    /// The outer word is `before` and `after`.
    before: &'static str,
    inner: &'static str,
    after: &'static str,
    /// The two pieces of the third word.
    head: &'static str,
    reversed_tail: &'static str,
}

impl Lesson {
    fn of(room: &Snapshot) -> Option<&'static Self> {
        let field = room.setup.options::<Ingstr>()?.field.as_ref()?;
        LESSONS.iter().find(|lesson| room.setup.seat_count == 1 && *field == lesson.field())
    }

    fn field(&self) -> [String; 3] {
        [[self.before, self.inner, self.after].concat(), self.head.to_owned(), self.reversed_tail.to_owned()]
    }

    fn script(&self) -> [Command; STEPS] {
        let low = self.before.chars().count();
        [
            Command::Substring { string: 0, low, high: low + self.inner.chars().count() - 1 },
            Command::Identify { string: 3 },
            Command::Identify { string: 0 },
            Command::Reverse { string: 1 },
            Command::Concat { first: 0, second: 1 },
            Command::Identify { string: 0 },
        ]
    }
}

/// In English, unless there is a lesson in another language that was chosen.
fn room(words: &WordLanguage) -> NewRoom {
    let [english, others @ ..] = &LESSONS;
    let own = others.iter().find(|lesson| words.tag.as_ref().is_some_and(|tag| tag.code() == lesson.code));
    let mut request =
        NewRoom { humans: Some(1), dictionary: Some(Referee::BUILTIN_ID.into()), ..NewRoom::of(GameKind::Ingstr) };
    request.set("field", own.unwrap_or(english).field().to_vec());
    if own.is_some() { words.apply(request) } else { request }
}

/// By this player, and not by resigning.
pub fn is_finished(state: &RoomState) -> bool {
    let is_played_out = state.room.outcome.as_ref().is_some_and(|outcome| outcome.reason == Reason::Exhausted);
    Lesson::of(&state.room).is_some() && state.seat.is_some() && is_played_out
}

#[derive(Clone, Copy)]
pub struct Step {
    lesson: &'static Lesson,
    /// From 0.
    number: usize,
    pub command: Command,
}

impl Step {
    /// `None` outside the tutorial, and once a player has left its script.
    pub fn of(room: &Snapshot) -> Option<Self> {
        let lesson = Lesson::of(room)?;
        let played: Vec<Command> =
            room.events::<Ingstr>().filter_map(Event::command).map(|(_, command)| command).collect();
        let command = *lesson.script().strip_prefix(played.as_slice())?.first()?;
        Some(Self { lesson, number: played.len(), command })
    }

    /// `tried_other_move` if some other move was just tried.
    pub fn html(self, tried_other_move: bool, language: Language) -> Html {
        let &Lesson { before, inner, after, head, reversed_tail, .. } = self.lesson;
        let tail: String = reversed_tail.chars().rev().collect();
        let (icon, text) = match self.number {
            0 => (Icon::Cut, t!(language, "lesson-cut", word = inner)),
            1 => (Icon::Claim, t!(language, "lesson-claim-inner", word = inner)),
            2 => (Icon::Claim, t!(language, "lesson-claim-outer", word = [before, after].concat())),
            3 => (Icon::Flip, t!(language, "lesson-flip", letters = reversed_tail)),
            4 => (Icon::Join, t!(language, "lesson-join", head = head, tail = tail)),
            _ => (Icon::Claim, t!(language, "lesson-claim-last", word = [head, &tail].concat())),
        };
        html! {
            <div class="coach" role="status">
                <span key={self.number} class="badge">{icon.html()}</span>
                <p key="text">
                    <span class="eyebrow">{t!(language, "lesson-step", step = self.number + 1, steps = STEPS)}</span>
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
    use crate::{games::ingstr::view, state::room::TestRoom};

    fn lesson_in(code: &str) -> TestRoom {
        TestRoom::new(json!(room(&WordLanguage { dictionary: Some("list".into()), tag: code.parse().ok() })))
    }

    #[test]
    fn each_step_leads_to_the_next_and_the_last_ends_the_game() {
        let lessons = [
            ("en", ["PEAR", "PLUM", "LEMON"]),
            ("ru", ["ГРУША", "СЛИВА", "ЛИМОН"]),
            ("es", ["PERA", "UVA", "LIMON"]),
            ("fr", ["PEAR", "PLUM", "LEMON"]),
        ];
        for (code, words) in lessons {
            let mut lesson = lesson_in(code);
            for number in 0..STEPS {
                let step = Step::of(&lesson.0.snapshot()).unwrap();
                assert_eq!(step.number, number);
                lesson.give(0, step.command.into());
            }
            assert!(is_finished(&lesson.seen_by(0)));
            assert_eq!(view(&lesson.0.snapshot()).unwrap().inventories[0], words);
        }
    }

    #[test]
    fn giving_up_does_not_finish_it() {
        let mut lesson = lesson_in("en");
        lesson.give(0, registry::Command::RESIGN);
        assert!(!is_finished(&lesson.seen_by(0)));
    }
}
