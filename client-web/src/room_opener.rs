//! Creating a room, reserving a seat in it and going to its page.

use shared::{
    bots::Level,
    games::GameKind,
    language::Language,
    pages::Page,
    protocol::{DealKind, NewRoom, Referee, Refusal, RoomCreated, RoomId},
    session::SeatCredentials,
};
use yew::prelude::*;

use crate::{
    browser::{
        self, api,
        request::{Requester, use_requester},
        storage,
    },
    navigation::{Navigation, use_navigation},
    player::display_name,
    word_language::WordLanguage,
};

const CHAIN_TURN_SECONDS: u64 = 30;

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

/// For games in which nobody else needs to know who is playing.
pub fn default_name(language: Language) -> String {
    display_name(&storage::name(), language)
}

/// Saves new credentials, with which this tab joins when the room opens.
pub fn reserve_seat(room: RoomId, name: String) -> RoomId {
    storage::save_seat(room, &SeatCredentials { name, key: browser::random_token() });
    room
}

/// The rules that the page offers first. The API's own defaults are the classic ones.
pub fn usual_room(game: GameKind) -> NewRoom {
    let mut request = NewRoom::of(game);
    match game {
        GameKind::Ingstr => request.deal = DealKind::Balanced,
        GameKind::Chain => {
            request.dictionary = Some(Referee::DEFAULT_ID.into());
            request.turn_seconds = Some(CHAIN_TURN_SECONDS);
        }
        GameKind::Interplayer => {}
    }
    request
}

/// A room for one person and a bot.
pub fn against_bot(game: GameKind, level: Level, words: &WordLanguage) -> NewRoom {
    let mut request = words.apply(usual_room(game));
    request.humans = Some(1);
    request.bots = vec![level];
    request
}

/// `route` makes the room.
pub async fn create_by_and_join(route: String, name: String) -> Result<RoomId, Refusal> {
    let RoomCreated { room } = api::post(&route, &()).await?;
    Ok(reserve_seat(room, name))
}

pub async fn create_and_join(request: NewRoom, name: String) -> Result<RoomId, Refusal> {
    let RoomCreated { room } = api::post("rooms", &request).await?;
    Ok(reserve_seat(room, name))
}
