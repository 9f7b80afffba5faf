//! Days, counted from 1970 by this device's clock.

use js_sys::Date;

const DAY_MS: f64 = 86_400_000.0;

pub fn local_day() -> u32 {
    local_day_of(Date::now() as u64)
}

/// From milliseconds since 1970.
pub fn local_day_of(time: u64) -> u32 {
    ((time as f64 - Date::new(&(time as f64).into()).get_timezone_offset() * 60_000.0) / DAY_MS) as u32
}

/// `2026-12-25`.
pub fn date(day: u32) -> String {
    Date::new(&(f64::from(day) * DAY_MS).into()).to_iso_string().slice(0, 10).into()
}
