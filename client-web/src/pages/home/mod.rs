//! The home page: the code box, the new-game form, quick starts, games that wait on you, and the lobby.

mod code_box;
mod lobby;
mod new_game;
mod room_options;

use std::rc::Rc;

use code_box::CodeBox;
use lobby::{LobbyLists, use_lobby};
use new_game::NewGame;
use shared::{games::GameKind, t};
use yew::prelude::*;

use super::my_games::RunningGames;
use crate::{
    browser::{
        storage::{self, ClearedData},
        use_title,
    },
    components::warn_if_unreadable,
    context::{use_language, use_server},
    games::game_ui,
};

#[component]
pub fn Home() -> Html {
    let language = use_language();
    let cleared = use_state(|| None::<Rc<ClearedData>>);
    use_title(format!("ingstr · {}", t!(language, "home-title")));
    let switch = cleared.clone();
    let onclick = move |_| match &*switch {
        Some(cleared) => {
            cleared.restore();
            switch.set(None);
        }
        None => switch.set(Some(Rc::new(storage::clear_user_data()))),
    };
    let (who, action) = match (&*cleared, storage::name()) {
        (Some(_), _) => (t!(language, "afresh-done"), t!(language, "undo")),
        (None, name) if name.is_empty() => (t!(language, "afresh-shared"), t!(language, "afresh")),
        (None, name) => (t!(language, "afresh-not", name = name), t!(language, "afresh")),
    };
    let is_known = cleared.is_some() || !storage::name().is_empty() || !storage::games().is_empty();
    html! {
        <main class="home">
            <div key="hero" class="hero">
                <h1>{t!(language, "home-title")}</h1>
                <p>{t!(language, "home-lead")}</p>
            </div>
            // Keyed, so that it reads the browser's storage again.
            <Choices key={cleared.is_some().to_string()} />
            <div key="whoami" class="whoami">
                if is_known { <span role="status">{who}</span><button type="button" class="button quiet" {onclick}>{action}</button> }
            </div>
        </main>
    }
}

#[component]
fn Choices() -> Html {
    let has_lobby = use_server().info.is_some_and(|server| server.lobby);
    let (lobby, lobby_error) = use_lobby(has_lobby);
    html! {
        <>
            <CodeBox />
            <NewGame sought={lobby.sought.clone()} />
            <div class="home-lists">
                <div class="action-cards">{for GameKind::ALL.iter().map(|&game| game_ui(game).quick_start())}</div>
                <RunningGames />
                {warn_if_unreadable(lobby_error)}
                <LobbyLists {lobby} />
            </div>
        </>
    }
}
