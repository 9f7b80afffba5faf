//! ingstr's page.

mod app;
mod browser;
mod components;
mod connection;
mod games;
mod opening;
mod pages;

fn main() {
    yew::Renderer::<app::App>::new().render();
}
