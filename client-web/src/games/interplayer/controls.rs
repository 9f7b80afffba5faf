//! The keyboard, and the buttons that do the same.

use gloo_events::{EventListener, EventListenerOptions};
use gloo_utils::document;
use shared::{games::interplayer::Direction, language::Language, t};
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use super::route_sync::Action;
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

/// By a key's place and not its letter, so that WASD is WASD in any layout.
fn action_for(event: &KeyboardEvent) -> Option<Action> {
    let is_in = |selector| {
        event
            .target_dyn_into::<Element>()
            .is_some_and(|target| target.closest(selector).is_ok_and(|found| found.is_some()))
    };
    if is_in("input, select") || browser::find("dialog[open]").is_some() || event.alt_key() {
        return None;
    }
    Some(match event.code().as_str() {
        "KeyZ" | "Backspace" => Action::Undo,
        // A German keyboard's Z is there.
        "KeyY" if event.key().eq_ignore_ascii_case("z") => Action::Undo,
        _ if event.ctrl_key() || event.meta_key() => return None,
        "ArrowUp" | "KeyW" => Action::Step(Direction::Up),
        "ArrowDown" | "KeyS" => Action::Step(Direction::Down),
        "ArrowLeft" | "KeyA" => Action::Step(Direction::Left),
        "ArrowRight" | "KeyD" => Action::Step(Direction::Right),
        "KeyR" => Action::Restart,
        "Enter" | "NumpadEnter" if !event.repeat() && !is_in("button, a, summary") => Action::Submit,
        _ => return None,
    })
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
            {button(Action::Undo, "button", Icon::Undo, t!(language, "interplayer-undo"), "Z")}
            {button(Action::Restart, "button", Icon::Restart, t!(language, "interplayer-restart"), "R")}
            {button(Action::Submit, if is_ready { "button primary ready" } else { "button primary" }, Icon::Run, t!(language, "interplayer-run"), "Enter")}
        </div>
    }
}
