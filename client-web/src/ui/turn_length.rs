//! A turn clock's setting, in words.

use shared::{language::Language, t};

pub fn turn_length(seconds: u64, language: Language) -> String {
    if seconds == 86_400 {
        t!(language, "a-day-a-turn")
    } else if seconds.is_multiple_of(3600) {
        t!(language, "hours-a-turn", count = seconds / 3600)
    } else if seconds.is_multiple_of(60) {
        t!(language, "minutes-a-turn", count = seconds / 60)
    } else {
        t!(language, "seconds-a-turn", count = seconds)
    }
}
