//! Public rooms to join, and games to watch. Two bots play on request, so there is always one to watch.

use std::{rc::Rc, time::Duration};

use gloo_timers::callback::Interval;
use gloo_utils::document;
use shared::{
    bots::Level,
    games::GameKind,
    pages::Page,
    protocol::{Lobby, Refusal, RoomCreated, Summary},
    t,
};
use yew::{platform::spawn_local, prelude::*};

use crate::{
    browser::api,
    components::{Warning, room_row, row_content},
    context::use_language,
    room_opener::{against_bot, use_room_opener},
    word_language::use_language_for_bots,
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
    let words = use_language_for_bots();
    let open = |room: &Summary| room_row(room, Page::Room(room.room), t!(language, "lobby-join"), None, language);
    let live = |room: &Summary| room_row(room, Page::Watch(room.room), t!(language, "lobby-watch"), None, language);
    let games = GameKind::ALL.iter().copied().filter(|game| game.has_bots());
    let exhibition = |game: GameKind| {
        let words = words.clone();
        let onclick = opener.as_spectator().on(move |_| {
            let mut request = against_bot(game, Level::Easy, &words.emit(()));
            request.humans = Some(0);
            request.bots = vec![Level::Easy, Level::Hard];
            request.public = true;
            async move { api::post("rooms", &request).await.map(|created: RoomCreated| created.room) }
        });
        let names = format!("{}, {}", Level::Easy.nickname(), Level::Hard.nickname());
        let details = t!(language, "lobby-two-bots", game = game.title(language));
        html! { <li><button type="button" class="room-line" {onclick}>{row_content(names, details, t!(language, "lobby-watch"))}</button></li> }
    };
    html! {
        <>
            if !lobby.open.is_empty() {
                <section class="card listing">
                    <h2>{t!(language, "lobby-open")}</h2>
                    <ul>{for lobby.open.iter().map(open)}</ul>
                </section>
            }
            <section class="card listing">
                <h2>{t!(language, "lobby-live")}</h2>
                <ul><>{for lobby.live.iter().map(live)}</>{for games.map(exhibition)}</ul>
                <Warning refusal={opener.error()} />
            </section>
        </>
    }
}
