//! Steps and clears that the server may not have. The browser keeps them, so that they outlive their tab.

use serde::{Deserialize, Serialize};
use shared::{
    Seat,
    games::interplayer::{Command, Route},
    ids::RoomId,
    pages::Page,
    protocol::Import,
};
use yew::prelude::*;

use crate::{
    api::socket::Pass,
    browser::storage::Stored,
    state::{
        navigation::use_current_page,
        player::{IMPORTED_AT_ONCE, use_player},
        room::{Connection, use_connection},
        seats,
    },
};

/// For each room and seat.
const UNSENT_WALKS: Stored<UnsentWalk> = Stored::in_browser("unsent-walk");
/// For each room, as an earlier release stored it.
const TAB_ROUTES: Stored<Route> = Stored::in_tab("unsent-route");
/// For each stage, as releases from before there were players stored it.
const STAGE_RECORDS: Stored<StageRecord> = Stored::in_browser("stage");

#[derive(Serialize, Deserialize)]
struct StageRecord {
    best: Option<usize>,
}

pub fn stored_clears() -> Vec<Import> {
    let records = STAGE_RECORDS.all().into_iter();
    let clears: Vec<_> = records.filter_map(|(stage, record)| Some((stage, record.best?))).collect();
    clears
        .chunks(IMPORTED_AT_ONCE)
        .map(|some| Import { stages: some.iter().cloned().collect(), ..Import::default() })
        .collect()
}

/// A stored format.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct UnsentWalk {
    pub room: RoomId,
    pub seat: Seat,
    pub route: Route,
    /// The route clears the stage, and Run has been pressed.
    pub is_clear: bool,
}

impl UnsentWalk {
    fn place(room: RoomId, seat: Seat) -> Stored<Self> {
        UNSENT_WALKS.of(room).of(seat)
    }

    pub fn load(room: RoomId, seat: Seat) -> Option<Self> {
        let of_tab = || Some(Self { room, seat, route: TAB_ROUTES.of(room).get()?, is_clear: false });
        Self::place(room, seat).get().or_else(of_tab)
    }

    pub fn save(&self) {
        Self::place(self.room, self.seat).set(self);
    }

    pub fn forget(room: RoomId, seat: Seat) {
        Self::place(room, seat).delete();
        TAB_ROUTES.of(room).delete();
    }
}

/// Hands in the clears that were made offline, without their rooms being opened again.
#[component]
pub fn SendClears() -> Html {
    let page = use_current_page().ok();
    let has_player = use_player().me.is_some();
    // Those pages send their own room's.
    let is_shown = |walk: &UnsentWalk| page == Some(Page::Room(walk.room)) || matches!(page, Some(Page::Group(_)));
    let clears = UNSENT_WALKS.all().into_iter().filter(|(_, walk)| has_player && walk.is_clear && !is_shown(walk));
    html! {
        for (key, walk) in clears { <SendClear {key} {walk} /> }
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
    let credentials = use_memo((), |()| seats::held_in(walk.room).pop().unwrap_or_else(seats::opened_by_cookie));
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::browser::storage::{Scope, plant};

    #[test]
    fn only_the_cleared_stages_of_an_earlier_release_are_imported() {
        plant(Scope::Browser, "stage.echo", r#"{"best":40,"room":"3333333333"}"#);
        plant(Scope::Browser, "stage.double", r#"{"best":null,"room":"4444444444"}"#);
        plant(Scope::Browser, "stage-drafts", "[]");
        let stages: Vec<_> = stored_clears().into_iter().flat_map(|request| request.stages).collect();
        assert_eq!(stages, [("echo".to_owned(), 40)]);
    }

    #[test]
    fn a_stored_walk_outranks_a_tab_s_route_and_both_are_forgotten() {
        let room = "2222222222".parse().unwrap();
        let load = || UnsentWalk::load(room, 1).map(|walk| (walk.route.to_string(), walk.is_clear));
        plant(Scope::Tab, "unsent-route.2222222222", r#""RD""#);
        assert_eq!(load(), Some(("RD".to_owned(), false)));
        plant(
            Scope::Browser,
            "unsent-walk.2222222222.1",
            r#"{"room":"2222222222","seat":1,"route":"RR","is_clear":true}"#,
        );
        assert_eq!(load(), Some(("RR".to_owned(), true)));
        UnsentWalk::forget(room, 1);
        assert_eq!(load(), None);
    }
}
