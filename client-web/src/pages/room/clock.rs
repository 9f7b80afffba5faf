//! The turn clock. It counts down from the server's last reading, and never looks at the time of day.

use gloo_timers::callback::Interval;
use shared::{protocol::ClockView, t};
use yew::prelude::*;

use crate::{browser, context::use_language};

const TICK_MS: u32 = 100;
const URGENT_MS: f64 = 10_000.0;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub clock: ClockView,
    /// A whole turn.
    pub seconds: u64,
    pub read_at: f64,
    pub online: bool,
}

#[component]
pub fn Clock(&Props { clock, seconds, read_at, online }: &Props) -> Html {
    let language = use_language();
    let redraw = use_force_update();
    use_effect_with((), move |()| {
        let ticker = Interval::new(TICK_MS, move || redraw.force_update());
        move || drop(ticker)
    });
    let full_ms = seconds as f64 * 1000.0;
    let left_ms = (clock.left_ms as f64 - if clock.running { browser::now() - read_at } else { 0.0 }).max(0.0);
    let urgent = clock.running && left_ms <= URGENT_MS.min(full_ms / 3.0);
    let text = match (left_ms / 1000.0).ceil() as u64 {
        left @ ..3600 => format!("{}:{:02}", left / 60, left % 60),
        left => format!("{}:{:02}:{:02}", left / 3600, left / 60 % 60, left % 60),
    };
    html! {
        <div class={classes!("clock", urgent.then_some("urgent"), (!clock.running || !online).then_some("held"))}>
            <span role="timer" aria-label={t!(language, "turn-clock")}>{text}</span>
            <progress aria-hidden="true" max="1000" value={(left_ms / full_ms * 1000.0).round().to_string()} />
        </div>
    }
}
