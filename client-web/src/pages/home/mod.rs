//! The home page: quick starts, games that wait on you, making a room, and the lobby.

mod lobby;
mod new_game;

use std::rc::Rc;

use lobby::{LobbyLists, use_lobby};
use new_game::NewGame;
use shared::{games::GameKind, pages::Page, t};
use yew::prelude::*;

use super::my_games::RunningGames;
use crate::{
    browser::{
        storage::{self, ClearedData},
        use_title,
    },
    components::{Icon, action_card, warn_if_unreadable},
    context::{use_language, use_server},
    games::game_ui,
    navigation::PageLink,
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
                if is_known {
                    <div class="whoami"><span role="status">{who}</span><button type="button" class="button quiet" {onclick}>{action}</button></div>
                }
            </div>
            // Keyed, so that it reads the browser's storage again.
            <Choices key={cleared.is_some().to_string()} />
        </main>
    }
}

#[component]
fn Choices() -> Html {
    let language = use_language();
    let chosen = use_state(|| GameKind::ALL[0]);
    let has_lobby = use_server().info.is_some_and(|server| server.lobby);
    let (lobby, lobby_error) = use_lobby(has_lobby);
    let card = |&game: &GameKind| {
        let choose = chosen.setter();
        html! {
            <label class="game-card">
                <input type="radio" name="game" checked={*chosen == game} onchange={move |_| choose.set(game)} />
                <span class="emblem" aria-hidden="true">{game_ui(game).thumbnail(language)}</span>
                <span class="game-name">{game.title(language)}</span>
                <span class="hint">{game.pitch(language)}</span>
            </label>
        }
    };
    let (sought, pitch) = match lobby.seeking.first() {
        Some(&game) => (game, t!(language, "match-someone-waits", game = game.title(language))),
        None => (GameKind::ALL[0], t!(language, "match-pitch")),
    };
    html! {
        <>
            <div class="invitations">
                {for GameKind::ALL.iter().map(|&game| game_ui(game).quick_start())}
                if has_lobby {
                    <PageLink to={Page::QuickMatch(sought)} class="invitation">
                        {action_card(Icon::Bolt, t!(language, "match-title"), pitch)}
                    </PageLink>
                }
            </div>
            <RunningGames />
            <fieldset class="game-cards">
                <legend class="unseen">{t!(language, "game")}</legend>
                {for GameKind::ALL.iter().map(card)}
            </fieldset>
            <NewGame game={*chosen} />
            {warn_if_unreadable(lobby_error)}
            <LobbyLists {lobby} />
        </>
    }
}
