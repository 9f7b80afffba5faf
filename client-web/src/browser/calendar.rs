//! Days, counted from 1970 by this device's clock.

use gloo_timers::callback::Interval;
use js_sys::Date;
use yew::prelude::*;

const DAY_MS: f64 = 86_400_000.0;
/// One timer set for midnight would be late on a device that sleeps.
const DAY_CHECK_MS: u32 = 1000;

pub fn local_day() -> u32 {
    local_day_of(Date::now() as u64)
}

/// [`local_day`]. The component is drawn again when that changes.
#[hook]
pub fn use_today() -> u32 {
    let today = use_state_eq(local_day);
    let setter = today.setter();
    use_effect_with((), move |()| {
        let timer = Interval::new(DAY_CHECK_MS, move || setter.set(local_day()));
        move || drop(timer)
    });
    *today
}

pub fn ms_to_midnight() -> f64 {
    let now = Date::new_0();
    let tomorrow =
        Date::new_with_year_month_day(now.get_full_year(), now.get_month() as i32, now.get_date() as i32 + 1);
    tomorrow.get_time() - now.get_time()
}

/// From milliseconds since 1970.
pub fn local_day_of(time: u64) -> u32 {
    ((time as f64 - Date::new(&(time as f64).into()).get_timezone_offset() * 60_000.0) / DAY_MS) as u32
}

/// `2026-12-25`.
pub fn date(day: u32) -> String {
    Date::new(&(f64::from(day) * DAY_MS).into()).to_iso_string().slice(0, 10).into()
}
