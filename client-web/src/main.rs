//! ingstr's page.

mod app;
mod browser;
mod components;
mod connection;
mod context;
mod feed;
mod games;
mod navigation;
mod pages;
mod player;
mod room_opener;
mod turn_alerts;
mod word_language;

fn main() {
    browser::double_click::suppress_repeats();
    player::follow_handovers();
    wasm_bindgen_futures::spawn_local(async {
        // First, so that the loader's notices stay for as long as the page would have no words of its own.
        let language = app::preferred_language();
        app::load_language(language).await;
        yew::Renderer::<app::App>::with_props(app::Props { language }).render();
    });
}
