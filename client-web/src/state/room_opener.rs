//! Creating a room, reserving a seat in it and going to its page.

use shared::{client::session::SeatCredentials, ids::RoomId, pages::Page, protocol::RoomCreated, refusal::Refusal};
use yew::prelude::*;

use crate::{
    api::ApiCall,
    browser,
    state::{
        navigation::{Navigation, use_navigation},
        requester::{Requester, use_requester},
        seats,
    },
};

/// Goes to one room at a time, however often its buttons are pressed.
#[derive(Clone)]
pub struct RoomOpener {
    navigation: Navigation,
    page: fn(RoomId) -> Page,
    requester: Requester,
}

#[hook]
pub fn use_room_opener() -> RoomOpener {
    RoomOpener { navigation: use_navigation(), page: Page::Room, requester: use_requester() }
}

impl RoomOpener {
    /// A handler that goes to the room that `find` comes up with.
    pub fn on<Input, RoomFuture>(&self, find: impl Fn(Input) -> RoomFuture + 'static) -> Callback<Input>
    where
        RoomFuture: Future<Output = Result<RoomId, Refusal>> + 'static,
    {
        let Self { navigation, page, requester } = self.clone();
        requester.on(find, move |room| navigation.push(page(room)))
    }

    pub fn as_spectator(&self) -> Self {
        Self { page: Page::Watch, ..self.clone() }
    }

    pub fn is_busy(&self) -> bool {
        self.requester.is_busy()
    }

    pub fn error(&self) -> Option<Refusal> {
        self.requester.error()
    }
}

/// Makes a room and saves new credentials, with which this tab joins when the room opens.
pub async fn create_and_join(create: ApiCall<RoomCreated>, name: String) -> Result<RoomId, Refusal> {
    let RoomCreated { room } = create.send().await?;
    Ok(reserve_seat(room, name))
}

/// Saves new credentials, with which this tab joins when the room opens.
pub fn reserve_seat(room: RoomId, name: String) -> RoomId {
    seats::save(room, &SeatCredentials { name, key: browser::random_token() });
    room
}
