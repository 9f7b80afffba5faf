//! The browser's notifications, which it offers only to secure origins.

use gloo_utils::{document, window};
use js_sys::Reflect;
use wasm_bindgen::{JsCast, prelude::Closure};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Notification, NotificationOptions, NotificationPermission};

fn permission() -> NotificationPermission {
    let is_offered = window().is_secure_context() && Reflect::has(&window(), &"Notification".into()) == Ok(true);
    if is_offered { Notification::permission() } else { NotificationPermission::Denied }
}

pub fn may_be_asked_for() -> bool {
    permission() != NotificationPermission::Denied
}

pub fn are_allowed() -> bool {
    permission() == NotificationPermission::Granted
}

pub async fn ask_permission() {
    if let Ok(asking) = Notification::request_permission() {
        JsFuture::from(asking).await.ok();
    }
}

/// Only while the player is looking elsewhere. It replaces one with the same `tag`, such as another tab's.
pub fn show(text: &str, tag: &str, on_click: impl FnOnce() + 'static) {
    if !are_allowed() || document().has_focus() == Ok(true) {
        return;
    }
    let options = NotificationOptions::new();
    options.set_body(text);
    options.set_tag(tag);
    options.set_icon("icon-192.png");
    if let Ok(notification) = Notification::new_with_options("ingstr", &options) {
        let open = Closure::once_into_js(move || {
            window().focus().ok();
            on_click();
        });
        notification.set_onclick(Some(open.unchecked_ref()));
    }
}
