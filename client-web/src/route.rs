//! The page's addresses, and moving between them without a reload.
//!
//! Paths are relative to the page's `<base>`, and any plain link to one is followed here. yew-router does the same
//! job, at a cost that the page's budget of 400 kB has no room for.

use gloo_events::{EventListener, EventListenerOptions};
use gloo_utils::{document, history, window};
use shared::{games::GameKind, protocol::RoomId};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::Element;
use yew::prelude::*;

use crate::browser;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Route {
    Home,
    Room(RoomId),
    Watch(RoomId),
    Review(RoomId),
    Replay(RoomId),
    MyGames,
    Game(GameKind),
    Match(GameKind),
    NoSuchRoom,
    NotFound,
}

impl Route {
    fn parse(path: &str) -> Self {
        let path = path.split(['?', '#']).next().unwrap_or_default().replace("%20", "");
        let of_room = |code: &str, route: fn(RoomId) -> Self| code.parse().map_or(Self::NoSuchRoom, route);
        let of_game = |name: &str, route: fn(GameKind) -> Self| name.parse().map_or(Self::NotFound, route);
        match path.split('/').filter(|part| !part.is_empty()).collect::<Vec<_>>()[..] {
            [] => Self::Home,
            ["r", room] => of_room(room, Self::Room),
            ["r", room, "watch"] => of_room(room, Self::Watch),
            ["r", room, "review"] => of_room(room, Self::Review),
            ["r", room, "replay"] => of_room(room, Self::Replay),
            ["games"] => Self::MyGames,
            ["g", game] => of_game(game, Self::Game),
            ["g", game, "match"] => of_game(game, Self::Match),
            _ => Self::NotFound,
        }
    }

    pub fn path(self) -> String {
        match self {
            Self::Home | Self::NoSuchRoom | Self::NotFound => "./".to_owned(),
            Self::Room(room) => format!("r/{room}"),
            Self::Watch(room) => format!("r/{room}/watch"),
            Self::Review(room) => format!("r/{room}/review"),
            Self::Replay(room) => format!("r/{room}/replay"),
            Self::MyGames => "games".to_owned(),
            Self::Game(game) => format!("g/{game}"),
            Self::Match(game) => format!("g/{game}/match"),
        }
    }

    fn current() -> Self {
        window()
            .location()
            .href()
            .unwrap_or_default()
            .strip_prefix(&browser::home_url())
            .map_or(Self::Home, Self::parse)
    }

    pub fn go(self) {
        arrive(&self.path(), self == Self::current());
    }

    /// Takes the present page's place in the history.
    pub fn go_instead(self) {
        arrive(&self.path(), true);
    }
}

fn arrive(path: &str, replacing: bool) {
    let change =
        if replacing { web_sys::History::replace_state_with_url } else { web_sys::History::push_state_with_url };
    change(&history(), &JsValue::NULL, "", Some(path)).ok();
    web_sys::Event::new("popstate").and_then(|event| window().dispatch_event(&event)).ok();
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

/// Leaves downloads, and clicks that ask for a new tab, to the browser.
fn follow_link(event: &web_sys::Event) -> Option<()> {
    let click = event
        .dyn_ref::<MouseEvent>()
        .filter(|click| !(click.ctrl_key() || click.meta_key() || click.shift_key() || click.alt_key()))?;
    let path = click.target_dyn_into::<Element>()?.closest("a:not([download])").ok()??.get_attribute("href")?;
    event.prevent_default();
    Route::parse(path.trim_start_matches("./")).go();
    Some(())
}

#[hook]
pub fn use_route() -> Route {
    let redraw = use_force_update();
    use_effect_with((), |()| {
        let cancelling = EventListenerOptions::enable_prevent_default();
        let listeners = (
            EventListener::new(&window(), "popstate", move |_| redraw.force_update()),
            EventListener::new_with_options(&document(), "click", cancelling, |event| follow_link(event).unwrap_or(())),
        );
        move || drop(listeners)
    });
    Route::current()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn paths_lead_back_to_their_routes() {
        let (room, game) = (RoomId::draw(|_| 9), GameKind::Chain);
        for route in [
            Route::Room(room),
            Route::Watch(room),
            Route::Review(room),
            Route::Replay(room),
            Route::MyGames,
            Route::Game(game),
            Route::Match(game),
        ] {
            assert_eq!(Route::parse(&route.path()), route);
        }
        assert_eq!(
            ["", "r/CCCCC%20ccccc/?from=mail#seat=1", "r/x", "x"].map(Route::parse),
            [Route::Home, Route::Room(room), Route::NoSuchRoom, Route::NotFound]
        );
    }
}
