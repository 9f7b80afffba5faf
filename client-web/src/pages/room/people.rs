//! Muting or reporting one of the other people at the table.

use std::collections::BTreeSet;

use shared::{
    Seat,
    protocol::{ChatLine, NewReport},
    t,
};
use yew::prelude::*;

use crate::{
    browser::{api, request::use_requester, storage::Scope},
    components::{TextForm, Toggle, Warning},
    connection::RoomState,
    context::use_language,
};

const STORAGE_KEY: &str = "muted-people";

/// A player is muted in every room, and someone who has only a seat key in this one.
fn person(state: &RoomState, seat: Seat) -> String {
    let player = state.room.seats.get(seat).and_then(|view| view.player);
    player.map_or_else(|| format!("{}:{seat}", state.id), String::from)
}

fn muted_people() -> BTreeSet<String> {
    Scope::Browser.get(STORAGE_KEY).unwrap_or_default()
}

pub fn muted_seats(state: &RoomState) -> Vec<Seat> {
    let muted = muted_people();
    other_people(state).filter(|&seat| muted.contains(&person(state, seat))).collect()
}

pub fn other_people(state: &RoomState) -> impl Iterator<Item = Seat> {
    (0..state.room.seats.len()).filter(|&seat| Some(seat) != state.seat && state.room.seats[seat].bot.is_none())
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub state: RoomState,
    pub seat: Seat,
    pub is_muted: bool,
    pub on_mute: Callback<()>,
}

#[component]
pub fn Person(&Props { ref state, seat, is_muted, ref on_mute }: &Props) -> Html {
    let language = use_language();
    let requester = use_requester();
    let is_reported = use_state(|| false);
    let name = state.room.name(seat);
    let person = person(state, seat);
    let on_change = on_mute.reform(move |mute| {
        let mut muted = muted_people();
        if mute {
            muted.insert(person.clone());
        } else {
            muted.remove(&person);
        }
        Scope::Browser.set(STORAGE_KEY, &muted);
    });
    let room = state.id;
    let report =
        move |comment| async move { api::post(&format!("rooms/{room}/reports"), &NewReport { seat, comment }).await };
    let on_submit = requester.on(report, Callback::from(is_reported.setter()).reform(|()| true));
    html! {
        <section>
            if state.room.chat.is_some() {
                <Toggle label={t!(language, "mute-person", name = name)} hint={t!(language, "mute-hint")} on={is_muted} {on_change} />
            }
            if state.seat.is_some() {
                <details>
                    <summary>{t!(language, "report-person", name = name)}</summary>
                    <p class="hint" role="status">{if *is_reported { t!(language, "report-sent") } else { t!(language, "report-hint") }}</p>
                    if !*is_reported {
                        <TextForm label={t!(language, "report-comment")} button={t!(language, "report-send")} longest={ChatLine::LONGEST} {on_submit} />
                    }
                    <Warning refusal={requester.error()} />
                </details>
            }
        </section>
    }
}
