//! What can be done at any table: read the rules, share it, resign.

use shared::{protocol::Command, t};
use yew::prelude::*;

use super::share::Share;
use crate::{
    components::{Dialog, Icon},
    connection::Scene,
    context::use_language,
    games::front,
};

#[derive(Clone, Copy, PartialEq)]
enum Sheet {
    Guide,
    Share,
    Resign,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub scene: Scene,
    pub seat_key: Option<AttrValue>,
}

#[component]
pub fn Menu(Props { scene, seat_key }: &Props) -> Html {
    let (language, open) = (use_language(), use_state(|| None));
    let show = Callback::from(open.setter());
    let on_close = show.reform(|()| None);
    let is_alone = scene.room.setup.seat_count == 1;
    let title = |sheet| match sheet {
        Sheet::Guide => t!(language, "how-to-play"),
        Sheet::Share => t!(language, "share"),
        Sheet::Resign if is_alone => t!(language, "finish"),
        Sheet::Resign => t!(language, "resign"),
    };
    let button = |sheet, icon: Icon| {
        html! { <button type="button" class="button quiet" onclick={show.reform(move |_| Some(sheet))}>{icon.html()}{title(sheet)}</button> }
    };
    let body = |sheet| match sheet {
        Sheet::Guide => front(scene.room.setup.game.kind()).guide(language),
        Sheet::Share => html! { <Share room={scene.id} inviting=false {seat_key} /> },
        Sheet::Resign => {
            let (resign, close) = (scene.sender(Command::RESIGN), on_close.clone());
            html! {
                <>
                    <p>{if is_alone { t!(language, "finish-question") } else { t!(language, "resign-question") }}</p>
                    <div class="buttons">
                        <button type="button" class="button" onclick={on_close.reform(drop)}>{t!(language, "keep-playing")}</button>
                        <button type="button" class="button danger" onclick={move |_| { resign.emit(()); close.emit(()); }}>{title(sheet)}</button>
                    </div>
                </>
            }
        }
    };
    html! {
        <div class="menu">
            {button(Sheet::Guide, Icon::Help)}
            {button(Sheet::Share, Icon::Share)}
            if scene.is_playing() { {button(Sheet::Resign, Icon::Flag)} }
            if let Some(sheet) = *open { <Dialog title={title(sheet)} on_close={on_close.clone()}>{body(sheet)}</Dialog> }
        </div>
    }
}
