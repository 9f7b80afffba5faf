//! Choosing a game.

use gloo_utils::document;
use shared::{games::GameKind, t};
use yew::prelude::*;

use super::new_game::NewGame;
use crate::{app::use_language, games::front};

#[component]
pub fn Home() -> Html {
    let language = use_language();
    let chosen = use_state(|| GameKind::ALL[0]);
    use_effect_with(language, |language| document().set_title(&format!("ingstr · {}", t!(language, "home-title"))));
    let card = |&game: &GameKind| {
        let choose = chosen.setter();
        html! {
            <label class="game-card">
                <input type="radio" name="game" checked={*chosen == game} onchange={move |_| choose.set(game)} />
                <span class="emblem" aria-hidden="true">{front(game).emblem(language)}</span>
                <span class="game-name">{game.title(language)}</span>
                <span class="hint">{front(game).pitch(language)}</span>
            </label>
        }
    };
    html! {
        <main class="home">
            <div class="hero">
                <h1>{t!(language, "home-title")}</h1>
                <p>{t!(language, "home-lead")}</p>
            </div>
            <div class="invitations">{for GameKind::ALL.iter().map(|&game| front(game).invitations())}</div>
            <fieldset class="game-cards">
                <legend class="unseen">{t!(language, "game")}</legend>
                {for GameKind::ALL.iter().map(card)}
            </fieldset>
            <NewGame game={*chosen} />
        </main>
    }
}
