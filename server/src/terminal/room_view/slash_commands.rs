//! `/say`, `/yes` and `/no`: chat and votes, which are not moves in the game.

use shared::{
    games::Help,
    language::Language,
    protocol::{ClientMessage, Snapshot},
    session, t,
};

pub fn read(line: &str, room: &Snapshot) -> Option<ClientMessage> {
    let vote = |agree| {
        room.seats.iter().find_map(|seat| Some(ClientMessage::Vote { code: seat.petition.as_ref()?.code, agree }))
    };
    match line.trim().split_once(' ').unwrap_or((line.trim(), "")) {
        ("/say", text) => Some(session::chat(text.to_owned())),
        ("/yes", "") => vote(true),
        ("/no", "") => vote(false),
        _ => None,
    }
}

pub fn help(language: Language) -> Help {
    Help { usage: "/say …".to_owned(), meaning: t!(language, "terminal-help-say"), example: None }
}
