//! Asking for a seat whose key is lost, and answering those who ask.

use shared::{
    Seat,
    language::Language,
    protocol::{ClientMessage, Event, NewPetition, Petition, Phase, Refusal, RoomEvent, SeatView},
    session::SeatCredentials,
    t,
};
use yew::{platform::spawn_local, prelude::*};

use crate::{
    browser::{self, api, storage},
    components::Warning,
    connection::Scene,
    context::use_language,
};

/// For the players, each petition that still waits for their vote.
pub fn ballots(scene: &Scene, language: Language) -> Html {
    let ballot = |player: &SeatView| {
        let Petition { code, agreed } = player.petition.as_ref().filter(|_| scene.is_playing())?;
        let vote = |agree| {
            let vote = ClientMessage::Vote { code: *code, agree };
            scene.say.reform(move |_| vote.clone())
        };
        (!agreed.contains(&scene.seat?)).then(|| {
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
    scene.room.seats.iter().filter_map(ballot).collect()
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub scene: Scene,
    pub on_seat: Callback<SeatCredentials>,
}

#[derive(Clone)]
struct Asked {
    seat: Seat,
    key: String,
    code: u16,
    /// The length of the history at the time.
    since: usize,
}

/// For someone who opened the invite and found every seat taken.
#[component]
pub fn Reclaim(Props { scene, on_seat }: &Props) -> Html {
    let (language, room, asked) = (use_language(), &scene.room, use_state(|| None::<Result<Asked, Refusal>>));
    let pending = (*asked).clone().and_then(Result::ok);
    let granted = pending.clone().filter(|Asked { seat, since, .. }| {
        room.history.iter().skip(*since).any(|event| *event == Event::Room(RoomEvent::SeatRestored { seat: *seat }))
    });
    let (id, on_seat) = (scene.id, on_seat.clone());
    use_effect_with(granted.map(|asked| SeatCredentials { name: String::new(), key: asked.key }), move |ticket| {
        if let Some(ticket) = ticket {
            storage::hold_seat(id, ticket);
            on_seat.emit(ticket.clone());
        }
    });
    let stands =
        |asked: &&Asked| room.seats[asked.seat].petition.as_ref().is_some_and(|petition| petition.code == asked.code);
    if let Some(Asked { code, .. }) = pending.as_ref().filter(stands) {
        return html! { <p class="note" role="status">{t!(language, "petition-asked", code = code.to_string())}</p> };
    }
    let people_in = room.seats.iter().filter(|seat| seat.bot.is_none() && !seat.out).count();
    let is_vacant = |(_, player): &(Seat, &SeatView)| {
        room.phase == Phase::Playing && people_in > 1 && !player.online && !player.out
    };
    let offer = |(seat, player): (Seat, &SeatView)| {
        let (report, since) = (asked.setter(), room.history.len());
        let onclick = move |_| {
            let (report, key) = (report.clone(), browser::fresh_secret());
            spawn_local(async move {
                let answer = api::post(&format!("rooms/{id}/petitions"), &NewPetition { seat, key: key.clone() }).await;
                report.set(Some(answer.map(|Petition { code, .. }| Asked { seat, key, code, since })));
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
            {for room.seats.iter().enumerate().filter(is_vacant).map(offer)}
            if let Some(Err(refusal)) = &*asked { <Warning refusal={Some(refusal.clone())} /> }
        </>
    }
}
