//! What can be done in any game: read the rules, share it, mute or report someone, resign.

use shared::{pages::Page, registry::Command, t};
use yew::prelude::*;

use super::{confirmation::resign_label, people::Person, share::Share};
use crate::{
    games::game_ui,
    state::{language::use_language, room::RoomState, server::use_home_link},
    ui::{CopyLink, Dialog, Icon, PageLink},
};

#[derive(Clone, Copy, PartialEq)]
enum MenuDialog {
    Guide,
    Share,
    People,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub state: RoomState,
    pub seat_key: Option<AttrValue>,
}

#[component]
pub fn Menu(Props { state, seat_key }: &Props) -> Html {
    let language = use_language();
    let home = use_home_link();
    let open = use_state(|| None);
    let show = Callback::from(open.setter());
    let on_close = show.reform(|()| None);
    let has_people = state.other_people().next().is_some() && (state.seat.is_some() || state.room.chat.is_some());
    let title = |dialog| match dialog {
        MenuDialog::Guide => t!(language, "how-to-play"),
        MenuDialog::Share => t!(language, "share"),
        MenuDialog::People => t!(language, "mute-or-report"),
    };
    let button = |dialog, icon: Icon| {
        html! { <button type="button" class="button quiet" onclick={show.reform(move |_| Some(dialog))}>{icon.html()}{title(dialog)}</button> }
    };
    let body = |dialog| match dialog {
        MenuDialog::Guide => game_ui(state.room.setup.game.kind()).guide(language),
        MenuDialog::Share => match game_ui(state.room.setup.game.kind()).site().puzzle_page(&state.room.setup) {
            Some(page) => html! {
                <>
                    <CopyLink label={t!(language, "stage-link")} url={format!("{home}{}", page.path())} prominent=true />
                    <details><summary>{t!(language, "share-with-moves")}</summary><Share room={state.id} inviting=false {seat_key} /></details>
                </>
            },
            None => html! { <Share room={state.id} inviting=false {seat_key} /> },
        },
        MenuDialog::People => html! {
            for seat in state.other_people() { <Person state={state.clone()} {seat} /> }
        },
    };
    html! {
        <div class="menu">
            {button(MenuDialog::Guide, Icon::Help)}
            if let Some(event) = state.room.setup.event {
                if state.seat.is_none() {
                    <PageLink to={Page::Group(event.group)} class="button quiet">{Icon::Trophy.html()}{t!(language, "to-standings")}</PageLink>
                }
            } else {
                {button(MenuDialog::Share, Icon::Share)}
            }
            if has_people { {button(MenuDialog::People, Icon::People)} }
            if state.is_playing() {
                <button type="button" class="button quiet" onclick={state.sender(Command::RESIGN)}>{Icon::Flag.html()}{resign_label(state, language)}</button>
            }
            if let Some(dialog) = *open { <Dialog title={title(dialog)} on_close={on_close.clone()}>{body(dialog)}</Dialog> }
        </div>
    }
}
