//! ingstr's page. Each module imports only from those before it:
//!
//! `browser` → `api` → `state` → `ui` → `games` → `events` → `pages` → `app`

mod api;
mod app;
mod browser;
mod events;
mod games;
mod pages;
mod state;
mod ui;

use state::{language, player};

fn main() {
    browser::double_click::suppress_repeats();
    player::follow_handovers();
    wasm_bindgen_futures::spawn_local(async {
        // First, so that the loader's notices stay for as long as the page would have no words of its own.
        let language = language::preferred();
        language::load(language).await;
        yew::Renderer::<app::App>::with_props(app::Props { language }).render();
    });
}
