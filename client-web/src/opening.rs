//! Making a room, sitting down in it and going there.

use shared::{
    bots::Level,
    games::GameKind,
    language::Language,
    protocol::{NewRoom, Referee, Refusal, RoomCreated, RoomId},
    session::SeatCredentials,
    t,
};
use yew::{platform::spawn_local, prelude::*};

use crate::{
    browser::{self, api, storage},
    route::Route,
};

/// Goes to one room at a time, however often its buttons are pressed.
#[derive(Clone)]
pub struct Opener {
    route: fn(RoomId) -> Route,
    busy: UseStateHandle<bool>,
    trouble: UseStateHandle<Option<Refusal>>,
}

#[hook]
pub fn use_opener() -> Opener {
    Opener { route: Route::Room, busy: use_state(|| false), trouble: use_state(|| None) }
}

impl Opener {
    /// A handler that goes to the room that `find` comes up with.
    pub fn on<Input, Finding>(&self, find: impl Fn(Input) -> Finding + 'static) -> Callback<Input>
    where
        Finding: Future<Output = Result<RoomId, Refusal>> + 'static,
    {
        let this = self.clone();
        Callback::from(move |input| this.go(Box::pin(find(input))))
    }

    pub fn as_spectator(&self) -> Self {
        Self { route: Route::Watch, ..self.clone() }
    }

    pub fn is_busy(&self) -> bool {
        *self.busy
    }

    pub fn trouble(&self) -> Option<Refusal> {
        (*self.trouble).clone()
    }

    fn go(&self, finding: std::pin::Pin<Box<dyn Future<Output = Result<RoomId, Refusal>>>>) {
        if self.is_busy() {
            return;
        }
        let Self { route, busy, trouble } = self.clone();
        busy.set(true);
        spawn_local(async move {
            match finding.await {
                Ok(room) => route(room).go(),
                Err(refusal) => trouble.set(Some(refusal)),
            }
            busy.set(false);
        });
    }
}

/// For games in which nobody else needs to know who is playing.
pub fn usual_name(language: Language) -> String {
    Some(storage::name()).filter(|name| !name.is_empty()).unwrap_or_else(|| t!(language, "guest"))
}

/// Readies this tab to take a seat.
pub fn sit(room: RoomId, name: String) -> RoomId {
    storage::hold_seat(room, &SeatCredentials { name, key: browser::fresh_secret() });
    room
}

/// A room for one person and a bot.
pub fn against_bot(game: GameKind, level: Level) -> NewRoom {
    let mut wish = NewRoom::of(game);
    // A bot keeps to real words, so its opponent should have to.
    (wish.humans, wish.bots, wish.dictionary) = (Some(1), vec![level], Some(Referee::DEFAULT_ID.into()));
    wish
}

pub async fn create_and_sit(wish: NewRoom, name: String) -> Result<RoomId, Refusal> {
    let RoomCreated { room } = api::post("rooms", &wish).await?;
    Ok(sit(room, name))
}
