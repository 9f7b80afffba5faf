//! Creating a room, reserving a seat in it and going to its page.

use shared::{
    bots::Level,
    games::GameKind,
    language::Language,
    pages::Page,
    protocol::{DealKind, NewRoom, Referee, Refusal, RoomCreated, RoomId},
    session::SeatCredentials,
    t,
};
use yew::{platform::spawn_local, prelude::*};

use crate::{
    browser::{self, api, storage},
    navigation::{Navigation, use_navigation},
    word_language::WordLanguage,
};

const CHAIN_TURN_SECONDS: u64 = 30;

/// Goes to one room at a time, however often its buttons are pressed.
#[derive(Clone)]
pub struct RoomOpener {
    navigation: Navigation,
    page: fn(RoomId) -> Page,
    busy: UseStateHandle<bool>,
    error: UseStateHandle<Option<Refusal>>,
}

#[hook]
pub fn use_room_opener() -> RoomOpener {
    RoomOpener { navigation: use_navigation(), page: Page::Room, busy: use_state(|| false), error: use_state(|| None) }
}

impl RoomOpener {
    /// A handler that goes to the room that `find` comes up with.
    pub fn on<Input, RoomFuture>(&self, find: impl Fn(Input) -> RoomFuture + 'static) -> Callback<Input>
    where
        RoomFuture: Future<Output = Result<RoomId, Refusal>> + 'static,
    {
        let this = self.clone();
        Callback::from(move |input| this.open(find(input)))
    }

    pub fn as_spectator(&self) -> Self {
        Self { page: Page::Watch, ..self.clone() }
    }

    pub fn is_busy(&self) -> bool {
        *self.busy
    }

    pub fn error(&self) -> Option<Refusal> {
        (*self.error).clone()
    }

    fn open(&self, room_future: impl Future<Output = Result<RoomId, Refusal>> + 'static) {
        if self.is_busy() {
            return;
        }
        let Self { navigation, page, busy, error } = self.clone();
        busy.set(true);
        spawn_local(async move {
            match room_future.await {
                Ok(room) => navigation.push(page(room)),
                Err(refusal) => error.set(Some(refusal)),
            }
            busy.set(false);
        });
    }
}

/// For games in which nobody else needs to know who is playing.
pub fn default_name(language: Language) -> String {
    Some(storage::name()).filter(|name| !name.is_empty()).unwrap_or_else(|| t!(language, "guest"))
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

pub async fn create_and_join(request: NewRoom, name: String) -> Result<RoomId, Refusal> {
    let RoomCreated { room } = api::post("rooms", &request).await?;
    Ok(reserve_seat(room, name))
}
