//! One-click ways into a game, for someone who arrives alone.

use shared::{bots::Level, games::GameKind, language::Language, t};
use yew::prelude::*;

use super::{daily, lesson};
use crate::{
    components::{Icon, Warning, invitation},
    context::use_language,
    opening::{Opener, against_bot, create_and_sit, use_opener, usual_name},
    route::Route,
};

fn play_a_bot(opener: &Opener, language: Language) -> Callback<MouseEvent> {
    opener.on(move |_| {
        let mut wish = against_bot(GameKind::Ingstr, Level::Easy);
        wish.first = Some(0);
        create_and_sit(wish, usual_name(language))
    })
}

#[component]
pub fn Invitations() -> Html {
    let (language, opener) = (use_language(), use_opener());
    let learn = opener.on(move |_| create_and_sit(lesson::room(), usual_name(language)));
    let is_new = !lesson::was_taken();
    html! {
        <>
            if is_new {
                <button type="button" class="invitation lead" onclick={learn.clone()}>
                    {invitation(Icon::Bulb, t!(language, "lesson-title"), t!(language, "lesson-pitch"))}
                </button>
            }
            <button type="button" class={classes!("invitation", (!is_new).then_some("lead"))} onclick={play_a_bot(&opener, language)}>
                {invitation(Icon::Bot, t!(language, "play-a-bot"), t!(language, "play-a-bot-pitch"))}
            </button>
            <a href={Route::Game(GameKind::Ingstr).path()} class="invitation">
                {invitation(Icon::Calendar, t!(language, "daily-title"), daily::teaser(language))}
            </a>
            if !is_new {
                <button type="button" class="invitation" onclick={learn}>
                    {invitation(Icon::Bulb, t!(language, "lesson-title"), t!(language, "lesson-pitch"))}
                </button>
            }
            <Warning refusal={opener.trouble()} />
        </>
    }
}

#[component]
pub fn AfterLesson() -> Html {
    let (language, opener) = (use_language(), use_opener());
    use_effect_with((), |()| lesson::note_taken());
    html! {
        <>
            <p class="note">{t!(language, "lesson-done")}</p>
            <button type="button" class="button primary" onclick={play_a_bot(&opener, language)}>{Icon::Bot.html()}{t!(language, "play-a-bot")}</button>
            <Warning refusal={opener.trouble()} />
        </>
    }
}
