//! The switch for the browser's notifications.

use shared::t;
use yew::{platform::spawn_local, prelude::*};

use super::Toggle;
use crate::{
    browser::notifications,
    state::{alerts, language::use_language},
};

#[component]
pub fn NotificationToggle() -> Html {
    let language = use_language();
    let on = alerts::use_are_notifications_on();
    let on_change = |on| spawn_local(alerts::set_notifications(on));
    let is_possible = notifications::may_be_asked_for();
    let hint = if is_possible { t!(language, "notify-hint") } else { t!(language, "notify-impossible") };
    html! { <Toggle label={t!(language, "notify")} {hint} {on} disabled={!is_possible} {on_change} /> }
}
