//! ingStr's own routes.

use shared::{
    games::ingstr::{
        analysis::{Hint, Review},
        daily::{Daily, DailyRecord},
    },
    ids::RoomId,
    protocol::{PlayerName, RoomCreated},
    spelling::LanguageTag,
};

use crate::api::{ApiCall, language_query};

pub fn hint(room: RoomId) -> ApiCall<Hint> {
    ApiCall::get(format!("rooms/{room}/hint"))
}

pub fn review(room: RoomId) -> ApiCall<Review> {
    ApiCall::get(format!("rooms/{room}/review"))
}

/// `turn` is a place in [`Review::turns`].
pub fn practise_turn(room: RoomId, turn: usize) -> ApiCall<RoomCreated> {
    ApiCall::post(format!("rooms/{room}/review/{turn}/practice"))
}

pub fn daily(words: Option<&LanguageTag>) -> ApiCall<Daily> {
    ApiCall::get(format!("daily{}", language_query(words)))
}

pub fn daily_record(words: Option<&LanguageTag>) -> ApiCall<DailyRecord> {
    ApiCall::get(format!("daily/record{}", language_query(words)))
}

/// The server gives a player the same room each time.
pub fn attempt_daily(words: Option<&LanguageTag>, name: String) -> ApiCall<RoomCreated> {
    ApiCall::post(format!("daily{}", language_query(words))).json(&PlayerName { name: Some(name) })
}

pub fn practise_daily(day: u32, words: Option<&LanguageTag>, name: String) -> ApiCall<RoomCreated> {
    ApiCall::post(format!("daily/{day}/practice{}", language_query(words))).json(&PlayerName { name: Some(name) })
}
