//! Animations that depend on where things are, which CSS alone cannot know.
//!
//! Styles are set through the object model, since the Content-Security-Policy forbids `style` attributes.

use gloo_events::EventListener;
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;
use web_sys::{EventTarget, HtmlElement};

#[wasm_bindgen]
extern "C" {
    // web-sys has this only behind its unstable flag.
    type Animated;
    #[wasm_bindgen(method)]
    fn animate(this: &Animated, keyframes: &JsValue, timing: &JsValue) -> EventTarget;
}

pub fn is_wanted() -> bool {
    !super::matches_media("(prefers-reduced-motion: reduce)")
}

pub fn animate(element: &HtmlElement, keyframes: &Value, duration_ms: u32) -> EventTarget {
    let timing = json!({ "duration": duration_ms, "easing": "cubic-bezier(.4,0,.2,1)" });
    let to_js = |value: &Value| js_sys::JSON::parse(&value.to_string()).unwrap_or_default();
    element.unchecked_ref::<Animated>().animate(&to_js(keyframes), &to_js(&timing))
}

pub fn remove_after(animation: &EventTarget, element: HtmlElement) {
    EventListener::once(animation, "finish", move |_| element.remove()).forget();
}

pub fn set_pixels(element: &HtmlElement, properties: &[(&str, f64)]) {
    for (name, pixels) in properties {
        element.style().set_property(name, &format!("{pixels}px")).ok();
    }
}
