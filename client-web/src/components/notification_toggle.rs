//! The switch for the browser's notifications.

use shared::t;
use yew::{platform::spawn_local, prelude::*};

use super::Toggle;
use crate::{browser::notifications, context::use_language};

#[component]
pub fn NotificationToggle() -> Html {
    let language = use_language();
    let redraw = use_force_update();
    let on_change = move |on| {
        let redraw = redraw.clone();
        spawn_local(async move {
            notifications::set_on(on).await;
            redraw.force_update();
        });
    };
    let is_possible = notifications::can_be_turned_on();
    let hint = if is_possible { t!(language, "notify-hint") } else { t!(language, "notify-impossible") };
    html! { <Toggle label={t!(language, "notify")} {hint} on={notifications::are_on()} disabled={!is_possible} {on_change} /> }
}
