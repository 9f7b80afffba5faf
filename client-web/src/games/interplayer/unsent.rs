//! Steps and clears that the server may not have. The browser keeps them, so that they outlive their tab.

use serde::{Deserialize, Serialize};
use shared::{
    Seat,
    games::interplayer::{Command, Route},
    pages::Page,
    protocol::RoomId,
    session::SeatCredentials,
};
use yew::prelude::*;

use crate::{
    browser::{
        self,
        storage::{self, Scope},
    },
    connection::{Connection, Pass, use_connection},
    navigation::use_current_page,
    player::use_player,
};

const KEY_PREFIX: &str = "unsent-walk.";

/// A stored format.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct UnsentWalk {
    pub room: RoomId,
    pub seat: Seat,
    pub route: Route,
    /// The route clears the stage, and Run has been pressed.
    pub is_clear: bool,
}

fn storage_key(room: RoomId, seat: Seat) -> String {
    format!("{KEY_PREFIX}{room}.{seat}")
}

/// Where a tab kept a route alone.
fn tab_key(room: RoomId) -> String {
    format!("unsent-route.{room}")
}

impl UnsentWalk {
    pub fn load(room: RoomId, seat: Seat) -> Option<Self> {
        let of_tab = || Some(Self { room, seat, route: Scope::Tab.get(&tab_key(room))?, is_clear: false });
        Scope::Browser.get(&storage_key(room, seat)).or_else(of_tab)
    }

    pub fn save(&self) {
        Scope::Browser.set(&storage_key(self.room, self.seat), self);
    }

    pub fn forget(room: RoomId, seat: Seat) {
        Scope::Browser.delete(&storage_key(room, seat));
        Scope::Tab.delete(&tab_key(room));
    }

    fn all() -> Vec<Self> {
        let names = storage::names_after(KEY_PREFIX);
        names.iter().filter_map(|name| Scope::Browser.get(&format!("{KEY_PREFIX}{name}"))).collect()
    }
}

/// Hands in the clears that were made offline, without their rooms being opened again.
#[component]
pub fn SendClears() -> Html {
    let page = use_current_page().ok();
    let has_player = use_player().me.is_some();
    // Those pages send their own room's.
    let is_shown = |walk: &UnsentWalk| page == Some(Page::Room(walk.room)) || matches!(page, Some(Page::Group(_)));
    let clears = UnsentWalk::all().into_iter().filter(|walk| has_player && walk.is_clear && !is_shown(walk));
    html! {
        for walk in clears { <SendClear key={storage_key(walk.room, walk.seat)} walk={walk.clone()} /> }
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    walk: UnsentWalk,
}

#[component]
fn SendClear(Props { walk }: &Props) -> Html {
    let is_done = use_state(|| false);
    let on_done = use_callback((walk.room, walk.seat, is_done.setter()), |(), (room, seat, is_done)| {
        UnsentWalk::forget(*room, *seat);
        is_done.set(true);
    });
    html! { if !*is_done { <Sender walk={walk.clone()} {on_done} /> } }
}

#[derive(PartialEq, Properties)]
struct SenderProps {
    walk: UnsentWalk,
    on_done: Callback<()>,
}

#[component]
fn Sender(SenderProps { walk, on_done }: &SenderProps) -> Html {
    let credentials = use_memo((), |()| {
        // The cookie opens the seat, whatever the key.
        let any_key = || SeatCredentials { name: String::new(), key: browser::random_token() };
        storage::seats(walk.room).pop().unwrap_or_else(any_key)
    });
    let connection = use_connection(walk.room, Some((*credentials).clone()), Pass::None);
    let has_sent = use_mut_ref(|| false);
    let (walk, on_done) = (walk.clone(), on_done.clone());
    use_effect_with(connection, move |connection| match connection {
        Connection::Opening(_) => {}
        Connection::Open(state) if state.is_playing() && state.seat == Some(walk.seat) => {
            if !has_sent.replace(true) {
                state.send.emit(Command::SetRoute { route: walk.route }.into());
                state.send.emit(Command::Run.into());
            }
        }
        _ => on_done.emit(()),
    });
    Html::default()
}
