//! The keyboard, and the buttons that do the same.

use gloo_events::{EventListener, EventListenerOptions};
use gloo_utils::document;
use shared::{games::interplayer::Direction, language::Language, t};
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use super::optimistic_route::Action;
use crate::{browser, components::Icon};

/// Listens on the whole page, so that there is nothing to focus first.
#[hook]
pub fn use_keys(on_action: Callback<Action>) {
    let latest = use_mut_ref(Callback::noop);
    latest.replace(on_action);
    // Not an effect: Yew puts those off after a slow render, and the map would be shown before it heard keys.
    use_memo((), move |()| {
        let cancelling = EventListenerOptions::enable_prevent_default();
        EventListener::new_with_options(&document(), "keydown", cancelling, move |event| {
            if let Some(action) = event.dyn_ref().and_then(action_for) {
                event.prevent_default();
                latest.borrow().emit(action);
            }
        })
    });
}

/// Steps go by a key's position, so that WASD is a cluster in any layout. Shortcuts go by its label.
fn action_for(event: &KeyboardEvent) -> Option<Action> {
    let is_in = |selector| {
        event
            .target_dyn_into::<Element>()
            .is_some_and(|target| target.closest(selector).is_ok_and(|found| found.is_some()))
    };
    if is_in("input, select") || browser::find("dialog[open]").is_some() || event.alt_key() {
        return None;
    }
    let letter = label_of(event);
    if event.ctrl_key() || event.meta_key() {
        return (letter == Some('z')).then_some(Action::Undo);
    }
    Some(match (event.code().as_str(), letter) {
        ("ArrowUp" | "KeyW", _) => Action::Step(Direction::Up),
        ("ArrowDown" | "KeyS", _) => Action::Step(Direction::Down),
        ("ArrowLeft" | "KeyA", _) => Action::Step(Direction::Left),
        ("ArrowRight" | "KeyD", _) => Action::Step(Direction::Right),
        ("Backspace", _) | (_, Some('z')) => Action::Undo,
        (_, Some('r')) => Action::Restart,
        ("Enter" | "NumpadEnter", _) if !event.repeat() && !is_in("button, a, summary") => Action::Submit,
        _ => return None,
    })
}

/// A keyboard for another script has Latin labels too, where QWERTY has them.
fn label_of(event: &KeyboardEvent) -> Option<char> {
    let typed: char = event.key().parse().ok()?;
    let label = if typed.is_ascii() { typed } else { event.code().strip_prefix("Key")?.parse().ok()? };
    Some(label.to_ascii_lowercase())
}

pub fn buttons(on_action: &Callback<Action>, is_ready: bool, language: Language) -> Html {
    let button = |action, class: &'static str, icon: Icon, text: String, key: &'static str| {
        // A button that took focus would take the Enter that means Run.
        let keep_focus = |event: MouseEvent| event.prevent_default();
        html! {
            <button type="button" {class} onmousedown={keep_focus} onclick={on_action.reform(move |_| action)}>
                {icon.html()}{text}<kbd aria-hidden="true">{key}</kbd>
            </button>
        }
    };
    html! {
        <div class="buttons walk-buttons" data-repeatable="">
            {button(Action::Undo, "button", Icon::Undo, t!(language, "interplayer-undo"), "⌫")}
            {button(Action::Restart, "button", Icon::Restart, t!(language, "interplayer-restart"), "R")}
            {button(Action::Submit, if is_ready { "button primary ready" } else { "button primary" }, Icon::Run, t!(language, "interplayer-run"), "Enter")}
        </div>
    }
}
