//! The way into the tutorial, and the way on from it.

use shared::{engine::Level, room::NewRoom, t};
use yew::prelude::*;

use crate::{
    api,
    games::ingstr::form,
    state::{
        language::use_language,
        names::default_name,
        room_opener::{create_and_join, use_room_opener},
        word_language::{Need, use_word_language},
    },
    ui::{Icon, Warning},
};

#[component]
pub fn Invitation() -> Html {
    let language = use_language();
    let opener = use_room_opener();
    let words = use_word_language(Need::WordList);
    let onclick = opener.on(move |_| create_and_join(api::rooms::create(&super::room(&words)), default_name(language)));
    html! {
        <>
            <p>{t!(language, "lesson-pitch")}</p>
            <button type="button" class="button primary large" {onclick}>{t!(language, "lesson-title")}{Icon::Send.html()}</button>
            <Warning refusal={opener.error()} />
        </>
    }
}

#[component]
pub fn PlayABot() -> Html {
    let language = use_language();
    let opener = use_room_opener();
    let words = use_word_language(Need::WordList);
    let onclick = opener.on(move |_| {
        let usual = words.apply(form::usual_room());
        let request = NewRoom { humans: Some(1), bots: vec![Level::Easy], first: Some(0), ..usual };
        create_and_join(api::rooms::create(&request), default_name(language))
    });
    html! {
        <>
            <p class="note">{t!(language, "lesson-done")}</p>
            <button type="button" class="button primary" {onclick}>{Icon::Bot.html()}{t!(language, "play-a-bot")}</button>
            <Warning refusal={opener.error()} />
        </>
    }
}
