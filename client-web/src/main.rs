//! ingstr's page.

mod app;
mod browser;
mod components;
mod connection;
mod context;
mod games;
mod navigation;
mod open_room;
mod pages;

fn main() {
    yew::Renderer::<app::App>::new().render();
}
