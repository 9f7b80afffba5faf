//! How a game ended.

use std::{cmp::Reverse, rc::Rc};

use shared::{language::Language, t};
use yew::prelude::*;

use super::{players::player_list, rematch};
use crate::{components::Icon, connection::RoomState, games::game_ui, route::Route};

pub fn result(state: &RoomState, language: Language) -> Html {
    let (room, Some(outcome)) = (&state.room, &state.room.outcome) else { return Html::default() };
    let game_ui = game_ui(room.setup.game.kind());
    let rank = |seat: usize| {
        (!outcome.winners.contains(&seat), room.seats[seat].out, Reverse(game_ui.standing(room, seat, language).score))
    };
    let mut ranking = Vec::new();
    for seat in 0..room.seats.len() {
        ranking.insert(ranking.partition_point(|&ahead| rank(ahead) <= rank(seat)), seat);
    }
    let has_won = room.seats.len() > 1 && state.seat.is_some_and(|seat| outcome.winners == [seat]);
    let next_steps = game_ui.next_steps(state).filter(|_| room.state.is_some());
    html! {
        <section class={classes!("card", "result", has_won.then_some("won"))}>
            <p class="eyebrow">{if has_won { t!(language, "result-well-played") } else { room.setup.game.kind().title(language) }}</p>
            <div role="alert"><h1>{outcome.headline(room, language)}</h1></div>
            <p>{outcome.explanation(room, language)}{" "}{game_ui.result_detail(room, language)}</p>
            {player_list(state, ranking.into_iter(), language)}
            {rematch::series(state, language)}
            <div role="status">if let Some(requested_by) = rematch::requested_by(state, language) { <p class="note">{requested_by}</p> }</div>
            {next_steps.clone()}
            <div class="buttons turn-buttons">
                if next_steps.is_none() { {rematch::offer(state, language)} }
                if room.state.is_some() && game_ui.review(state.id, &Rc::new(room.clone())).is_some() {
                    <a href={Route::Review(state.id).path()} class="button">{Icon::Chart.html()}{t!(language, "review")}</a>
                }
                if room.state.is_some() {
                    <a href={Route::Replay(state.id).path()} class="button">{Icon::Run.html()}{t!(language, "replay")}</a>
                }
                <a href={Route::Home.path()} class="button">{t!(language, "new-game")}</a>
            </div>
        </section>
    }
}
