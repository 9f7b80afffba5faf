//! What the browser keeps. The keys and shapes here are a stored format.
//!
//! What a browser refuses to store, because storage is blocked or full, is kept in memory until the page is left.

use std::{cell::RefCell, collections::HashMap};

use gloo_utils::window;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use shared::{
    Seat,
    language::Language,
    protocol::{Request, RoomId},
    session::SeatCredentials,
};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Scope {
    Browser,
    Tab,
}

thread_local! {
    static UNSTORED: RefCell<HashMap<(Scope, String), String>> = RefCell::default();
}

impl Scope {
    fn storage(self) -> Option<web_sys::Storage> {
        match self {
            Self::Browser => window().local_storage().ok()?,
            Self::Tab => window().session_storage().ok()?,
        }
    }

    pub fn get<T: DeserializeOwned>(self, key: &str) -> Option<T> {
        super::parse_json(&self.read(&format!("ingstr.{key}"))?)
    }

    pub fn delete(self, key: &str) {
        self.remove(&format!("ingstr.{key}"));
    }

    /// Returns whether it will outlast the page.
    pub fn set(self, key: &str, value: &impl Serialize) -> bool {
        self.write(format!("ingstr.{key}"), serde_json::to_string(value).expect("stored values have only string keys"))
    }

    fn read(self, key: &str) -> Option<String> {
        let unstored = UNSTORED.with_borrow(|unstored| unstored.get(&(self, key.to_owned())).cloned());
        unstored.or_else(|| self.storage()?.get_item(key).ok()?)
    }

    fn write(self, key: String, text: String) -> bool {
        self.remove_unstored(&key);
        let is_stored = self.storage().is_some_and(|storage| storage.set_item(&key, &text).is_ok());
        if !is_stored {
            UNSTORED.with_borrow_mut(|unstored| unstored.insert((self, key), text));
        }
        is_stored
    }

    fn remove(self, key: &str) {
        self.remove_unstored(key);
        if let Some(storage) = self.storage() {
            storage.remove_item(key).ok();
        }
    }

    fn remove_unstored(self, key: &str) {
        UNSTORED.with_borrow_mut(|unstored| unstored.remove(&(self, key.to_owned())));
    }

    fn keys(self) -> Vec<String> {
        let mut keys: Vec<String> = UNSTORED.with_borrow(|unstored| {
            unstored.keys().filter(|(scope, _)| *scope == self).map(|(_, key)| key.clone()).collect()
        });
        if let Some(storage) = self.storage() {
            keys.extend((0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?));
        }
        keys
    }
}

/// Forgets whoever used this browser or this tab, and keeps only the language.
pub fn clear_user_data(scope: Scope) {
    for key in scope.keys().into_iter().filter(|key| key.starts_with("ingstr.") && key != "ingstr.language") {
        scope.remove(&key);
    }
}

/// Tells quick match that two tabs are one person, and the limit on wrong codes that two browsers are not. It opens no seat.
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
    /// Until a game starts, a seat can move up or be freed.
    #[serde(default)]
    pub is_seat_final: bool,
    /// As last seen.
    pub is_over: bool,
    /// When it was first seen, counted from 1970 by this device's clock and time zone.
    pub day: u32,
}

/// Oldest first.
pub fn games() -> Vec<Game> {
    Scope::Browser.get("games").unwrap_or_default()
}

fn edit_games(edit: impl FnOnce(&mut Vec<Game>)) {
    let mut games = games();
    let before = games.clone();
    edit(&mut games);
    if games.is_empty() {
        Scope::Browser.delete("games");
    } else if games != before {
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

/// The one last typed for a room. It is never a group's name, and never becomes the public one by itself.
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
    Scope::Tab.delete(&format!("seat.{room}"));
    let others = others(room, credentials);
    if others.is_empty() {
        Scope::Browser.delete(&format!("seats.{room}"));
        edit_games(|games| games.retain(|game| game.room != room));
    } else {
        Scope::Browser.set(&format!("seats.{room}"), &others);
    }
}

/// What follows `prefix` in each of the browser's keys that starts with it.
pub fn names_after(prefix: &str) -> Vec<String> {
    let keys = Scope::Browser.keys();
    keys.iter().filter_map(|key| Some(key.strip_prefix("ingstr.")?.strip_prefix(prefix)?.to_owned())).collect()
}

fn others(room: RoomId, credentials: &SeatCredentials) -> Vec<SeatCredentials> {
    seats(room).into_iter().filter(|held| held.key != credentials.key).collect()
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
    Scope::Tab.get::<String>("reload").as_ref() != Some(&step) && Scope::Tab.set("reload", &step)
}
