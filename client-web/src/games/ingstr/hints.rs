//! Hints in steps, and undo: for games with nobody else in them.

use std::rc::Rc;

use shared::{
    Rev,
    games::ingstr::{
        Command, Field,
        analysis::{Hint, Play},
        scoring::score,
    },
    language::Language,
    refusal::Refusal,
    registry, t,
};
use yew::{platform::spawn_local, prelude::*};

use super::{api, view};
use crate::{state::room::RoomState, ui::Icon};

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Detail {
    Length,
    Words,
    Moves,
}

#[derive(Clone)]
struct ShownHint {
    hint: Rc<Hint>,
    /// The one that the hint was given on.
    field: Field,
    detail: Detail,
}

impl ShownHint {
    /// The hint's commands that are still to be played on `field`. A hint lasts only while the player follows it.
    fn commands_left(&self, rev: Rev, field: &Field) -> Option<Vec<Command>> {
        let played = usize::try_from(rev.checked_sub(self.hint.rev)?).ok()?;
        let (done, left) = self.hint.best.commands.split_at_checked(played)?;
        if left.is_empty() && !done.is_empty() {
            return None;
        }
        let mut expected = self.field.clone();
        for &command in done {
            expected.follow(command).ok()?;
        }
        (expected == *field).then(|| left.to_vec())
    }
}

pub struct Practice {
    /// The hint in force, with its commands that are still to be played.
    hint: Option<(ShownHint, Vec<Command>)>,
    ask: Callback<MouseEvent>,
}

#[hook]
pub fn use_practice(state: &RoomState, on_error: Callback<Refusal>) -> Practice {
    let shown = use_state(|| None::<ShownHint>);
    let field = Field::of_letters(view(&state.room).map_or(&[], |view| &view.field));
    let hint = match &*shown {
        Some(shown) if state.is_own_turn() => {
            shown.commands_left(state.room.rev, &field).map(|left| (shown.clone(), left))
        }
        _ => None,
    };
    let current = hint.clone();
    let room = state.id;
    let setter = shown.setter();
    let ask = Callback::from(move |_| {
        if let Some((shown, _)) = current.clone() {
            let detail = if shown.detail == Detail::Length { Detail::Words } else { Detail::Moves };
            setter.set(Some(ShownHint { detail, ..shown }));
            return;
        }
        let field = field.clone();
        let setter = setter.clone();
        let on_error = on_error.clone();
        spawn_local(async move {
            match api::hint(room).send().await {
                Ok(hint) => setter.set(Some(ShownHint { hint: Rc::new(hint), field, detail: Detail::Length })),
                Err(refusal) => on_error.emit(refusal),
            }
        });
    });
    Practice { hint, ask }
}

impl Practice {
    /// The next move, once the hint has been taken that far.
    pub fn suggestion(&self) -> Option<Command> {
        self.hint.as_ref().filter(|(shown, _)| shown.detail == Detail::Moves)?.1.first().copied()
    }

    pub fn buttons(&self, state: &RoomState, language: Language) -> Html {
        let may_move = state.is_ready_to_move();
        let (label, has_more) = match self.hint.as_ref().map(|(shown, left)| (shown.detail, left.is_empty())) {
            None => (t!(language, "hint"), true),
            Some((Detail::Length, false)) => (t!(language, "hint-show-word"), true),
            Some((Detail::Words, false)) => (t!(language, "hint-show-moves"), true),
            Some(_) => (t!(language, "hint"), false),
        };
        let may_undo = may_move && view(&state.room).is_some_and(|view| view.undoable);
        html! {
            <>
                <button type="button" class="button hint-button" data-repeatable="" aria-disabled={(!may_move || !has_more).to_string()} onclick={may_move.then(|| self.ask.clone())}>
                    {Icon::Bulb.html()}{label}
                </button>
                <button type="button" class="button" aria-disabled={(!may_undo).to_string()} onclick={may_undo.then(|| state.sender(registry::Command::UNDO))}>
                    {Icon::Undo.html()}{t!(language, "undo")}
                </button>
            </>
        }
    }

    pub fn advice(&self, on_play: &Callback<Command>, language: Language) -> Option<Html> {
        self.hint.as_ref().map(|(ShownHint { hint, detail, .. }, left)| {
            let Play { words, .. } = &hint.best;
            let text = match detail {
                _ if words.is_empty() => t!(language, "hint-none"),
                Detail::Length => t!(language, "hint-length", words = words.len(), letters = score(words)),
                _ => t!(language, "hint-words", words = words.join(", ")),
            };
            html! {
                <div class="coach">
                    <span class="badge">{Icon::Bulb.html()}</span>
                    <p>
                        {text}
                        if let (Detail::Words, Some(rarer)) = (detail, &hint.rarer) {
                            {" "}<span class="hint">{t!(language, "hint-rarer", words = rarer.words.join(", "))}</span>
                        }
                        if *detail == Detail::Moves { <code>{left.iter().map(Command::to_string).collect::<Vec<_>>().join(" · ")}</code> }
                    </p>
                    if let Some(next) = self.suggestion() {
                        <button type="button" class="button" onclick={on_play.reform(move |_| next)}>{t!(language, "hint-play")}</button>
                    }
                </div>
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn field(strings: &[&str]) -> Field {
        Field::of_letters(&strings.iter().map(ToString::to_string).collect::<Vec<_>>())
    }

    #[test]
    fn a_hint_lasts_only_while_it_is_followed() {
        let commands = vec![Command::Reverse { string: 0 }, Command::Identify { string: 0 }];
        let hint = Hint { rev: 5, best: Play { commands: commands.clone(), words: vec!["CAT".into()] }, rarer: None };
        let shown = ShownHint { hint: Rc::new(hint), field: field(&["TAC", "XY"]), detail: Detail::Moves };
        assert_eq!(shown.commands_left(5, &field(&["TAC", "XY"])), Some(commands.clone()));
        assert_eq!(shown.commands_left(6, &field(&["CAT", "XY"])), Some(commands[1..].to_vec()));
        assert_eq!(shown.commands_left(6, &field(&["TAC", "YX"])), None);
        assert_eq!(shown.commands_left(7, &field(&["XY"])), None);
    }
}
