//! Each game's part of the page: a folder that implements [`GameUi`], and an arm in [`game_ui`].

mod chain;
mod ingstr;
mod interplayer;
mod room_form;

use std::rc::Rc;

pub use chain::clock_fields as chain_clock_fields;
pub use interplayer::{Editor, StagePage};
pub use room_form::RoomForm;
use shared::{
    Seat,
    games::GameKind,
    language::Language,
    pages::Page,
    protocol::{Command, RoomId, Snapshot},
    room::Setup,
};
use yew::Html;

use crate::connection::RoomState;

pub fn game_ui(game: GameKind) -> &'static dyn GameUi {
    match game {
        GameKind::Ingstr => &ingstr::Ingstr,
        GameKind::Chain => &chain::Chain,
        GameKind::Interplayer => &interplayer::Interplayer,
    }
}

pub trait GameUi {
    /// A small picture of the game.
    fn thumbnail(&self, language: Language) -> Html;

    /// What a one-seat room is for.
    fn solo_hint(&self, _language: Language) -> Option<String> {
        None
    }

    fn guide(&self, language: Language) -> Html;

    /// Whether playing alone means going to [`Self::own_page`], and not making a room.
    fn has_campaign(&self) -> bool {
        false
    }

    /// One-click ways to start playing alone, shown under the new-game form.
    fn quick_start(&self) -> Html {
        Html::default()
    }

    /// Shows nothing, and is there on every page.
    fn background(&self) -> Html {
        Html::default()
    }

    /// What `/g/{game}` shows.
    fn own_page(&self) -> Option<Html> {
        None
    }

    /// A page of what a room is played on, which shows nobody's moves.
    fn puzzle_page(&self, _setup: &Setup) -> Option<Page> {
        None
    }

    /// The game's own fields of the new-game form.
    fn options(&self, form: &RoomForm, language: Language) -> Html;

    /// The options in force that a newcomer would want to know of.
    fn house_rules(&self, setup: &Setup, language: Language) -> Vec<String>;

    fn board(&self, state: &RoomState) -> Html;

    /// The game for a whole room to watch, if it is one that everybody plays at one table.
    fn big_screen(&self, _state: &RoomState, _language: Language) -> Html {
        Html::default()
    }

    /// Words just won, each with the meaning that the host gave it, newest first.
    fn meanings(&self, _room: &Snapshot) -> Vec<(String, String)> {
        Vec::new()
    }

    /// What to ask before sending one of the game's own commands, if a slip could cost the game.
    fn confirmation(&self, _state: &RoomState, _command: &Command, _language: Language) -> Option<Confirmation> {
        None
    }

    /// Shown beside whose turn it is.
    fn turn_details(&self, state: &RoomState, language: Language) -> Html;

    fn standing(&self, room: &Snapshot, seat: Seat, language: Language) -> Standing;

    /// Added to the reason that a game ended.
    fn result_detail(&self, _room: &Snapshot, _language: Language) -> Option<String> {
        None
    }

    /// What was hidden during the game, for its result.
    fn revealed(&self, _room: &Snapshot, _language: Language) -> Html {
        Html::default()
    }

    /// What `/r/{room}/review` shows of a finished game.
    fn review(&self, _id: RoomId, _room: &Rc<Snapshot>) -> Option<Html> {
        None
    }

    /// What the result offers in place of playing again.
    fn next_steps(&self, _state: &RoomState) -> Option<Html> {
        None
    }

    /// Whether the move list shows what a player would type for each move.
    fn shows_typed_moves(&self) -> bool {
        false
    }
}

pub struct Confirmation {
    /// The dialog's title, and its button.
    pub action: String,
    pub consequence: String,
}

#[derive(Default)]
pub struct Standing {
    pub score: usize,
    /// What the score counts, in the form that goes with that number.
    pub unit: String,
    pub words: Vec<String>,
    pub remark: Option<String>,
}
