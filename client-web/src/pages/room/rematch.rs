//! Asking for a rematch, and going on to it.

use shared::{Seat, engine::RoomCommand, language::Language, pages::Page, t};
use yew::prelude::*;

use crate::{
    state::{navigation::use_navigation, room::RoomState},
    ui::{Icon, PageLink},
};

fn next_room(state: &RoomState) -> Option<Page> {
    let room = state.room.rematch.room?;
    Some(if state.seat.is_some() { Page::Room(room) } else { Page::Watch(room) })
}

/// Goes to a rematch that is made while this room is open. Someone who comes back to look later stays here.
#[hook]
pub fn use_follow_rematch(state: Option<&RoomState>) {
    let navigation = use_navigation();
    let had_no_rematch = use_mut_ref(|| false);
    let next_page = state.and_then(next_room);
    let rematch = state.map(|state| state.room.rematch.room);
    use_effect_with(rematch, move |&rematch| {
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
    let set_goes_on = room.setup.set.as_ref().is_some_and(|set| !set.is_last_game());
    let has_asked = wanted.contains(&seat);
    let (command, label) = match wanted.len() {
        _ if has_asked => (RoomCommand::WithdrawRematch, t!(language, "rematch-withdraw")),
        _ if set_goes_on => (RoomCommand::Rematch, t!(language, "set-next-game")),
        0 if room.seats.len() == 1 => (RoomCommand::Rematch, t!(language, "rematch-alone")),
        0 => (RoomCommand::Rematch, t!(language, "rematch")),
        _ => (RoomCommand::Rematch, t!(language, "rematch-accept")),
    };
    html! {
        <button type="button" class={classes!("button", (!has_asked).then_some("primary"))} onclick={state.sender(command)}>
            if !has_asked { {Icon::Restart.html()} }{label}
        </button>
    }
}

/// Who wants a rematch, or whom this player's offer waits for.
pub fn progress(state: &RoomState, language: Language) -> Html {
    let room = &state.room;
    let wanted = &room.rematch.wanted;
    if wanted.is_empty() || room.rematch.room.is_some() {
        return Html::default();
    }
    let names = |seats: &[Seat]| seats.iter().map(|&seat| room.name(seat)).collect::<Vec<_>>().join(", ");
    if state.seat.is_none_or(|seat| !wanted.contains(&seat)) {
        return html! { <p class="note">{t!(language, "rematch-wanted", names = names(wanted), count = wanted.len())}</p> };
    }
    let (present, absent): (Vec<Seat>, Vec<Seat>) = (0..room.setup.humans()).partition(|&seat| room.seats[seat].online);
    let undecided: Vec<Seat> = present.iter().copied().filter(|seat| !wanted.contains(seat)).collect();
    html! {
        if !undecided.is_empty() {
            <p class="note">{t!(language, "rematch-waiting", names = names(&undecided))}</p>
        } else if !absent.is_empty() {
            <p class="note">
                {t!(language, "rematch-left", names = names(&absent), count = absent.len())}
                if present.len() + room.setup.bots.len() > 1 {
                    <button type="button" class="button primary" onclick={state.sender(RoomCommand::StartRematch)}>{t!(language, "host-start")}</button>
                }
            </p>
        }
    }
}

/// Where a set stands; or else each player's wins, from the first rematch on.
pub fn series(state: &RoomState, language: Language) -> Html {
    let room = &state.room;
    if room.state.is_some()
        && let Some(status) = room.set_status(language)
    {
        return html! { <p class="series">{status}</p> };
    }
    let wins = room
        .series()
        .into_iter()
        .enumerate()
        .map(|(seat, wins)| t!(language, "series-wins", name = room.name(seat), wins = wins));
    html! { if !room.setup.series.is_empty() && room.seats.len() > 1 { <p class="series"><b>{t!(language, "series")}</b>{" "}{wins.collect::<Vec<_>>().join(" · ")}</p> } }
}
