//! Rooms to join and games to watch. Bots are always offered, so neither list is ever empty.

use std::{rc::Rc, time::Duration};

use gloo_timers::callback::Interval;
use gloo_utils::document;
use shared::{
    bots::Level,
    games::GameKind,
    links,
    pages::Page,
    protocol::{Lobby, Refusal, RoomCreated, ServerError, Summary},
    t,
};
use yew::{platform::spawn_local, prelude::*};

use crate::{
    browser::api,
    components::{TextField, Warning, room_row, row_content},
    context::use_language,
    open_room::{against_bot, create_and_join, default_name, use_room_opener},
};

const REFRESH: Duration = Duration::from_secs(2);

/// The latest lists, and why the last refresh failed.
#[hook]
pub fn use_lobby(is_on: bool) -> (Rc<Lobby>, Option<Refusal>) {
    let lobby = use_state_eq(Rc::<Lobby>::default);
    let error = use_state_eq(|| None);
    let setter = lobby.setter();
    let set_error = error.setter();
    use_effect_with(is_on, move |&is_on| {
        let refresh = move || {
            let setter = setter.clone();
            let set_error = set_error.clone();
            if is_on && !document().hidden() {
                // After a failure the old lists stay, so that no row moves under the pointer.
                spawn_local(async move {
                    match api::get("lobby").await {
                        Ok(lobby) => {
                            setter.set(Rc::new(lobby));
                            set_error.set(None);
                        }
                        Err(refusal) => set_error.set(Some(refusal)),
                    }
                });
            }
        };
        refresh();
        let ticker = Interval::new(REFRESH.as_millis() as u32, refresh);
        move || drop(ticker)
    });
    (Rc::clone(&lobby), (*error).clone())
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub lobby: Rc<Lobby>,
}

#[component]
pub fn LobbyLists(Props { lobby }: &Props) -> Html {
    let language = use_language();
    let opener = use_room_opener();
    let code = use_state(String::new);
    let open = |room: &Summary| room_row(room, Page::Room(room.room), t!(language, "lobby-join"), None, language);
    let live = |room: &Summary| room_row(room, Page::Watch(room.room), t!(language, "lobby-watch"), None, language);
    let games = || GameKind::ALL.iter().copied().filter(|game| game.has_bots());
    let bot = |(game, level): (GameKind, Level)| {
        let details = format!(
            "{} · {}",
            game.title(language),
            t!(language, "remark-bot", level = level.title(language).to_lowercase())
        );
        let onclick = opener.on(move |_| create_and_join(against_bot(game, level), default_name(language)));
        html! { <li><button type="button" class="room-line" {onclick}>{row_content(level.nickname().into(), details, t!(language, "lobby-play"))}</button></li> }
    };
    let exhibition = |game: GameKind| {
        let onclick = opener.as_spectator().on(move |_| async move {
            let mut request = against_bot(game, Level::Easy);
            request.humans = Some(0);
            request.bots = vec![Level::Easy, Level::Hard];
            request.public = true;
            api::post("rooms", &request).await.map(|created: RoomCreated| created.room)
        });
        let names = format!("{}, {}", Level::Easy.nickname(), Level::Hard.nickname());
        let details = t!(language, "lobby-two-bots", game = game.title(language));
        html! { <li><button type="button" class="room-line" {onclick}>{row_content(names, details, t!(language, "lobby-watch"))}</button></li> }
    };
    let typed = (*code).clone();
    let onsubmit = opener.on(move |event: SubmitEvent| {
        event.prevent_default();
        std::future::ready(links::room_in(&typed).ok_or(ServerError::NoSuchRoom.into()))
    });
    let levels = [Level::Medium, Level::Easy].into_iter().cycle();
    let opponents = games().zip(levels).chain(games().take(1).map(|game| (game, Level::Hard)));
    html! {
        <>
            <section class="card listing">
                <h2>{t!(language, "lobby-open")}</h2>
                <ul><>{for lobby.open.iter().map(open)}</>{for opponents.map(bot)}</ul>
            </section>
            <section class="card listing">
                <h2>{t!(language, "lobby-live")}</h2>
                <ul><>{for lobby.live.iter().map(live)}</>{for games().map(exhibition)}</ul>
                <form class="copy-link" {onsubmit}>
                    <TextField label={t!(language, "room-code-question")} initial="" on_change={Callback::from(code.setter())} />
                    <button class="button">{t!(language, "room-code-go")}</button>
                </form>
                <Warning refusal={opener.error()} />
            </section>
        </>
    }
}
