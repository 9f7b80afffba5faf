//! Each game's part of the page: a folder that implements [`GameUi`], and an arm in [`game_ui`].

mod chain;
mod game_ui;
mod ingstr;
mod interplayer;
mod puzzle;
mod room_form;

pub use game_ui::{Confirmation, GameUi};
pub use room_form::RoomForm;
use shared::registry::GameKind;

pub fn game_ui(game: GameKind) -> &'static dyn GameUi {
    match game {
        GameKind::Ingstr => &ingstr::IngstrUi,
        GameKind::Chain => &chain::ChainUi,
        GameKind::Interplayer => &interplayer::InterplayerUi,
        GameKind::Puzzle => &puzzle::PuzzleUi,
    }
}

pub fn all_games() -> impl Iterator<Item = &'static dyn GameUi> {
    GameKind::ALL.iter().map(|&game| game_ui(game))
}
