//! Making the room that a level or a dealt puzzle is played in.

use serde_json::json;
use shared::{
    games::puzzle::Difficulty, ids::RoomId, language::Language, refusal::Refusal, registry::GameKind, room::NewRoom,
};

use crate::{
    api,
    state::{
        names::default_name,
        room_opener::{create_and_join, reserve_seat},
        word_language::WordLanguage,
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted {
    Level(usize),
    Dealt(Difficulty),
}

/// A level that was left unfinished goes on, with its hints and misses.
pub async fn open(wanted: Wanted, words: WordLanguage, language: Language) -> Result<RoomId, Refusal> {
    if let Wanted::Level(level) = wanted {
        let list = super::api::levels(words.tag.as_ref()).send().await?;
        if let Some(room) =
            list.levels.iter().find(|progress| progress.level == level).and_then(|progress| progress.room)
        {
            return Ok(reserve_seat(room, default_name(language)));
        }
    }
    create(wanted, words, language).await
}

pub async fn create(wanted: Wanted, words: WordLanguage, language: Language) -> Result<RoomId, Refusal> {
    let mut request = words.apply(NewRoom::of(GameKind::Puzzle));
    match wanted {
        Wanted::Level(level) => request.set("level", level),
        Wanted::Dealt(difficulty) => request.set("difficulty", json!(difficulty)),
    }
    create_and_join(api::rooms::create(&request), default_name(language)).await
}
