//! `/say`, `/yes`, `/no` and `/revoke`: chat, votes and keys, which are not moves in the game.

use shared::{
    client::session,
    engine::{Help, RoomCommand},
    language::Language,
    protocol::ClientMessage,
    room::Snapshot,
    t,
};

pub enum SlashCommand {
    /// Sent once, with no answer awaited.
    Message(ClientMessage),
    Room(RoomCommand),
}

pub fn read(line: &str, room: &Snapshot) -> Option<SlashCommand> {
    let vote = |agree| {
        room.seats.iter().find_map(|seat| Some(ClientMessage::Vote { code: seat.petition.as_ref()?.code, agree }))
    };
    match line.trim().split_once(' ').unwrap_or((line.trim(), "")) {
        ("/say", text) => Some(SlashCommand::Message(session::chat(text.to_owned()))),
        ("/yes", "") => vote(true).map(SlashCommand::Message),
        ("/no", "") => vote(false).map(SlashCommand::Message),
        ("/revoke", "") => Some(SlashCommand::Room(RoomCommand::RevokeKeys)),
        _ => None,
    }
}

pub fn help(language: Language) -> Help {
    Help { usage: "/say …".to_owned(), meaning: t!(language, "terminal-help-say"), example: None }
}
