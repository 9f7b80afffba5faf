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
    yew::Renderer::<app::App>::new().render();
}
