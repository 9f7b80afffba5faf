//! Makes a double click, a double tap or a held Enter act once.
//!
//! The second click would repeat the first, or land on whatever has taken its place. Controls that are meant to be
//! pressed in quick succession are marked `data-repeatable`.

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo_utils::window;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent, MouseEvent};

/// Phones do not all count taps, so two that are this close in time and place are a double tap.
const DOUBLE_TAP_MS: f64 = 300.0;
const DOUBLE_TAP_PIXELS: u32 = 24;

/// Lasts as long as the page.
pub fn suppress_repeats() {
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    let mut last_click = None;
    let on_click = move |event: &Event| {
        let click: &MouseEvent = event.unchecked_ref();
        // A click that the keyboard made has no count.
        if click.detail() == 0 {
            return;
        }
        let before = last_click.replace(click.clone());
        if click.detail() > 1
            || (super::matches_media("(pointer: coarse)") && before.is_some_and(|before| is_double_tap(&before, click)))
        {
            suppress(event);
        }
    };
    let on_key = |event: &Event| {
        if event.dyn_ref::<KeyboardEvent>().is_some_and(|key| key.repeat() && key.key() == "Enter") {
            suppress(event);
        }
    };
    EventListener::new_with_options(&window(), "click", options, on_click).forget();
    EventListener::new_with_options(&window(), "keydown", options, on_key).forget();
}

/// A click that the keyboard made has no count, and is never one.
pub fn is_double_tap(first: &MouseEvent, second: &MouseEvent) -> bool {
    let distance = first.client_x().abs_diff(second.client_x()).max(first.client_y().abs_diff(second.client_y()));
    second.detail() > 0 && second.time_stamp() - first.time_stamp() < DOUBLE_TAP_MS && distance < DOUBLE_TAP_PIXELS
}

fn suppress(event: &Event) {
    let Some(target) = event.target().and_then(|target| target.dyn_into::<Element>().ok()) else { return };
    let is_in = |selector| target.closest(selector).is_ok_and(|found| found.is_some());
    // A click on the dialog element itself is on its backdrop, and would close it.
    if (is_in("button, a") || target.tag_name() == "DIALOG") && !is_in("[data-repeatable]") {
        event.prevent_default();
        event.stop_propagation();
    }
}
