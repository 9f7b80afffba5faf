//! What the browser keeps. The keys and shapes here are a stored format.
//!
//! The page works without storage, which a browser may refuse; it then cannot keep a seat across a reload.

use std::collections::BTreeSet;

use gloo_utils::window;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use shared::{
    Seat,
    language::Language,
    protocol::{Request, RoomId},
    session::SeatCredentials,
};

#[derive(Clone, Copy)]
pub enum Scope {
    Browser,
    Tab,
}

impl Scope {
    fn storage(self) -> Option<web_sys::Storage> {
        match self {
            Self::Browser => window().local_storage().ok()?,
            Self::Tab => window().session_storage().ok()?,
        }
    }

    pub fn get<T: DeserializeOwned>(self, key: &str) -> Option<T> {
        let text = self.storage()?.get_item(&format!("ingstr.{key}")).ok()??;
        serde_json::from_str(&text).ok()
    }

    pub fn set(self, key: &str, value: &impl Serialize) -> Option<()> {
        self.storage()?.set_item(&format!("ingstr.{key}"), &serde_json::to_string(value).ok()?).ok()
    }
}

/// What [`clear_user_data`] removed, so that it can be undone.
pub struct ClearedData(Vec<(Scope, String, String)>);

/// Forgets whoever used this browser, and keeps only the language.
pub fn clear_user_data() -> ClearedData {
    let mut cleared = Vec::new();
    for scope in [Scope::Browser, Scope::Tab] {
        let Some(storage) = scope.storage() else { continue };
        let keys: Vec<String> =
            (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?).collect();
        for key in keys.into_iter().filter(|key| key.starts_with("ingstr.") && key != "ingstr.language") {
            let value = storage.get_item(&key).ok().flatten().unwrap_or_default();
            storage.remove_item(&key).ok();
            cleared.push((scope, key, value));
        }
    }
    ClearedData(cleared)
}

impl ClearedData {
    pub fn restore(&self) {
        for (scope, key, value) in &self.0 {
            if let Some(storage) = scope.storage() {
                storage.set_item(key, value).ok();
            }
        }
    }
}

/// Tells quick match that two tabs are one person. It opens no seat.
pub fn visitor() -> String {
    let visitor = Scope::Browser.get("visitor").unwrap_or_else(super::random_token);
    Scope::Browser.set("visitor", &visitor);
    visitor
}

/// A room in which this browser has sat.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Game {
    pub room: RoomId,
    pub seat: Seat,
    /// As last seen.
    pub is_over: bool,
    /// When it was first seen, counted from 1970 by this device's clock and time zone.
    pub day: u32,
}

/// Oldest first.
pub fn games() -> Vec<Game> {
    Scope::Browser.get("games").unwrap_or_default()
}

pub fn edit_games(edit: impl FnOnce(&mut Vec<Game>)) {
    let mut games = games();
    let before = games.clone();
    edit(&mut games);
    if games != before {
        Scope::Browser.set("games", &games);
    }
}

pub fn record_game(game: Game) {
    edit_games(|games| match games.iter_mut().find(|known| known.room == game.room) {
        Some(known) => *known = Game { day: known.day, ..game },
        None => games.push(game),
    });
}

pub fn language() -> Option<Language> {
    Language::from_tag(&Scope::Browser.get::<String>("language")?)
}

pub fn remember_language(language: Language) {
    Scope::Browser.set("language", &language.code());
}

pub fn name() -> String {
    Scope::Browser.get("name").unwrap_or_default()
}

pub fn remember_name(name: &str) {
    Scope::Browser.set("name", &name);
}

/// Every seat that this browser holds in a room. Each room has its own keys, so a seat link gives away one game only.
pub fn seats(room: RoomId) -> Vec<SeatCredentials> {
    Scope::Browser.get(&format!("seats.{room}")).unwrap_or_default()
}

/// The one of them that this tab plays.
pub fn tab_seat(room: RoomId) -> Option<SeatCredentials> {
    Scope::Tab.get(&format!("seat.{room}"))?
}

pub fn save_seat(room: RoomId, credentials: &SeatCredentials) {
    // This tab's unanswered commands belong to its old seat, and must not be sent for another.
    if tab_seat(room).is_none_or(|held| held.key != credentials.key) {
        save_unanswered(room, &[]);
    }
    let mut seats = others(room, credentials);
    seats.push(credentials.clone());
    Scope::Browser.set(&format!("seats.{room}"), &seats);
    Scope::Tab.set(&format!("seat.{room}"), credentials);
}

pub fn remove_seat(room: RoomId, credentials: &SeatCredentials) {
    Scope::Browser.set(&format!("seats.{room}"), &others(room, credentials));
    Scope::Tab.set(&format!("seat.{room}"), &None::<SeatCredentials>);
    if seats(room).is_empty() {
        edit_games(|games| games.retain(|game| game.room != room));
    }
}

fn others(room: RoomId, credentials: &SeatCredentials) -> Vec<SeatCredentials> {
    seats(room).into_iter().filter(|held| held.key != credentials.key).collect()
}

/// The keys that were won by petition, which cannot erase a name.
pub fn petitioned_keys() -> BTreeSet<String> {
    Scope::Browser.get("petitioned").unwrap_or_default()
}

pub fn record_petitioned_key(key: &str) {
    let mut keys = petitioned_keys();
    keys.insert(key.to_owned());
    Scope::Browser.set("petitioned", &keys);
}

pub fn unanswered(room: RoomId) -> Vec<Request> {
    Scope::Tab.get(&format!("unanswered.{room}")).unwrap_or_default()
}

pub fn save_unanswered(room: RoomId, requests: &[Request]) {
    Scope::Tab.set(&format!("unanswered.{room}"), &requests);
}

/// Whether this tab has yet to reload from one build to the other.
pub fn record_reload(from: &str, to: &str) -> bool {
    let step = format!("{from} {to}");
    Scope::Tab.get::<String>("reload").as_ref() != Some(&step) && Scope::Tab.set("reload", &step).is_some()
}
