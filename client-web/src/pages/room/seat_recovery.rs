//! Asking for a seat whose key is lost, answering those who ask, and taking a seat back from them.

use shared::{
    Seat,
    language::Language,
    protocol::{
        ClientMessage, Event, NewPetition, Petition, Phase, Refusal, RoomCommand, RoomEvent, SeatView, ServerError,
    },
    session::SeatCredentials,
    t,
};
use yew::{platform::spawn_local, prelude::*};

use crate::{
    browser::{self, api, storage},
    components::Warning,
    connection::RoomState,
    context::use_language,
};

/// For the players, each petition that still waits for their vote.
pub fn vote_prompts(state: &RoomState, language: Language) -> Html {
    if !state.is_playing() {
        return Html::default();
    }
    let vote_prompt = |player: &SeatView| {
        let Petition { code, agreed } = player.petition.as_ref()?;
        let vote = |agree| {
            let vote = ClientMessage::Vote { code: *code, agree };
            state.send_message.reform(move |_| vote.clone())
        };
        (!agreed.contains(&state.seat?)).then(|| {
            html! {
                <div class="note" role="alert">
                    {t!(language, "petition-ballot", name = &player.name, code = code.to_string())}
                    <div class="buttons">
                        <button type="button" class="button" onclick={vote(false)}>{t!(language, "petition-refuse")}</button>
                        <button type="button" class="button primary" onclick={vote(true)}>{t!(language, "petition-agree")}</button>
                    </div>
                </div>
            }
        })
    };
    state.room.seats.iter().filter_map(vote_prompt).collect()
}

/// Tells a seat's first holder that others have been let into it, and those others when they have been shut out.
pub fn key_notices(state: &RoomState, former_seat: Option<Seat>, language: Language) -> Html {
    let was_revoked = former_seat.is_some_and(|seat| {
        state.room.history.iter().any(|event| *event == Event::Room(RoomEvent::KeysRevoked { seat }))
    });
    html! {
        <>
            if state.other_keys > 0 {
                <p class="note" role="alert">
                    {t!(language, "other-keys")}
                    <button type="button" class="button" onclick={state.sender(RoomCommand::RevokeKeys)}>{t!(language, "revoke-keys")}</button>
                </p>
            }
            if was_revoked { <p class="note" role="alert">{Refusal::from(ServerError::KeyRevoked).text(language)}</p> }
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub state: RoomState,
    pub on_seat: Callback<SeatCredentials>,
}

#[derive(Clone)]
struct SentPetition {
    seat: Seat,
    key: String,
    code: u16,
    /// The length of the history at the time.
    since: usize,
}

/// For someone who opened the invite and found every seat taken.
#[component]
pub fn SeatRecovery(Props { state, on_seat }: &Props) -> Html {
    let language = use_language();
    let room = &state.room;
    let asked = use_state(|| None::<Result<SentPetition, Refusal>>);
    let pending = (*asked).clone().and_then(Result::ok);
    let granted = pending.clone().filter(|SentPetition { seat, since, .. }| {
        room.history.iter().skip(*since).any(|event| *event == Event::Room(RoomEvent::SeatRestored { seat: *seat }))
    });
    let id = state.id;
    let on_seat = on_seat.clone();
    use_effect_with(granted.map(|asked| SeatCredentials { name: String::new(), key: asked.key }), move |credentials| {
        if let Some(credentials) = credentials {
            storage::record_petitioned_key(&credentials.key);
            storage::save_seat(id, credentials);
            on_seat.emit(credentials.clone());
        }
    });
    let is_open = |asked: &&SentPetition| {
        room.seats[asked.seat].petition.as_ref().is_some_and(|petition| petition.code == asked.code)
    };
    if let Some(SentPetition { code, .. }) = pending.as_ref().filter(is_open) {
        return html! { <p class="note" role="status">{t!(language, "petition-asked", code = code.to_string())}</p> };
    }
    let people_in = room.seats.iter().filter(|seat| seat.bot.is_none() && !seat.out).count();
    let is_recoverable = |(_, player): &(Seat, &SeatView)| {
        room.phase == Phase::Playing && !room.setup.public && people_in > 1 && !player.online && !player.out
    };
    let offer = |(seat, player): (Seat, &SeatView)| {
        let report = asked.setter();
        let since = room.history.len();
        let onclick = move |_| {
            let report = report.clone();
            let key = browser::random_token();
            spawn_local(async move {
                let answer = api::post(&format!("rooms/{id}/petitions"), &NewPetition { seat, key: key.clone() }).await;
                report.set(Some(answer.map(|Petition { code, .. }| SentPetition { seat, key, code, since })));
            });
        };
        html! {
            <p class="note">
                {if pending.is_some() { t!(language, "petition-lapsed") } else { t!(language, "petition-offer", name = &player.name) }}
                <button type="button" class="button" {onclick}>{t!(language, "petition-ask", name = &player.name)}</button>
            </p>
        }
    };
    html! {
        <>
            {for room.seats.iter().enumerate().filter(is_recoverable).map(offer)}
            if let Some(Err(refusal)) = &*asked { <Warning refusal={Some(refusal.clone())} /> }
        </>
    }
}
