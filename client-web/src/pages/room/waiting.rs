//! A room with seats still to fill.

use shared::t;
use yew::prelude::*;

use super::{
    players::avatar,
    share::Share,
    summary::{connection, rules_in_force},
};
use crate::{app::use_language, connection::Scene, games::front};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub scene: Scene,
    pub seat_key: Option<AttrValue>,
}

#[component]
pub fn Waiting(Props { scene, seat_key }: &Props) -> Html {
    let (language, room) = (use_language(), &scene.room);
    let game = room.setup.game.kind();
    let place = |seat| match room.seats.get(seat) {
        Some(player) => html! { <li>{avatar(seat, player)}<bdi>{&player.name}</bdi></li> },
        None => html! { <li class="free"><span class="avatar" />{t!(language, "free-seat")}</li> },
    };
    html! {
        <main class="waiting">
            <section class="card">
                <div class="card-head"><p class="eyebrow">{game.title(language)}</p>{connection(scene, language)}</div>
                <h1 aria-live="polite">{room.status(scene.seat, language)}</h1>
                <p>{t!(language, "waiting-lead")}</p>
                <ul class="places">{for (0..room.setup.seat_count).map(place)}</ul>
                <Share room={scene.id} inviting=true {seat_key} />
                {rules_in_force(room, language)}
            </section>
            <section class="card">
                <h2>{t!(language, "how-to-play")}</h2>
                {front(game).guide(language)}
            </section>
        </main>
    }
}
