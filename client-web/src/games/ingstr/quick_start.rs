//! One-click starts: the daily puzzle and the tutorial, and the game that follows the tutorial.

use shared::{engine::Level, room::NewRoom, t};
use yew::prelude::*;

use super::{daily, form, tutorial};
use crate::{
    api,
    state::{
        language::use_language,
        names::default_name,
        room_opener::{create_and_join, use_room_opener},
        word_language::{Need, use_word_language},
    },
    ui::{Icon, PageLink, Warning, action_card},
};

#[component]
pub fn QuickStart() -> Html {
    let language = use_language();
    let opener = use_room_opener();
    let teaser = daily::use_teaser();
    let learn = opener.on(move |_| create_and_join(api::rooms::create(&tutorial::room()), default_name(language)));
    html! {
        <>
            <PageLink to={daily::PAGE} class="action-card">
                {action_card(Icon::Calendar, t!(language, "daily-title"), teaser)}
            </PageLink>
            <button type="button" class={classes!("action-card", (!tutorial::was_completed()).then_some("lead"))} onclick={learn}>
                {action_card(Icon::Bulb, t!(language, "lesson-title"), t!(language, "lesson-pitch"))}
            </button>
            <Warning refusal={opener.error()} />
        </>
    }
}

#[component]
pub fn AfterTutorial() -> Html {
    let language = use_language();
    let opener = use_room_opener();
    use_effect_with((), |()| tutorial::record_completed());
    let words = use_word_language(Need::WordList);
    let play_a_bot = opener.on(move |_| {
        let usual = words.apply(form::usual_room());
        let request = NewRoom { humans: Some(1), bots: vec![Level::Easy], first: Some(0), ..usual };
        create_and_join(api::rooms::create(&request), default_name(language))
    });
    html! {
        <>
            <p class="note">{t!(language, "lesson-done")}</p>
            <button type="button" class="button primary" onclick={play_a_bot}>{Icon::Bot.html()}{t!(language, "play-a-bot")}</button>
            <Warning refusal={opener.error()} />
        </>
    }
}
