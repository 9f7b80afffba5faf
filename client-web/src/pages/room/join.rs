//! What an invite link opens on: taking a seat, or going back to one.

use std::rc::Rc;

use shared::{
    client::session::SeatCredentials,
    engine::Phase,
    ids::RoomId,
    pages::Page,
    refusal::{Refusal, RoomErrorCode},
    room::{Name, Snapshot},
    t,
};
use yew::{
    platform::{spawn_local, time::sleep},
    prelude::*,
};

use super::{Role, rules_and_connection::rules_in_force};
use crate::{
    api,
    browser::{self, back_off},
    games::game_ui,
    state::{
        language::use_language,
        names,
        player::{self, use_player},
        requester::use_requester,
        seats,
    },
    ui::{ErrorPage, Icon, Loading, NameField, PageLink, Warning},
};

#[derive(Clone, PartialEq, Properties)]
pub(super) struct Props {
    pub id: RoomId,
    pub refusal: Option<Refusal>,
    pub on_role: Callback<Role>,
}

#[component]
pub(super) fn JoinPage(props: &Props) -> Html {
    let player = use_player();
    if player.is_loaded {
        html! { <SeatFinder ..props.clone() /> }
    } else {
        html! { <Loading error={player.error} /> }
    }
}

#[component]
fn SeatFinder(Props { id, refusal, on_role }: &Props) -> Html {
    let id = *id;
    let player = use_player().id();
    let answer = use_state(|| None);
    let tries = use_state(|| 0);
    let on_seat = on_role.reform(move |credentials| {
        seats::save(id, &credentials);
        Role::Player(credentials)
    });
    let on_guest = on_role.reform(move |credentials| {
        seats::save(id, &credentials);
        Role::Guest(credentials)
    });
    let may_resume = refusal.is_none();
    let is_seated = move |room: &Snapshot| player.is_some() && room.seats.iter().any(|seat| seat.player == player);
    let setter = answer.setter();
    let retry = tries.setter();
    let on_role = on_role.clone();
    let resume = on_seat.clone();
    use_effect_with(*tries, move |&tries| {
        spawn_local(async move {
            match (api::rooms::snapshot(id).send().await, seats::held_in(id).as_slice()) {
                // The seat was taken on another device.
                (Ok(room), []) if may_resume && is_seated(&room) => {
                    resume.emit(seats::opened_by_cookie());
                }
                (Ok(room), []) if room.phase != Phase::Waiting => on_role.emit(Role::Latecomer { former_seat: None }),
                (Ok(room), [only]) if room.phase != Phase::Waiting => resume.emit(only.clone()),
                (Err(refusal), _) if !refusal.is_final() => {
                    setter.set(Some(Err(refusal)));
                    sleep(back_off(tries)).await;
                    retry.set(tries + 1);
                }
                (outcome, _) => setter.set(Some(outcome.map(Rc::new))),
            }
        });
    });
    match (*answer).clone() {
        Some(Ok(room)) => html! { <Seats {id} {room} refusal={refusal.clone()} {on_seat} {on_guest} /> },
        Some(Err(refusal)) if refusal.is_final() => html! { <ErrorPage {refusal} /> },
        unanswered => html! { <Loading error={unanswered.and_then(Result::err)} /> },
    }
}

#[derive(PartialEq, Properties)]
struct SeatsProps {
    id: RoomId,
    room: Rc<Snapshot>,
    refusal: Option<Refusal>,
    on_seat: Callback<SeatCredentials>,
    on_guest: Callback<SeatCredentials>,
}

#[component]
fn Seats(SeatsProps { id, room, refusal, on_seat, on_guest }: &SeatsProps) -> Html {
    let language = use_language();
    let held = seats::held_in(*id);
    let game = room.setup.game.kind();
    let is_newcomer = held.is_empty();
    let is_public = room.setup.public && room.setup.rated;
    let usual_name = use_player().public_name();
    let usual_name = if is_public { usual_name } else { names::room_name() };
    let name = use_state(|| if is_newcomer { usual_name } else { String::new() });
    let requester = use_requester();
    let error = use_state(|| refusal.clone());
    use_effect_with((), |()| browser::focus("#name"));

    let onsubmit = {
        let name = name.clone();
        let error = error.setter();
        let on_seat = if is_newcomer { on_seat.clone() } else { on_guest.clone() };
        let sit = on_seat.reform(|name| SeatCredentials { name, key: browser::random_token() });
        let rename = |name: String| async { player::rename(name.clone()).await.map(|()| name) };
        let sit_in_public = requester.on(rename, sit.clone());
        move |event: SubmitEvent| {
            event.prevent_default();
            match name.parse::<Name>().map(|name| name.to_string()) {
                Ok(name) if is_public => sit_in_public.emit(name),
                Ok(name) => {
                    if is_newcomer {
                        names::set_room_name(&name);
                    }
                    sit.emit(name);
                }
                Err(refusal) => error.set(Some(refusal)),
            }
        }
    };
    let resume = |credentials: SeatCredentials| {
        let text = match credentials.name.as_str() {
            "" => t!(language, "continue"),
            name => t!(language, "continue-as", name = name),
        };
        html! { <button type="button" class="button" onclick={on_seat.reform(move |_| credentials.clone())}>{text}</button> }
    };
    let is_removed = refusal.as_ref().is_some_and(|refusal| refusal.has_code(RoomErrorCode::SeatFreed));
    let heading = match room.seats.first() {
        Some(host) if is_newcomer => t!(language, "invited-by", name = &host.name, game = game.title(language)),
        _ => game.title(language),
    };
    html! {
        <main class="card lone">
            <span class="emblem" aria-hidden="true">{game_ui(game).thumbnail(language)}</span>
            <h1>{heading}</h1>
            <p>{if is_newcomer { game.pitch(language) } else { t!(language, "already-seated") }}</p>
            {rules_in_force(room, language)}
            {for held.into_iter().map(resume)}
            if is_removed {
                <Warning refusal={refusal.clone()} />
            } else if room.phase == Phase::Waiting && (is_newcomer || !room.setup.rated) {
                <form {onsubmit}>
                    <NameField {is_public} initial={(*name).clone()} on_change={Callback::from(name.setter())} />
                    if is_public { <p class="hint">{t!(language, "public-name-hint")}</p> }
                    <Warning refusal={requester.error().or((*error).clone())} />
                    <button class="button primary large">
                        {if is_newcomer { t!(language, "join-game") } else { t!(language, "join-as-new") }}
                    </button>
                </form>
            }
            <PageLink to={Page::Watch(*id)} class="button quiet">
                {Icon::Eye.html()}{t!(language, "just-watch")}
            </PageLink>
        </main>
    }
}
