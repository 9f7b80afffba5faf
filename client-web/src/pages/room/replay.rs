//! A game to step through and scrub, on its own board.

use shared::{
    protocol::{Replay, RoomId},
    t,
};
use yew::prelude::*;

use super::{conditions::rules_in_force, moves::moves, players::players, table::status};
use crate::{
    browser::{self, api::use_get, use_title},
    components::{CopyLink, Glossary, Icon, Transport, loaded},
    connection::Scene,
    context::{use_home_link, use_language},
    games::front,
    route::Route,
};

const STEP_MS: u32 = 1100;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub id: RoomId,
}

#[component]
pub fn ReplayPage(&Props { id }: &Props) -> Html {
    let (language, home, step) = (use_language(), use_home_link(), use_state(|| 0));
    use_title(t!(language, "replay"));
    let replay = match loaded(use_get::<Replay>(format!("rooms/{id}/replay"))) {
        Ok(replay) => replay,
        Err(instead) => return instead,
    };
    let mut room = replay.at(*step);
    // Who was online then is not recorded, and the clock is not running now.
    room.seats.iter_mut().for_each(|seat| seat.online = true);
    room.clock = None;
    let scene = Scene::still(id, room);
    let download = |route: &str, extension: &str, label: String| {
        let href = format!("{}api/rooms/{id}/{route}", browser::home_url());
        html! { <a class="button" {href} download={format!("ingstr-{id}.{extension}")}>{Icon::Download.html()}{label}</a> }
    };
    html! {
        <Glossary room={id}>
            <main class="table replay">
                <div class="play-area">
                    {status(&scene, language)}
                    <Transport step={*step} steps={replay.updates.len()} step_ms={STEP_MS} on_step={Callback::from(step.setter())} />
                    <div class="game">{front(scene.room.setup.game.kind()).board(&scene)}</div>
                </div>
                {players(&scene, language)}
                <aside class="side">
                    {moves(&scene.room, language)}
                    <CopyLink label={t!(language, "replay-link")} url={format!("{home}/r/{id}/replay")} />
                    <div class="buttons turn-buttons">
                        {download("transcript", "txt", t!(language, "replay-as-text"))}
                        {download("replay", "json", "JSON".to_owned())}
                        <a href={Route::Room(id).path()} class="button quiet">{Icon::Back.html()}{t!(language, "back-to-result")}</a>
                    </div>
                    {rules_in_force(&scene.room, language)}
                </aside>
            </main>
        </Glossary>
    }
}
