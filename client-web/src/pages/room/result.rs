//! How a game ended.

use std::{cmp::Reverse, rc::Rc};

use shared::{language::Language, t};
use yew::prelude::*;

use super::{players::player_list, rematch};
use crate::{components::Icon, connection::Scene, games::front, route::Route};

pub fn result(scene: &Scene, language: Language) -> Html {
    let (room, Some(outcome)) = (&scene.room, &scene.room.outcome) else { return Html::default() };
    let front = front(room.setup.game.kind());
    let rank = |seat: usize| {
        (!outcome.winners.contains(&seat), room.seats[seat].out, Reverse(front.standing(room, seat, language).score))
    };
    let mut ranking = Vec::new();
    for seat in 0..room.seats.len() {
        ranking.insert(ranking.partition_point(|&ahead| rank(ahead) <= rank(seat)), seat);
    }
    let has_won = room.seats.len() > 1 && scene.seat.is_some_and(|seat| outcome.winners == [seat]);
    let next_steps = front.next_steps(scene).filter(|_| room.state.is_some());
    html! {
        <section class={classes!("card", "result", has_won.then_some("won"))}>
            <p class="eyebrow">{if has_won { t!(language, "result-well-played") } else { room.setup.game.kind().title(language) }}</p>
            <div role="alert"><h1>{outcome.headline(room, language)}</h1></div>
            <p>{outcome.explanation(room, language)}{" "}{front.closing_remark(room, language)}</p>
            {player_list(scene, ranking.into_iter(), language)}
            {rematch::series(scene, language)}
            <div role="status">if let Some(askers) = rematch::askers(scene, language) { <p class="note">{askers}</p> }</div>
            {next_steps.clone()}
            <div class="buttons turn-buttons">
                if next_steps.is_none() { {rematch::offer(scene, language)} }
                if room.state.is_some() && front.review(scene.id, &Rc::new(room.clone())).is_some() {
                    <a href={Route::Review(scene.id).path()} class="button">{Icon::Chart.html()}{t!(language, "review")}</a>
                }
                if room.state.is_some() {
                    <a href={Route::Replay(scene.id).path()} class="button">{Icon::Run.html()}{t!(language, "replay")}</a>
                }
                <a href={Route::Home.path()} class="button">{t!(language, "new-game")}</a>
            </div>
        </section>
    }
}
