//! The routes, and what every page can know: the language and the server.

use std::rc::Rc;

use gloo_events::EventListener;
use gloo_utils::{document, document_element, window};
use shared::{
    games::GameKind,
    language::Language,
    links::Links,
    protocol::{Fault, Refusal, RoomId, ServerInfo},
};
use yew::{platform::spawn_local, prelude::*};
use yew_router::prelude::*;

use crate::{
    browser::{self, api, release, storage},
    components::Header,
    games::front,
    pages::{DeadEnd, Home, MyGames, QuickMatch, ReplayPage, ReviewPage, RoomPage},
};

#[derive(Clone, PartialEq, Eq, Routable)]
pub enum Route {
    #[at("/")]
    Home,
    #[at("/r/:room")]
    Room { room: String },
    #[at("/r/:room/watch")]
    Watch { room: String },
    #[at("/r/:room/review")]
    Review { room: String },
    #[at("/r/:room/replay")]
    Replay { room: String },
    #[at("/games")]
    MyGames,
    #[at("/g/:game/match")]
    Match { game: String },
    #[at("/g/:game")]
    Game { game: String },
    #[not_found]
    #[at("/404")]
    NotFound,
}

#[derive(Clone, PartialEq)]
pub struct Server {
    /// `None` until it has answered.
    pub info: Option<Rc<ServerInfo>>,
    /// Asks again, and reloads the page if the server has a newer one.
    pub check: Callback<()>,
}

#[hook]
pub fn use_language() -> Language {
    use_context().unwrap_or_default()
}

#[hook]
pub fn use_server() -> Server {
    use_context().expect("every page is inside App")
}

/// The home page as others reach it, without a final slash.
#[hook]
pub fn use_home_link() -> String {
    let server = use_server().info.unwrap_or_default();
    Links::home(&server, &browser::home_url(), &window().location().hostname().unwrap_or_default()).0.to_owned()
}

#[component]
pub fn App() -> Html {
    let language = use_state(preferred_language);
    use_effect_with(*language, |language| document_element().set_attribute("lang", language.code()).unwrap_or(()));
    let on_language = use_callback(language.setter(), |chosen: Language, language| {
        storage::remember_language(chosen);
        language.set(chosen);
    });

    let info = use_state_eq(|| None);
    let check = use_callback(info.setter(), |(), info| {
        let info = info.clone();
        spawn_local(async move {
            if let Ok(server) = api::get("server").await {
                release::reload_if_outdated(&server);
                info.set(Some(Rc::new(server)));
            }
        });
    });
    use_effect_with(check.clone(), |check| {
        check.emit(());
        let check = check.clone();
        let listener = EventListener::new(&document(), "visibilitychange", move |_| check.emit(()));
        move || drop(listener)
    });

    html! {
        <ContextProvider<Language> context={*language}>
            <ContextProvider<Server> context={Server { info: (*info).clone(), check }}>
                <BrowserRouter>
                    <Header {on_language} />
                    <Switch<Route> render={page} />
                </BrowserRouter>
            </ContextProvider<Server>>
        </ContextProvider<Language>>
    }
}

fn page(route: Route) -> Html {
    let of_room = |code: &str, page: &dyn Fn(RoomId) -> Html| {
        code.parse().map_or_else(|refusal| html! { <DeadEnd {refusal} /> }, page)
    };
    let room_page = |code: &str, spectating: bool| {
        of_room(code, &|id| html! { <><RoomPage key={format!("{id}{spectating}")} {id} {spectating} /></> })
    };
    let not_found = || html! { <DeadEnd refusal={Refusal::from(Fault::NotFound)} /> };
    match route {
        Route::Home => html! { <Home /> },
        Route::Room { room } => room_page(&room, false),
        Route::Watch { room } => room_page(&room, true),
        Route::Review { room } => of_room(&room, &|id| html! { <ReviewPage {id} /> }),
        Route::Replay { room } => of_room(&room, &|id| html! { <ReplayPage {id} /> }),
        Route::MyGames => html! { <MyGames /> },
        Route::Match { game } => {
            game.parse().map_or_else(|_| not_found(), |game: GameKind| html! { <QuickMatch {game} /> })
        }
        Route::Game { game } => game.parse().ok().and_then(|game| front(game).own_page()).unwrap_or_else(not_found),
        Route::NotFound => not_found(),
    }
}

fn preferred_language() -> Language {
    let of_browser = || window().navigator().languages().iter().find_map(|tag| Language::from_tag(&tag.as_string()?));
    storage::language().or_else(of_browser).unwrap_or_default()
}
