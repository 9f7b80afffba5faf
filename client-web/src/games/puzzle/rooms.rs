//! Making the room that a level or a dealt puzzle is played in.

use serde_json::json;
use shared::{
    games::puzzle::Difficulty, ids::RoomId, language::Language, refusal::Refusal, registry::GameKind, room::NewRoom,
};

use crate::{
    api,
    state::{names::default_name, room_opener::create_and_join, word_language::WordLanguage},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted {
    Level(usize),
    Dealt(Difficulty),
}

pub async fn create(wanted: Wanted, words: WordLanguage, language: Language) -> Result<RoomId, Refusal> {
    let mut request = words.apply(NewRoom::of(GameKind::Puzzle));
    match wanted {
        Wanted::Level(level) => request.set("level", level),
        Wanted::Dealt(difficulty) => request.set("difficulty", json!(difficulty)),
    }
    create_and_join(api::rooms::create(&request), default_name(language)).await
}
