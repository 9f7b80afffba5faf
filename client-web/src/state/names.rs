//! The name that this browser plays under in rooms. The public name is the player's, and a group keeps its own.

use shared::{language::Language, t};

use crate::browser::storage::Stored;

const ROOM_NAME: Stored<String> = Stored::in_browser("name");

/// The one last typed for a room, or empty. It is never a group's name, and never becomes the public one by itself.
pub fn room_name() -> String {
    ROOM_NAME.get().unwrap_or_default()
}

pub fn set_room_name(name: &str) {
    ROOM_NAME.set(&name.to_owned());
}

/// For games in which nobody else needs to know who is playing.
pub fn default_name(language: Language) -> String {
    display_name(&room_name(), language)
}

/// For a player who may have chosen none.
pub fn display_name(name: &str, language: Language) -> String {
    if name.is_empty() { t!(language, "guest") } else { name.to_owned() }
}
