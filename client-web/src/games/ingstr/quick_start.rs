//! One-click starts on the home page: the tutorial, a game against a bot and the daily puzzle.

use shared::{bots::Level, games::GameKind, language::Language, pages::Page, t};
use yew::prelude::*;

use super::{daily, tutorial};
use crate::{
    components::{Icon, Warning, action_card},
    context::use_language,
    navigation::PageLink,
    open_room::{RoomOpener, against_bot, create_and_join, default_name, use_room_opener},
};

fn play_a_bot(opener: &RoomOpener, language: Language) -> Callback<MouseEvent> {
    opener.on(move |_| {
        let mut request = against_bot(GameKind::Ingstr, Level::Easy);
        request.first = Some(0);
        create_and_join(request, default_name(language))
    })
}

#[component]
pub fn QuickStart() -> Html {
    let language = use_language();
    let opener = use_room_opener();
    let learn = opener.on(move |_| create_and_join(tutorial::room(), default_name(language)));
    let is_new = !tutorial::was_completed();
    html! {
        <>
            if is_new {
                <button type="button" class="invitation lead" onclick={learn.clone()}>
                    {action_card(Icon::Bulb, t!(language, "lesson-title"), t!(language, "lesson-pitch"))}
                </button>
            }
            <button type="button" class={classes!("invitation", (!is_new).then_some("lead"))} onclick={play_a_bot(&opener, language)}>
                {action_card(Icon::Bot, t!(language, "play-a-bot"), t!(language, "play-a-bot-pitch"))}
            </button>
            <PageLink to={Page::Game(GameKind::Ingstr)} class="invitation">
                {action_card(Icon::Calendar, t!(language, "daily-title"), daily::teaser(language))}
            </PageLink>
            if !is_new {
                <button type="button" class="invitation" onclick={learn}>
                    {action_card(Icon::Bulb, t!(language, "lesson-title"), t!(language, "lesson-pitch"))}
                </button>
            }
            <Warning refusal={opener.error()} />
        </>
    }
}

#[component]
pub fn AfterTutorial() -> Html {
    let language = use_language();
    let opener = use_room_opener();
    use_effect_with((), |()| tutorial::record_completed());
    html! {
        <>
            <p class="note">{t!(language, "lesson-done")}</p>
            <button type="button" class="button primary" onclick={play_a_bot(&opener, language)}>{Icon::Bot.html()}{t!(language, "play-a-bot")}</button>
            <Warning refusal={opener.error()} />
        </>
    }
}
