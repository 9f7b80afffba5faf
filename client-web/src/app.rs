//! Which page each route shows, and the context that it is shown in.

use std::rc::Rc;

use gloo_events::EventListener;
use gloo_utils::{document, document_element, window};
use shared::{
    language::Language,
    protocol::{Refusal, ServerError},
};
use yew::{platform::spawn_local, prelude::*};

use crate::{
    browser::{api, deploy, storage},
    components::{ErrorPage, Header},
    context::Server,
    games::game_ui,
    pages::{Home, MyGames, QuickMatch, ReplayPage, ReviewPage, RoomPage},
    route::{Route, use_route},
};

#[component]
pub fn App() -> Html {
    let (route, language) = (use_route(), use_state(|| None::<Language>));
    let load_language = use_callback(language.setter(), |wanted: Language, language| {
        let language = language.clone();
        spawn_local(async move {
            api::load_messages(wanted).await;
            document_element().set_attribute("lang", wanted.code()).ok();
            language.set(Some(wanted));
        });
    });
    use_effect_with(load_language.clone(), |load_language| load_language.emit(preferred_language()));
    let on_language = load_language.reform(|chosen| {
        storage::remember_language(chosen);
        chosen
    });

    let info = use_state_eq(|| None);
    let check = use_callback(info.setter(), |(), info| {
        let info = info.clone();
        spawn_local(async move {
            if let Ok(server) = api::get("server").await {
                deploy::reload_if_outdated(&server);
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

    let Some(language) = *language else {
        return html! { <main class="loading" aria-busy="true"><div class="loose-tiles bobbing"><span /><span /><span /></div></main> };
    };
    html! {
        <ContextProvider<Language> context={language}>
            <ContextProvider<Server> context={Server { info: (*info).clone(), check }}>
                <Header {on_language} />
                {page(route)}
            </ContextProvider<Server>>
        </ContextProvider<Language>>
    }
}

fn page(route: Route) -> Html {
    let error_page = |error: ServerError| html! { <ErrorPage refusal={Refusal::from(error)} /> };
    let key = route.path();
    match route {
        Route::Home => html! { <Home {key} /> },
        Route::Room(id) | Route::Watch(id) => html! { <RoomPage {key} {id} spectating={route == Route::Watch(id)} /> },
        Route::Review(id) => html! { <ReviewPage {key} {id} /> },
        Route::Replay(id) => html! { <ReplayPage {key} {id} /> },
        Route::MyGames => html! { <MyGames {key} /> },
        Route::Match(game) => html! { <QuickMatch {key} {game} /> },
        Route::Game(game) => game_ui(game).own_page().unwrap_or_else(|| error_page(ServerError::NotFound)),
        Route::NoSuchRoom => error_page(ServerError::NoSuchRoom),
        Route::NotFound => error_page(ServerError::NotFound),
    }
}

fn preferred_language() -> Language {
    let of_browser = || window().navigator().languages().iter().find_map(|tag| Language::from_tag(&tag.as_string()?));
    storage::language().or_else(of_browser).unwrap_or_default()
}
