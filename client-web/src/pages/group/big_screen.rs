//! A group across the room: no controls, and nothing that gives a running round away.

use shared::{
    language::Language,
    protocol::{EventPhase, EventView, Format, GroupView, Role, RoomId, ScreenId},
    t,
};
use yew::prelude::*;

use super::{
    event_panel::{event_title, progress, round_bar},
    invitation::code_and_qr,
    standings::{podium, standings},
    words_found::planted_words,
};
use crate::{
    browser::use_title,
    components::loaded,
    connection::{Connection, Pass, use_connection},
    context::{use_home_link, use_language},
    feed::use_feed,
    games::game_ui,
};

const STANDINGS_SHOWN: usize = 8;
const GAMES_SHOWN: usize = 8;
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
    let table = |most| html! { <div>{standings(event, None, most, language)}</div> };
    match (event.phase, event.format, event.games.first()) {
        (EventPhase::Playing, Format::Party, Some(game)) => {
            html! { <PartyGame key={game.room.to_string()} room={game.room} {screen} /> }
        }
        (EventPhase::Playing, ..) => html! {
            <>
                {progress(event, language)}
                <div class="side-by-side">
                    {table(STANDINGS_SHOWN)}
                    <ul class="running-games">
                        for game in event.games.iter().take(GAMES_SHOWN) { <li><bdi>{game.names.join(" – ")}</bdi></li> }
                    </ul>
                </div>
            </>
        },
        (phase, ..) => html! {
            <div class="side-by-side">
                if phase == EventPhase::Over { {podium(event, language)} }
                if phase != EventPhase::Over || event.puzzles.iter().all(|puzzle| puzzle.words.is_empty()) { {table(STANDINGS_SHOWN)} }
                {planted_words(event, event.round, None, language)}
            </div>
        },
    }
}

#[derive(PartialEq, Properties)]
struct PartyGameProps {
    room: RoomId,
    screen: ScreenId,
}

#[component]
fn PartyGame(&PartyGameProps { room, screen }: &PartyGameProps) -> Html {
    let language = use_language();
    match use_connection(room, None, Pass::BigScreen(screen)) {
        Connection::Open(state) => game_ui(state.room.setup.game.kind()).big_screen(&state, language),
        _ => Html::default(),
    }
}
