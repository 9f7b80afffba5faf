//! Sounds and notifications, and whether the player wants them.

use yew::prelude::*;

use crate::browser::{
    notifications,
    sound::Sound,
    storage::{Stored, use_stored},
};

const SOUND: Stored<bool> = Stored::in_browser("sound");
const NOTIFICATIONS: Stored<bool> = Stored::in_browser("notifications");

pub fn play(sound: Sound) {
    if SOUND.get().unwrap_or(true) {
        sound.play();
    }
}

#[hook]
pub fn use_is_sound_on() -> bool {
    use_stored(SOUND).unwrap_or(true)
}

pub fn set_sound(on: bool) {
    SOUND.set(&on);
    play(Sound::OwnTurn);
}

/// As [`notifications::show`].
pub fn notify(text: &str, tag: &str, on_click: impl FnOnce() + 'static) {
    if NOTIFICATIONS.get().unwrap_or(true) {
        notifications::show(text, tag, on_click);
    }
}

#[hook]
pub fn use_are_notifications_on() -> bool {
    let is_wanted = use_stored(NOTIFICATIONS).unwrap_or(true);
    is_wanted && notifications::are_allowed()
}

pub async fn set_notifications(on: bool) {
    if on {
        notifications::ask_permission().await;
    }
    NOTIFICATIONS.set(&on);
}
