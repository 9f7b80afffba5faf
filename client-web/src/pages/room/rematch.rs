//! Asking for a rematch, and going on to it.

use shared::{language::Language, pages::Page, protocol::RoomCommand, session::SeatCredentials, t};
use yew::prelude::*;

use crate::{
    browser::storage,
    components::Icon,
    connection::RoomState,
    navigation::{PageLink, use_navigation},
};

fn next_room(state: &RoomState) -> Option<Page> {
    let room = state.room.rematch.room?;
    Some(if state.seat.is_some() { Page::Room(room) } else { Page::Watch(room) })
}

/// Goes to a rematch that is made while this room is open. Someone who comes back to look later stays here.
#[hook]
pub fn use_follow_rematch(state: Option<&RoomState>, credentials: Option<SeatCredentials>) {
    let navigation = use_navigation();
    let had_no_rematch = use_mut_ref(|| false);
    let next_page = state.and_then(next_room);
    let rematch = state.map(|state| state.room.rematch.room);
    use_effect_with(rematch, move |&rematch| {
        if let Some((room, credentials)) = rematch.flatten().zip(credentials) {
            storage::save_seat(room, &credentials);
        }
        if *had_no_rematch.borrow()
            && let Some(page) = next_page
        {
            navigation.push(page);
        }
        had_no_rematch.replace(rematch == Some(None));
    });
}

pub fn offer(state: &RoomState, language: Language) -> Html {
    let room = &state.room;
    let wanted = &state.room.rematch.wanted;
    if let Some(to) = next_room(state) {
        return html! { <PageLink {to} class="button primary">{t!(language, "rematch-go")}{Icon::Send.html()}</PageLink> };
    }
    let is_allowed =
        room.state.is_some() && room.outcome.as_ref().is_some_and(|outcome| room.setup.allows_rematch(outcome));
    if !is_allowed {
        return Html::default();
    }
    let Some(seat) = state.seat else { return Html::default() };
    let has_asked = wanted.contains(&seat);
    let label = match wanted.len() {
        _ if has_asked => t!(language, "rematch-asked"),
        0 if room.seats.len() == 1 => t!(language, "rematch-alone"),
        0 => t!(language, "rematch"),
        _ => t!(language, "rematch-accept"),
    };
    html! {
        <button type="button" class="button primary" aria-disabled={has_asked.to_string()} onclick={(!has_asked).then(|| state.sender(RoomCommand::Rematch))}>
            {Icon::Restart.html()}{label}
        </button>
    }
}

/// Who else has asked.
pub fn requested_by(state: &RoomState, language: Language) -> Option<String> {
    let others =
        state.room.rematch.wanted.iter().filter(|&&seat| Some(seat) != state.seat && state.room.rematch.room.is_none());
    let names: Vec<&str> = others.map(|&seat| state.room.name(seat)).collect();
    (!names.is_empty()).then(|| t!(language, "rematch-wanted", names = names.join(", "), count = names.len()))
}

/// Each player's wins, from the first rematch on.
pub fn series(state: &RoomState, language: Language) -> Html {
    let room = &state.room;
    let wins = room
        .series()
        .into_iter()
        .enumerate()
        .map(|(seat, wins)| t!(language, "series-wins", name = room.name(seat), wins = wins));
    html! { if !room.setup.series.is_empty() && room.seats.len() > 1 { <p class="series"><b>{t!(language, "series")}</b>{" "}{wins.collect::<Vec<_>>().join(" · ")}</p> } }
}
