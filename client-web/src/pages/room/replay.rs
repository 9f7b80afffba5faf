//! A game to step through and scrub, on its own board.

use shared::{
    pages::Page,
    protocol::{Replay, RoomId},
    t,
};
use yew::prelude::*;

use super::{game_screen::status, moves::moves, players::players, rules_and_connection::rules_in_force};
use crate::{
    browser::{self, api::use_get, use_title},
    components::{CopyLink, DefinitionProvider, Icon, PlaybackControls, loaded},
    connection::RoomState,
    context::{use_home_link, use_language},
    feed::use_follow_group,
    games::game_ui,
    navigation::PageLink,
};

const STEP_MS: u32 = 1100;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub id: RoomId,
}

#[component]
pub fn ReplayPage(&Props { id }: &Props) -> Html {
    let language = use_language();
    let home = use_home_link();
    let step = use_state(|| 0);
    use_title(t!(language, "replay"));
    let replay = use_get::<Replay>(format!("rooms/{id}/replay"));
    use_follow_group(replay.as_ref().and_then(|replay| Some(replay.as_ref().ok()?.start.setup.event?.group)));
    let replay = match loaded(replay) {
        Ok(replay) => replay,
        Err(fallback) => return fallback,
    };
    let mut room = replay.at(*step);
    // Who was online then is not recorded, and the clock is not running now.
    for seat in &mut room.seats {
        seat.online = true;
    }
    room.clock = None;
    let state = RoomState::for_replay(id, room);
    let download = |route: &str, extension: &str, label: String| {
        let href = format!("{}api/rooms/{id}/{route}", browser::home_url());
        html! { <a class="button" {href} download={format!("ingstr-{id}.{extension}")}>{Icon::Download.html()}{label}</a> }
    };
    html! {
        <DefinitionProvider room={id}>
            <main class="table replay">
                <div class="play-area">
                    {status(&state, language)}
                    <PlaybackControls step={*step} steps={replay.updates.len()} step_ms={STEP_MS} on_step={Callback::from(step.setter())} />
                    <div class="game">{game_ui(state.room.setup.game.kind()).board(&state)}</div>
                </div>
                {players(&state, language)}
                <aside class="side">
                    {moves(&state.room, language)}
                    <CopyLink label={t!(language, "replay-link")} url={format!("{home}{}", Page::Replay(id).path())} />
                    <div class="buttons turn-buttons">
                        {download(&format!("transcript?{}", language.code()), "txt", t!(language, "replay-as-text"))}
                        {download("replay", "json", "JSON".to_owned())}
                        <PageLink to={Page::Room(id)} class="button quiet">{Icon::Back.html()}{t!(language, "back-to-result")}</PageLink>
                    </div>
                    {rules_in_force(&state.room, language)}
                </aside>
            </main>
        </DefinitionProvider>
    }
}
