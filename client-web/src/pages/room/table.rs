//! A game under way or over: the game's own board, in the frame that all games share.

use shared::{
    language::Language,
    protocol::{Command, Event, RoomEvent},
    session::SeatCredentials,
    t,
};
use yew::prelude::*;

use super::{
    chat::Chat,
    clock::Clock,
    conditions::{connection, rules_in_force},
    menu::Menu,
    moves::moves,
    petition::{Reclaim, ballots},
    players::players,
    rematch,
    result::result,
};
use crate::{
    components::{Glossary, Icon},
    connection::Scene,
    context::use_language,
    games::front,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub scene: Scene,
    pub seat_key: Option<AttrValue>,
    /// For someone who came to play and found every seat taken.
    pub on_seat: Option<Callback<SeatCredentials>>,
}

#[component]
pub fn Table(Props { scene, seat_key, on_seat }: &Props) -> Html {
    let (language, room) = (use_language(), &scene.room);
    let front = front(room.setup.game.kind());
    let is_over = room.outcome.is_some();
    let watching = scene.seat.is_none().then(|| {
        if on_seat.is_some() && !is_over { t!(language, "room-full-watching") } else { t!(language, "watching") }
    });
    let has_chat = room.chat.is_some() && room.setup.humans() > 1;

    html! {
        <Glossary room={scene.id}>
            <main class={classes!("table", is_over.then_some("over"))}>
                <div class="play-area">
                    if is_over {
                        {result(scene, language)}
                    } else {
                        {status(scene, language)}
                    }
                    <div class="notices">
                        {notices(scene, language)}
                        {ballots(scene, language)}
                        if let Some(on_seat) = on_seat { <Reclaim scene={scene.clone()} {on_seat} /> }
                    </div>
                    <div class="game">{front.board(scene)}</div>
                </div>
                if !is_over { {players(scene, language)} }
                <aside class="side">
                    if !is_over { {rematch::series(scene, language)} }
                    {moves(room, language)}
                    if has_chat { <Chat scene={scene.clone()} /> }
                    <Menu scene={scene.clone()} {seat_key} />
                    {rules_in_force(room, language)}
                    <div class="side-foot">
                        {connection(scene, language)}
                        if room.watchers > 0 { <p class="hint watchers">{Icon::Eye.html()}{t!(language, "watchers", count = room.watchers)}</p> }
                        <p class="hint">{watching}</p>
                    </div>
                </aside>
            </main>
        </Glossary>
    }
}

pub fn status(scene: &Scene, language: Language) -> Html {
    let room = &scene.room;
    let (front, mover) = (front(room.setup.game.kind()), room.turn().map(|seat| format!("seat-{seat}")));
    html! {
        <div class={classes!("status", mover, scene.is_own_turn().then_some("own"))}>
            <h1 aria-live="polite">{room.status(scene.seat, language)}</h1>
            {front.turn_details(scene, language)}
            // Where the move list is out of sight.
            <p class="latest" aria-hidden="true">{room.history.last().and_then(|event| event.describe(room, language))}</p>
            if let Some((clock, seconds)) = room.clock.zip(room.setup.turn_seconds) {
                <Clock {clock} {seconds} read_at={scene.clock_read_at} online={scene.online} />
            }
        </div>
    }
}

fn notices(scene: &Scene, language: Language) -> Html {
    let gone = scene.room.seats.iter().find(|seat| seat.gone).filter(|_| scene.is_playing());
    let is_out = scene.seat.is_some() && !scene.is_playing() && scene.room.outcome.is_none();
    let stood_in =
        scene.room.history.iter().rev().take(2).any(|event| *event == Event::Room(RoomEvent::RefereeReplaced));
    html! {
        <>
            if let Some(gone) = gone {
                <p class="note">
                    {t!(language, "presence-gone", name = &gone.name)}
                    <button type="button" class="button" onclick={scene.sender(Command::CLOSE)}>{t!(language, "close-game")}</button>
                </p>
            }
            if is_out { <p class="note" role="alert">{t!(language, "you-are-out")}</p> }
            if stood_in { <p class="note">{t!(language, "event-referee-replaced")}</p> }
        </>
    }
}
