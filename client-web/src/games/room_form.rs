//! The new-game form's request, and the callbacks with which its fields edit it.

use serde::de::DeserializeOwned;
use serde_json::Value;
use shared::room::NewRoom;
use yew::Callback;

pub struct RoomForm {
    pub request: NewRoom,
    on_change: Callback<NewRoom>,
}

impl RoomForm {
    pub fn new(request: NewRoom, on_change: Callback<NewRoom>) -> Self {
        Self { request, on_change }
    }

    pub fn players(&self) -> usize {
        self.request.humans.unwrap_or(self.request.game.usual_seats())
    }

    /// The game's options, with defaults for those not set.
    pub fn options<Options: DeserializeOwned + Default>(&self) -> Options {
        serde_json::from_value(self.request.options.clone().unwrap_or_default().into()).unwrap_or_default()
    }

    pub fn has_option(&self, option: &str) -> bool {
        self.request.options.as_ref().is_some_and(|options| options.contains_key(option))
    }

    pub fn edit<T: 'static>(&self, change: impl Fn(&mut NewRoom, T) + 'static) -> Callback<T> {
        let request = self.request.clone();
        self.on_change.reform(move |input| {
            let mut request = request.clone();
            change(&mut request, input);
            request
        })
    }

    pub fn set<T: Into<Value> + 'static>(&self, option: &'static str) -> Callback<T> {
        self.edit(move |request, value: T| request.set(option, value))
    }
}
