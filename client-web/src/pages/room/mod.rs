//! A room: the way in, the wait, the game and its result.

mod chat;
mod clock;
mod conditions;
mod door;
mod menu;
mod moves;
mod petition;
mod players;
mod rematch;
mod replay;
mod result;
mod share;
mod table;
mod waiting;

use door::Door;
use gloo_events::EventListener;
use gloo_utils::{document, window};
pub use replay::ReplayPage;
use shared::{
    language::Language,
    links::Links,
    protocol::{Phase, Refusal, RoomId, ServerErrorCode},
    room::RoomErrorCode,
    session::SeatCredentials,
};
use table::Table;
use waiting::Waiting;
use wasm_bindgen::JsValue;
use yew::prelude::*;

use crate::{
    browser::{calendar, sound::Sound, storage},
    components::{DeadEnd, Loading},
    connection::{Connection, Scene, use_connection},
    context::{use_language, use_server},
};

#[derive(Clone, PartialEq)]
enum Role {
    /// With why the last try at a seat failed.
    AtTheDoor(Option<Refusal>),
    Player(SeatCredentials),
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
    let role = use_state(|| {
        if spectating { Role::Spectator } else { known_seat(id).map_or(Role::AtTheDoor(None), Role::Player) }
    });
    let on_role = use_callback(role.setter(), |chosen, role| role.set(chosen));
    // A seat link that is opened in a tab already on this room changes only the fragment, and loads nothing.
    use_effect_with((), |()| {
        let listener = EventListener::new(&window(), "hashchange", |_| window().location().reload().unwrap_or(()));
        move || drop(listener)
    });
    match &*role {
        Role::AtTheDoor(turned_away) => html! { <Door {id} turned_away={turned_away.clone()} {on_role} /> },
        role => {
            html! { <Visit key={matches!(role, Role::Player(_)).to_string()} {id} role={role.clone()} {on_role} /> }
        }
    }
}

/// The seat in a link from another device, or else the one that this tab had.
fn known_seat(room: RoomId) -> Option<SeatCredentials> {
    let location = window().location();
    if let Some(key) = location.hash().ok()?.strip_prefix(Links::SEAT_FRAGMENT) {
        // With no name, a wrong key is refused instead of taking a free seat.
        let ticket = SeatCredentials { name: String::new(), key: key.to_owned() };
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

    use_sounds(scene);
    rematch::use_following(scene, ticket.clone());

    let seated = scene.and_then(|scene| Some((scene.seat?, scene.room.name(scene.seat?).to_owned(), scene.room.phase)));
    let next_role = if let Connection::Refused(why) = &connection { role_after(why) } else { None };
    let (room, held, change_role) = (*id, ticket.clone(), on_role.clone());
    use_effect_with((seated, next_role.clone()), move |(seated, next_role)| match (held, seated, next_role) {
        (Some(ticket), Some((seat, name, phase)), _) => {
            storage::hold_seat(room, &SeatCredentials { name: name.clone(), ..ticket });
            storage::note_game(storage::Game {
                room,
                seat: *seat,
                is_over: *phase == Phase::Over,
                day: calendar::local_day(),
            });
        }
        (Some(ticket), None, Some(role)) => {
            storage::drop_seat(room, &ticket);
            change_role.emit(role.clone());
        }
        _ => {}
    });

    let seat_key = ticket.map(|ticket| AttrValue::from(ticket.key));
    match connection {
        Connection::Opening(trouble) => html! { <Loading {trouble} /> },
        Connection::Refused(_) if next_role.is_some() => html! { <Loading trouble={None} /> },
        Connection::Refused(refusal) => html! { <DeadEnd {refusal} /> },
        Connection::Open(scene) if scene.room.phase == Phase::Waiting => html! { <Waiting {scene} {seat_key} /> },
        Connection::Open(scene) => {
            html! { <Table {scene} {seat_key} on_seat={(*role == Role::Latecomer).then(|| on_role.reform(Role::Player))} /> }
        }
    }
}

/// What someone whom the room would not seat can do instead.
fn role_after(refusal: &Refusal) -> Option<Role> {
    if refusal.has_code(RoomErrorCode::RoomFull) || refusal.has_code(RoomErrorCode::BadName) {
        Some(Role::Latecomer)
    } else {
        (refusal.has_code(RoomErrorCode::SeatFreed) || refusal.has_code(ServerErrorCode::BlockedWord))
            .then(|| Role::AtTheDoor(Some(refusal.clone())))
    }
}

#[hook]
fn use_sounds(scene: Option<&Scene>) {
    let now = scene.map(|scene| (scene.room.phase, scene.is_own_turn(), scene.room.history.len()));
    let before = use_mut_ref(|| None).replace(now);
    match before.zip(now) {
        Some(((Phase::Playing, ..), (Phase::Over, ..))) => Sound::GameOver.play(),
        Some(((_, false, _), (_, true, _)) | ((Phase::Waiting, ..), (Phase::Playing, ..))) => Sound::OwnTurn.play(),
        Some(((.., moves_before), (.., moves))) if moves != moves_before => Sound::Move.play(),
        _ => {}
    }
}

fn tab_title(scene: &Scene, language: Language) -> String {
    let mark = if scene.is_own_turn() { "● " } else { "" };
    format!("{mark}{} · {}", scene.room.status(scene.seat, language), scene.room.setup.game.kind().title(language))
}
