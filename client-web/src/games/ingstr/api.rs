//! ingStr's own routes.

use shared::{
    games::ingstr::analysis::{Hint, Review},
    ids::RoomId,
    protocol::RoomCreated,
};

use crate::api::ApiCall;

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
