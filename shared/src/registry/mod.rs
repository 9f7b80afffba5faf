//! The list of games, and the enums over them through which all other code meets a game.

mod enums;
mod game;
mod kind;
mod messages;
mod setup;

pub(crate) use game::BotInput;

use crate::engine::{self, Presentation};

// The first game that offers a mode is the usual one for it.
enums::register! {
    $
    // Balanced deals were stored under a name of their own.
    #[serde(alias = "balanced")]
    Ingstr => ingstr,
    Chain => chain,
    Interplayer => interplayer,
    Puzzle => puzzle,
}

pub type Command = engine::Command<GameCommand>;
pub type Event = engine::Event<GameEvent>;
pub type ParsedLine = engine::ParsedLine<GameCommand>;
pub type Setup = engine::Setup<GameOptions>;

/// Takes one game's own types out of the enums. Each method gives `None` for another game's.
pub trait Registered: Presentation {
    const KIND: GameKind;

    fn options_in(options: &GameOptions) -> Option<&Self::Options>;
    fn deal_in(deal: &Deal) -> Option<&Self::Deal>;
    fn command_in(command: &GameCommand) -> Option<&Self::Command>;
    fn event_in(event: &GameEvent) -> Option<&Self::Event>;
    fn view_in(view: &GameView) -> Option<&Self::View>;
    fn library_in(library: &Library) -> &Self::Library;
}
