//! ingstr's page.

mod app;
mod browser;
mod components;
mod connection;
mod context;
mod games;
mod navigation;
mod pages;
mod route;

fn main() {
    yew::Renderer::<app::App>::new().render();
}
