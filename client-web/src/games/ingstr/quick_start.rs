//! One-click starts: the daily puzzle and the tutorial, and the game that follows the tutorial.

use shared::{bots::Level, games::GameKind, pages::Page, t};
use yew::prelude::*;

use super::{daily, tutorial};
use crate::{
    components::{Icon, Warning, action_card},
    context::use_language,
    navigation::PageLink,
    room_opener::{against_bot, create_and_join, default_name, use_room_opener},
    word_language::use_language_for_bots,
};

#[component]
pub fn QuickStart() -> Html {
    let language = use_language();
    let opener = use_room_opener();
    let teaser = daily::use_teaser();
    let learn = opener.on(move |_| create_and_join(tutorial::room(), default_name(language)));
    html! {
        <>
            <PageLink to={Page::Game(GameKind::Ingstr)} class="action-card">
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
    let words = use_language_for_bots();
    let play_a_bot = opener.on(move |_| {
        let mut request = against_bot(GameKind::Ingstr, Level::Easy, &words.emit(()));
        request.first = Some(0);
        create_and_join(request, default_name(language))
    });
    html! {
        <>
            <p class="note">{t!(language, "lesson-done")}</p>
            <button type="button" class="button primary" onclick={play_a_bot}>{Icon::Bot.html()}{t!(language, "play-a-bot")}</button>
            <Warning refusal={opener.error()} />
        </>
    }
}
