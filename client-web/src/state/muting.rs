//! Whose chat this browser does not show.

use std::collections::BTreeSet;

use shared::Seat;
use yew::prelude::*;

use super::room::RoomState;
use crate::browser::storage::{Stored, use_stored};

const IS_CHAT_HIDDEN: Stored<bool> = Stored::in_browser("muted");
const MUTED_PEOPLE: Stored<BTreeSet<String>> = Stored::in_browser("muted-people");

#[hook]
pub fn use_is_chat_hidden() -> bool {
    use_stored(IS_CHAT_HIDDEN).unwrap_or(false)
}

pub fn set_chat_hidden(is_hidden: bool) {
    IS_CHAT_HIDDEN.set(&is_hidden);
}

#[hook]
pub fn use_muted_seats(state: &RoomState) -> Vec<Seat> {
    let muted = use_stored(MUTED_PEOPLE).unwrap_or_default();
    state.other_people().filter(|&seat| muted.contains(&person(state, seat))).collect()
}

pub fn set_muted(state: &RoomState, seat: Seat, is_muted: bool) {
    let mut muted = MUTED_PEOPLE.get().unwrap_or_default();
    if is_muted {
        muted.insert(person(state, seat));
    } else {
        muted.remove(&person(state, seat));
    }
    MUTED_PEOPLE.set(&muted);
}

/// A player is muted in every room, and someone who has only a seat key in this one.
fn person(state: &RoomState, seat: Seat) -> String {
    let player = state.room.seats.get(seat).and_then(|view| view.player);
    player.map_or_else(|| format!("{}:{seat}", state.id), String::from)
}
