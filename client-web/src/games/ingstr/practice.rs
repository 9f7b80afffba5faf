//! Hints in steps, and undo: for games with nobody else in them.

use std::rc::Rc;

use shared::{
    games::ingstr::{
        Command, Field,
        analysis::{Hint, Play},
        scoring::score,
    },
    language::Language,
    protocol::{self, Refusal},
    t,
};
use yew::{platform::spawn_local, prelude::*};

use super::view;
use crate::{browser::api, components::Icon, connection::Scene};

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Detail {
    Length,
    Words,
    Moves,
}

#[derive(Clone)]
struct Given {
    hint: Rc<Hint>,
    /// The one that the hint was given on.
    field: Field,
    detail: Detail,
}

pub struct Practice {
    /// The hint in force, with its commands that are still to be played.
    hint: Option<(Given, Vec<Command>)>,
    ask: Callback<MouseEvent>,
}

#[hook]
pub fn use_practice(scene: &Scene, on_trouble: Callback<Refusal>) -> Practice {
    let given = use_state(|| None::<Given>);
    let field = Field::of_letters(view(&scene.room).map_or(&[], |view| &view.field));
    // A hint lasts for as long as the player follows it.
    let hint = (*given).clone().filter(|_| scene.is_own_turn()).and_then(|given| {
        let played = usize::try_from(scene.room.rev.checked_sub(given.hint.rev)?).ok()?;
        let (done, left) = given
            .hint
            .best
            .commands
            .split_at_checked(played)
            .filter(|(done, left)| done.is_empty() || !left.is_empty())?;
        let mut expected = given.field.clone();
        done.iter().try_for_each(|&command| expected.follow(command).map(drop)).ok()?;
        let left = left.to_vec();
        (expected == field).then_some((given, left))
    });
    let (in_force, room, setter) = (hint.clone(), scene.id, given.setter());
    let ask = Callback::from(move |_| {
        if let Some((given, _)) = in_force.clone() {
            let detail = if given.detail == Detail::Length { Detail::Words } else { Detail::Moves };
            return setter.set(Some(Given { detail, ..given }));
        }
        let (field, setter, on_trouble) = (field.clone(), setter.clone(), on_trouble.clone());
        spawn_local(async move {
            match api::get(&format!("rooms/{room}/hint")).await {
                Ok(hint) => setter.set(Some(Given { hint: Rc::new(hint), field, detail: Detail::Length })),
                Err(refusal) => on_trouble.emit(refusal),
            }
        });
    });
    Practice { hint, ask }
}

impl Practice {
    /// The next move, once the hint has been taken that far.
    pub fn suggestion(&self) -> Option<Command> {
        self.hint.as_ref().filter(|(given, _)| given.detail == Detail::Moves)?.1.first().copied()
    }

    pub fn buttons(&self, scene: &Scene, language: Language) -> Html {
        let may_move = scene.is_ready_to_move();
        let (label, has_more) = match self.hint.as_ref().map(|(given, left)| (given.detail, left.is_empty())) {
            None => (t!(language, "hint"), true),
            Some((Detail::Length, false)) => (t!(language, "hint-show-word"), true),
            Some((Detail::Words, false)) => (t!(language, "hint-show-moves"), true),
            Some(_) => (t!(language, "hint"), false),
        };
        let may_undo = may_move && view(&scene.room).is_some_and(|view| view.undoable);
        html! {
            <>
                <button type="button" class="button" aria-disabled={(!may_move || !has_more).to_string()} onclick={may_move.then(|| self.ask.clone())}>
                    {Icon::Bulb.html()}{label}
                </button>
                <button type="button" class="button" aria-disabled={(!may_undo).to_string()} onclick={may_undo.then(|| scene.sender(protocol::Command::UNDO))}>
                    {Icon::Undo.html()}{t!(language, "undo")}
                </button>
            </>
        }
    }

    pub fn advice(&self, on_play: &Callback<Command>, language: Language) -> Html {
        let advice = self.hint.as_ref().map(|(Given { hint, detail, .. }, left)| {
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
                        if *detail == Detail::Moves { <code>{left.iter().map(Command::to_string).collect::<Vec<_>>().join(" · ")}</code> }
                    </p>
                    if let Some(next) = self.suggestion() {
                        <button type="button" class="button" onclick={on_play.reform(move |_| next)}>{t!(language, "hint-play")}</button>
                    }
                </div>
            }
        });
        html! { <div role="status">{advice}</div> }
    }
}
