//! What can be done in any game: read the rules, share it, resign.

use shared::{protocol::Command, t};
use yew::prelude::*;

use super::share::Share;
use crate::{
    components::{Dialog, Icon},
    connection::RoomState,
    context::use_language,
    games::game_ui,
};

#[derive(Clone, Copy, PartialEq)]
enum MenuDialog {
    Guide,
    Share,
    Resign,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub state: RoomState,
    pub seat_key: Option<AttrValue>,
}

#[component]
pub fn Menu(Props { state, seat_key }: &Props) -> Html {
    let language = use_language();
    let open = use_state(|| None);
    let show = Callback::from(open.setter());
    let on_close = show.reform(|()| None);
    let is_alone = state.room.setup.seat_count == 1;
    let title = |dialog| match dialog {
        MenuDialog::Guide => t!(language, "how-to-play"),
        MenuDialog::Share => t!(language, "share"),
        MenuDialog::Resign if is_alone => t!(language, "finish"),
        MenuDialog::Resign => t!(language, "resign"),
    };
    let button = |dialog, icon: Icon| {
        html! { <button type="button" class="button quiet" onclick={show.reform(move |_| Some(dialog))}>{icon.html()}{title(dialog)}</button> }
    };
    let body = |dialog| match dialog {
        MenuDialog::Guide => game_ui(state.room.setup.game.kind()).guide(language),
        MenuDialog::Share => html! { <Share room={state.id} inviting=false {seat_key} /> },
        MenuDialog::Resign => {
            let resign = state.sender(Command::RESIGN);
            let close = on_close.clone();
            html! {
                <>
                    <p>{if is_alone { t!(language, "finish-question") } else { t!(language, "resign-question") }}</p>
                    <div class="buttons">
                        <button type="button" class="button" onclick={on_close.reform(drop)}>{t!(language, "keep-playing")}</button>
                        <button type="button" class="button danger" onclick={move |_| { resign.emit(()); close.emit(()); }}>{title(dialog)}</button>
                    </div>
                </>
            }
        }
    };
    html! {
        <div class="menu">
            {button(MenuDialog::Guide, Icon::Help)}
            {button(MenuDialog::Share, Icon::Share)}
            if state.is_playing() { {button(MenuDialog::Resign, Icon::Flag)} }
            if let Some(dialog) = *open { <Dialog title={title(dialog)} on_close={on_close.clone()}>{body(dialog)}</Dialog> }
        </div>
    }
}
