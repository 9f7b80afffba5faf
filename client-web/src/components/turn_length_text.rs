//! A turn clock's setting, in words.

use shared::{language::Language, t};

pub fn turn_length(seconds: u64, language: Language) -> String {
    if seconds.is_multiple_of(60) {
        t!(language, "minutes-a-turn", count = seconds / 60)
    } else {
        t!(language, "seconds-a-turn", count = seconds)
    }
}
