//! Public rooms to join, and games to watch. Two bots play on request, so there is always one to watch.

use shared::{
    engine::Level,
    pages::Page,
    registry::GameKind,
    room::{NewRoom, Summary},
    t,
};
use yew::prelude::*;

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
    let has_leaderboard = use_server().info.is_some_and(|server| server.lobby);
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
            <section class="card listing">
                <div class="card-head">
                    <h2>{t!(language, "lobby-live")}</h2>
                    if has_leaderboard { <PageLink to={Page::Leaderboard} class="button quiet">{Icon::Trophy.html()}{t!(language, "leaderboard")}</PageLink> }
                </div>
                <ul><>{for lobby.live.iter().map(live)}</>{for games.map(exhibition)}</ul>
                <Warning refusal={opener.error()} />
            </section>
        </>
    }
}
