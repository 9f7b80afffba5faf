//! Clocks. They count down from the server's last reading, and never look at the time of day.

use gloo_timers::callback::Interval;
use shared::{engine::ClockView, t};
use yew::prelude::*;

use crate::{
    browser,
    state::{language::use_language, room::RoomState},
};

const TICK_MS: u32 = 100;
const URGENT_MS: f64 = 10_000.0;

#[hook]
fn use_ticks() {
    let redraw = use_force_update();
    use_effect_with((), move |()| {
        let ticker = Interval::new(TICK_MS, move || redraw.force_update());
        move || drop(ticker)
    });
}

pub fn clock_text(ms: f64) -> String {
    match (ms / 1000.0).ceil() as u64 {
        left @ ..3600 => format!("{}:{:02}", left / 60, left % 60),
        left => format!("{}:{:02}:{:02}", left / 3600, left / 60 % 60, left % 60),
    }
}

/// Nothing if the room has no clock running.
pub fn turn_clock(state: &RoomState) -> Html {
    let room = &state.room;
    let Some((clock, full_ms)) = room.clock.zip(room.turn_ms()) else { return Html::default() };
    html! { <TurnClock {clock} {full_ms} read_at={state.clock_read_at} online={state.online} /> }
}

#[derive(PartialEq, Properties)]
struct TurnClockProps {
    clock: ClockView,
    full_ms: u64,
    read_at: f64,
    online: bool,
}

#[component]
fn TurnClock(&TurnClockProps { clock, full_ms, read_at, online }: &TurnClockProps) -> Html {
    let language = use_language();
    use_ticks();
    let full_ms = full_ms as f64;
    let left_ms = (clock.left_ms as f64 - if clock.running { browser::now() - read_at } else { 0.0 }).max(0.0);
    let urgent = clock.running && left_ms <= URGENT_MS.min(full_ms / 3.0);
    html! {
        <div class={classes!("clock", urgent.then_some("urgent"), (!clock.running || !online).then_some("held"))}>
            <span role="timer" aria-label={t!(language, "turn-clock")}>{clock_text(left_ms)}</span>
            <progress aria-hidden="true" max="1000" value={(left_ms / full_ms * 1000.0).round().to_string()} />
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct CountdownProps {
    /// By [`browser::now`].
    pub ends_at: f64,
}

#[component]
pub fn Countdown(&CountdownProps { ends_at }: &CountdownProps) -> Html {
    use_ticks();
    let left_ms = (ends_at - browser::now()).max(0.0);
    html! { <span role="timer" class={classes!("time-left", (left_ms <= URGENT_MS).then_some("urgent"))}>{clock_text(left_ms)}</span> }
}

#[cfg(test)]
mod tests {
    use super::clock_text;

    #[test]
    fn a_clock_rounds_up_and_shows_hours_only_if_it_has_any() {
        let texts = [0.0, 1.0, 59_001.0, 3_599_000.0, 3_661_000.0].map(clock_text);
        assert_eq!(texts, ["0:00", "0:01", "1:00", "59:59", "1:01:01"]);
    }
}
