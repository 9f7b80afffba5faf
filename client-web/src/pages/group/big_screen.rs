//! A group across the room: no controls, and nothing that gives a running round away.

use shared::{
    ids::ScreenId,
    language::Language,
    protocol::{EventPhase, EventView, GroupView, Role},
    t,
};
use yew::prelude::*;

use super::{
    event_panel::{event_title, round_bar},
    invitation::code_and_qr,
};
use crate::{
    browser::use_title,
    events::{format_ui, podium},
    state::{feed::use_feed, language::use_language, server::use_home_link},
    ui::loaded,
};

const NAMES_SHOWN: usize = 40;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub id: ScreenId,
}

#[component]
pub fn BigScreen(&Props { id }: &Props) -> Html {
    let language = use_language();
    let home = use_home_link();
    let feed = use_feed();
    use_title(t!(language, "big-screen"));
    let group = match loaded(feed.group.clone()) {
        Ok(group) => group,
        Err(page) => return page,
    };
    let event = feed.current_event().filter(|event| event.round > 0);
    html! {
        <main class={classes!("big-screen", event.is_none().then_some("gathering"))}>
            <aside>
                <h1 dir="auto">{&group.name}</h1>
                {code_and_qr(&group, &home, language)}
                <p class="head-count">{t!(language, "screen-here", count = group.online_count)}</p>
            </aside>
            <section>
                if let Some(event) = &event {
                    <header>
                        <p class="eyebrow">{event_title(event, language)}</p>
                        {round_bar(event, feed.event_read_at, language)}
                    </header>
                    {event_body(event, id, language)}
                } else {
                    {arrivals(&group, language)}
                }
            </section>
            if feed.is_lost { <p class="connection lost" role="status">{t!(language, "connection-lost")}</p> }
        </main>
    }
}

fn arrivals(group: &GroupView, language: Language) -> Html {
    let here = group.members.iter().filter(|member| member.online && member.role == Role::Member);
    html! {
        <>
            if group.online_count == 0 { <h2 class="nobody">{t!(language, "screen-waiting")}</h2> }
            <ul class="chips arrivals">
                for member in here.take(NAMES_SHOWN) { <li key={member.player.to_string()}><bdi>{&member.name}</bdi></li> }
            </ul>
            if group.online_count > NAMES_SHOWN { <p class="hint">{t!(language, "and-more", count = group.online_count - NAMES_SHOWN)}</p> }
        </>
    }
}

fn event_body(event: &EventView, screen: ScreenId, language: Language) -> Html {
    let format = format_ui(event.format);
    if event.phase == EventPhase::Playing {
        return format.big_screen(event, screen, language);
    }
    let is_over = event.phase == EventPhase::Over;
    let revealed = format.revealed(event, None, language);
    html! {
        <div class="side-by-side">
            if is_over { {podium(event, language)} }
            // There is room for two things.
            if !is_over || revealed.is_none() { {format.big_screen_standings(event, language)} }
            {revealed}
        </div>
    }
}
