//! A room: the way in, the wait, the game and its result.

mod clock;
mod door;
mod menu;
mod moves;
mod players;
mod result;
mod share;
mod summary;
mod table;
mod waiting;

use door::Door;
use gloo_events::EventListener;
use gloo_utils::{document, window};
use shared::{
    language::Language,
    links::Links,
    protocol::{Phase, RoomId},
    room::Denial,
    session::Ticket,
};
pub use summary::turn_length;
use table::Table;
use waiting::Waiting;
use wasm_bindgen::JsValue;
use yew::prelude::*;

use super::{DeadEnd, Loading};
use crate::{
    app::{use_language, use_server},
    browser::storage,
    connection::{Connection, Scene, use_connection},
};

#[derive(Clone, PartialEq)]
enum Role {
    Player(Ticket),
    Spectator,
    /// Came to play, and found every seat taken.
    Latecomer,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub id: RoomId,
    pub spectating: bool,
}

#[component]
pub fn RoomPage(&Props { id, spectating }: &Props) -> Html {
    let role = use_state(|| if spectating { Some(Role::Spectator) } else { known_seat(id).map(Role::Player) });
    let on_role = use_callback(role.setter(), |chosen, role| role.set(Some(chosen)));
    // A seat link that is opened in a tab already on this room changes only the fragment, and loads nothing.
    use_effect_with((), |()| {
        let listener = EventListener::new(&window(), "hashchange", |_| window().location().reload().unwrap_or(()));
        move || drop(listener)
    });
    match &*role {
        None => html! { <Door {id} {on_role} /> },
        Some(role) => {
            html! { <Visit key={matches!(role, Role::Player(_)).to_string()} {id} role={role.clone()} {on_role} /> }
        }
    }
}

/// The seat in a link from another device, or else the one that this tab had.
fn known_seat(room: RoomId) -> Option<Ticket> {
    let location = window().location();
    if let Some(key) = location.hash().ok()?.strip_prefix(Links::SEAT_FRAGMENT) {
        // With no name, a wrong key is refused instead of taking a free seat.
        let ticket = Ticket { name: String::new(), key: key.to_owned() };
        storage::hold_seat(room, &ticket);
        // Out of the address bar, where it would be copied along as an invite.
        window()
            .history()
            .and_then(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(&location.pathname()?)))
            .ok();
        return Some(ticket);
    }
    storage::tab_seat(room)
}

#[derive(PartialEq, Properties)]
struct VisitProps {
    id: RoomId,
    role: Role,
    on_role: Callback<Role>,
}

#[component]
fn Visit(VisitProps { id, role, on_role }: &VisitProps) -> Html {
    let ticket = if let Role::Player(ticket) = role { Some(ticket.clone()) } else { None };
    let (connection, server, language) = (use_connection(*id, ticket.clone()), use_server(), use_language());
    let scene = if let Connection::Open(scene) = &connection { Some(scene) } else { None };

    // A socket that has come back may have found a new release.
    use_effect_with(scene.is_some_and(|scene| scene.online), move |online| {
        online.then(|| server.check.emit(())).unwrap_or(())
    });
    use_effect_with(scene.map(|scene| tab_title(scene, language)), |title| {
        title.iter().for_each(|title| document().set_title(title))
    });

    use_effect_with(scene.map(|scene| scene.room.phase), |_| window().scroll_to_with_x_and_y(0.0, 0.0));

    let seated_as = scene.and_then(|scene| Some(scene.room.name(scene.seat?).to_owned()));
    let has_no_seat = matches!(&connection, Connection::Refused(why) if why.is(Denial::RoomFull) || why.is(Denial::BadName { most: 0 }));
    let (room, held, on_role) = (*id, ticket.clone(), on_role.clone());
    use_effect_with((seated_as, has_no_seat), move |(seated_as, has_no_seat)| match (held, seated_as) {
        (Some(ticket), Some(name)) => storage::hold_seat(room, &Ticket { name: name.clone(), ..ticket }),
        (Some(ticket), None) if *has_no_seat => {
            storage::drop_seat(room, &ticket);
            on_role.emit(Role::Latecomer);
        }
        _ => {}
    });

    let seat_key = ticket.map(|ticket| AttrValue::from(ticket.key));
    match connection {
        Connection::Opening(trouble) => html! { <Loading {trouble} /> },
        Connection::Refused(_) if has_no_seat => html! { <Loading trouble={None} /> },
        Connection::Refused(refusal) => html! { <DeadEnd {refusal} /> },
        Connection::Open(scene) if scene.room.phase == Phase::Waiting => html! { <Waiting {scene} {seat_key} /> },
        Connection::Open(scene) => html! { <Table {scene} {seat_key} came_late={*role == Role::Latecomer} /> },
    }
}

fn tab_title(scene: &Scene, language: Language) -> String {
    let mark = if scene.is_own_turn() { "● " } else { "" };
    format!("{mark}{} · {}", scene.room.status(scene.seat, language), scene.room.setup.game.kind().title(language))
}
