//! A room, as this tab is connected to it.

mod chat_outbox;
mod client;
mod seat_persistence;
#[cfg(test)]
mod test_room;
mod view;

use client::RoomClient;
use shared::{client::session::SeatCredentials, ids::RoomId};
#[cfg(test)]
pub use test_room::TestRoom;
pub use view::{CommandResult, Connection, RoomState};
use yew::prelude::*;

use crate::api::socket::Pass;

/// Plays with `credentials`, or watches without one.
#[hook]
pub fn use_connection(room: RoomId, credentials: Option<SeatCredentials>, pass: Pass) -> Connection {
    let connection = use_state(|| Connection::Opening(None));
    let setter = connection.setter();
    use_effect_with((room, credentials), move |(room, credentials)| {
        let client = RoomClient::open(*room, credentials.clone(), pass, Callback::from(move |now| setter.set(now)));
        move || drop(client)
    });
    (*connection).clone()
}
