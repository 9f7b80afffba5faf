//! Deserialisers for what a client receives, which may come from a later release.
//!
//! They are attached to the fields of outgoing messages and not to the types themselves, so that requests and stored
//! logs, which share those types, are still read strictly.

use std::collections::BTreeMap;

use serde::{
    Deserialize, Deserializer,
    de::{DeserializeOwned, Error},
};
use serde_json::{Map, Value, json};

use super::{DealKind, Phase, Summary};
use crate::{bots::Level, games::GameOptions, language::Arg, room::Setup, spelling::LanguageTag};

/// An unknown level still marks a bot's seat, so it cannot be left out.
const FALLBACK_LEVEL: Level = Level::Medium;

/// A value that cannot be read counts as absent.
pub(super) fn optional<'de, D: Deserializer<'de>, T: DeserializeOwned>(deserializer: D) -> Result<Option<T>, D::Error> {
    Ok(T::deserialize(Value::deserialize(deserializer)?).ok())
}

/// Skips the items that cannot be read.
pub(super) fn list<'de, D: Deserializer<'de>, T: DeserializeOwned>(deserializer: D) -> Result<Vec<T>, D::Error> {
    let items = Vec::<Value>::deserialize(deserializer)?;
    Ok(items.into_iter().filter_map(|item| T::deserialize(item).ok()).collect())
}

/// For a type that is an HTTP answer too, so that the page has one reader of it and not two.
pub(super) fn through_value<'de, D: Deserializer<'de>, T: DeserializeOwned>(deserializer: D) -> Result<T, D::Error> {
    T::deserialize(Value::deserialize(deserializer)?).map_err(D::Error::custom)
}

pub(super) fn level<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Level>, D::Error> {
    Ok(Option::<Value>::deserialize(deserializer)?.as_ref().map(level_or_fallback))
}

pub(super) fn levels<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Level>, D::Error> {
    Ok(Vec::<Value>::deserialize(deserializer)?.iter().map(level_or_fallback).collect())
}

fn level_or_fallback(level: &Value) -> Level {
    Level::deserialize(level).unwrap_or(FALLBACK_LEVEL)
}

/// An argument of another JSON type becomes its JSON text.
pub(super) fn args<'de, D: Deserializer<'de>>(deserializer: D) -> Result<BTreeMap<String, Arg>, D::Error> {
    let read = |value: Value| Arg::deserialize(&value).unwrap_or_else(|_| Arg::Text(value.to_string()));
    Ok(Map::deserialize(deserializer)?.into_iter().map(|(name, value)| (name, read(value))).collect())
}

/// Skips the options that cannot be read. An unknown game is still an error: none of its room could be shown.
pub(super) fn setup<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Setup, D::Error> {
    let mut setup = Map::deserialize(deserializer)?;
    let game = setup.get("game").cloned();
    if let Some(Value::Object(options)) = setup.get_mut("options") {
        // Every option has a default, so each can be tried alone.
        options
            .retain(|key, value| GameOptions::deserialize(json!({ "game": game, "options": { key: value } })).is_ok());
    }
    if let Some(Value::Array(bots)) = setup.get_mut("bots") {
        for level in bots {
            *level = json!(level_or_fallback(level));
        }
    }
    if setup.get("deal").is_some_and(|deal| DealKind::deserialize(deal).is_err()) {
        setup.remove("deal");
    }
    if setup.get("language").is_some_and(|language| LanguageTag::deserialize(language).is_err()) {
        setup.remove("language");
    }
    Setup::deserialize(Value::Object(setup)).map_err(D::Error::custom)
}

/// A snapshot, boxed or not, whose phase may be unknown.
pub(super) fn snapshot<'de, D: Deserializer<'de>, T: DeserializeOwned>(deserializer: D) -> Result<T, D::Error> {
    let room = Map::deserialize(deserializer)?;
    let started = has(&room, "state");
    with_known_phase(room, started).map_err(D::Error::custom)
}

/// Skips the rooms that cannot be read, such as those of an unknown game.
pub(super) fn summaries<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Summary>, D::Error> {
    let read = |room: Map<String, Value>| {
        let started = room.get("free_seats") == Some(&json!(0));
        with_known_phase(room, started).ok()
    };
    Ok(Vec::deserialize(deserializer)?.into_iter().filter_map(read).collect())
}

/// Replaces an unknown phase with the one that the rest of the room implies.
fn with_known_phase<T: DeserializeOwned>(mut room: Map<String, Value>, started: bool) -> serde_json::Result<T> {
    let over = has(&room, "outcome");
    if let Some(phase) = room.get_mut("phase")
        && Phase::deserialize(&*phase).is_err()
    {
        *phase = json!(Phase::of(started, over));
    }
    T::deserialize(Value::Object(room))
}

fn has(object: &Map<String, Value>, key: &str) -> bool {
    object.get(key).is_some_and(|value| !value.is_null())
}
