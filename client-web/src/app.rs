//! Which page each route shows, and the context that it is shown in.

use std::rc::Rc;

use gloo_events::EventListener;
use gloo_utils::{document, document_element, window};
use shared::{
    games::GameKind,
    language::Language,
    pages::Page,
    protocol::{Refusal, ServerError},
};
use yew::{platform::spawn_local, prelude::*};
use yew_router::BrowserRouter;

use crate::{
    browser::{api, reload_on_update, storage},
    components::{ErrorPage, Header},
    context::Server,
    feed::FeedProvider,
    games::{Editor, StagePage, game_ui},
    navigation::use_current_page,
    pages::{
        BigScreen, EventReport, FollowRounds, GroupPage, Home, JoinGroupPage, LeaderboardPage, MyGames, PublicProfile,
        QuickMatch, ReplayPage, ReviewPage, RoomEntry, RoomPage, Settings, SignInPage,
    },
    player::{PlayerState, use_player_source},
    turn_alerts::TurnAlerts,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Its messages are loaded.
    pub language: Language,
}

#[component]
pub fn App(&Props { language }: &Props) -> Html {
    let language = use_state(|| language);
    let on_language = use_callback(language.setter(), |chosen: Language, language| {
        storage::remember_language(chosen);
        let language = language.clone();
        spawn_local(async move {
            load_language(chosen).await;
            language.set(chosen);
        });
    });

    let player = use_player_source();
    let info = use_state_eq(|| None);
    let error = use_state_eq(|| None);
    // Replacing it ends the retries of the check before.
    let listener = use_mut_ref(|| None);
    let check = use_callback((info.setter(), error.setter()), move |(), (info, error)| {
        let info = info.clone();
        let error = error.clone();
        let on_answer = Rc::new(move |answer| match answer {
            Ok(server) => {
                reload_on_update::reload_if_outdated(&server);
                info.set(Some(Rc::new(server)));
                error.set(None);
            }
            Err(refusal) => error.set(Some(refusal)),
        });
        spawn_local(api::get_with_retries("server".into(), Rc::downgrade(&on_answer)));
        listener.replace(Some(on_answer));
    });
    use_effect_with(check.clone(), |check| {
        check.emit(());
        let check = check.clone();
        let listener = EventListener::new(&document(), "visibilitychange", move |_| check.emit(()));
        move || drop(listener)
    });

    html! {
        <ContextProvider<Language> context={*language}>
            <ContextProvider<Server> context={Server { info: (*info).clone(), error: (*error).clone(), check }}>
                <ContextProvider<PlayerState> context={player}>
                    <BrowserRouter>
                        <FeedProvider>
                            <Header {on_language} />
                            <CurrentPage />
                            <TurnAlerts />
                            <FollowRounds />
                            {for GameKind::ALL.iter().map(|&game| game_ui(game).background())}
                        </FeedProvider>
                    </BrowserRouter>
                </ContextProvider<PlayerState>>
            </ContextProvider<Server>>
        </ContextProvider<Language>>
    }
}

#[component]
fn CurrentPage() -> Html {
    let error_page = |error: ServerError| html! { <ErrorPage refusal={Refusal::from(error)} /> };
    let page = match use_current_page() {
        Ok(page) => page,
        Err(error) => return error_page(error.into()),
    };
    // Keyed, so that no state carries over from one room to the next.
    let key = page.path();
    match page {
        Page::Home => html! { <Home {key} /> },
        Page::Room(id) => html! { <RoomPage {key} {id} entry={RoomEntry::Invited} /> },
        Page::Watch(id) => html! { <RoomPage {key} {id} entry={RoomEntry::Watching} /> },
        Page::Review(id) => html! { <ReviewPage {key} {id} /> },
        Page::Replay(id) => html! { <ReplayPage {key} {id} /> },
        Page::MyGames => html! { <MyGames {key} /> },
        Page::Settings => html! { <Settings {key} /> },
        Page::SignIn => html! { <SignInPage {key} /> },
        Page::Profile(id) => html! { <PublicProfile {key} {id} /> },
        Page::Leaderboard => html! { <LeaderboardPage {key} /> },
        Page::QuickMatch(game) => html! { <QuickMatch {key} {game} /> },
        Page::Join(code) => html! { <JoinGroupPage {key} {code} /> },
        Page::Group(id) => html! { <GroupPage {key} {id} /> },
        Page::BigScreen(id) => html! { <BigScreen {key} {id} /> },
        Page::Event(id) => html! { <EventReport {key} {id} /> },
        Page::Stage(id) => html! { <StagePage {key} {id} /> },
        Page::Editor => html! { <Editor {key} /> },
        Page::Game(game) => game_ui(game).own_page().unwrap_or_else(|| error_page(ServerError::NotFound)),
    }
}

pub async fn load_language(language: Language) {
    api::load_messages(language).await;
    document_element().set_attribute("lang", language.code()).ok();
}

pub fn preferred_language() -> Language {
    let of_browser = || window().navigator().languages().iter().find_map(|tag| Language::from_tag(&tag.as_string()?));
    storage::language().or_else(of_browser).unwrap_or_default()
}
