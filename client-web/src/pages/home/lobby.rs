//! Public rooms to join, games to watch, and the leaderboard. What is empty is not shown. Two bots play on request.

use shared::{
    engine::Level,
    pages::Page,
    registry::GameKind,
    room::{NewRoom, Summary},
    t,
};
use yew::{platform::spawn_local, prelude::*};

use crate::{
    api,
    games::game_ui,
    pages::room_row::room_row,
    state::{
        feed::use_feed,
        language::use_language,
        room_opener::use_room_opener,
        server::use_server,
        word_language::{Need, use_word_language},
    },
    ui::{Icon, PageLink, Warning, row_content},
};

#[component]
pub fn LobbyLists() -> Html {
    let lobby = use_feed().lobby;
    let has_leaders = use_has_leaders();
    let language = use_language();
    let opener = use_room_opener();
    let words = use_word_language(Need::WordList);
    let open = |room: &Summary| room_row(room, Page::Room(room.room), t!(language, "lobby-join"), language);
    let live = |room: &Summary| room_row(room, Page::Watch(room.room), t!(language, "lobby-watch"), language);
    let games = GameKind::ALL.iter().copied().filter(|game| game.has_bots());
    let exhibition = |game: GameKind| {
        let usual = words.apply(game_ui(game).form().usual_room(game));
        let request = NewRoom { humans: Some(0), bots: vec![Level::Easy, Level::Hard], public: true, ..usual };
        let onclick = opener.as_spectator().on(move |_| {
            let create = api::rooms::create(&request);
            async { Ok(create.send().await?.room) }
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
            if !lobby.live.is_empty() {
                <section class="card listing">
                    <h2>{t!(language, "lobby-live")}</h2>
                    <ul>{for lobby.live.iter().map(live)}</ul>
                </section>
            }
            <div class="lobby-foot">
                <details>
                    <summary>{t!(language, "lobby-watch-bots")}</summary>
                    <ul>{for games.map(exhibition)}</ul>
                    <Warning refusal={opener.error()} />
                </details>
                if has_leaders { <PageLink to={Page::Leaderboard} class="button quiet">{Icon::Trophy.html()}{t!(language, "leaderboard")}</PageLink> }
            </div>
        </>
    }
}

/// Whether any game's leaderboard has somebody on it.
#[hook]
fn use_has_leaders() -> bool {
    let has_leaders = use_state_eq(|| false);
    let setter = has_leaders.setter();
    let has_lobby = use_server().info.is_some_and(|server| server.lobby);
    use_effect_with(has_lobby, move |&has_lobby| {
        for &game in GameKind::ALL.iter().filter(|game| has_lobby && game.is_rated()) {
            let setter = setter.clone();
            spawn_local(async move {
                if api::profiles::leaderboard(game).send().await.is_ok_and(|board| !board.players.is_empty()) {
                    setter.set(true);
                }
            });
        }
    });
    *has_leaders
}
