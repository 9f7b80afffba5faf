//! Each player's score, turn by turn.

use shared::{
    games::ingstr::{analysis::ReviewedTurn, scoring::score},
    language::Language,
    room::Snapshot,
    t,
};
use yew::prelude::*;

const WIDTH: usize = 300;
const HEIGHT: usize = 96;

/// `marked` is the turn being looked at.
pub fn score_chart(turns: &[&ReviewedTurn], marked: Option<usize>, room: &Snapshot, language: Language) -> Html {
    let totals = |seat| {
        let gains = turns.iter().map(move |turn| if turn.seat == seat { score(&turn.played.words) } else { 0 });
        [0].into_iter().chain(gains).scan(0, |total, gain| {
            *total += gain;
            Some(*total)
        })
    };
    let top = (0..room.seats.len()).flat_map(totals).max().unwrap_or(0).max(1);
    let x = |turn: usize| turn * WIDTH / turns.len().max(1);
    let y = |total: usize| HEIGHT - total * HEIGHT / top;
    let line = |seat| {
        let points: String =
            totals(seat).enumerate().map(|(turn, total)| format!("{},{} ", x(turn), y(total))).collect();
        html! { <polyline class={format!("seat-{seat}")} {points} /> }
    };
    let key = |seat| {
        html! {
            <li>
                <svg viewBox="0 0 24 4" aria-hidden="true"><polyline class={format!("seat-{seat}")} points="0,2 24,2" /></svg>
                <bdi>{room.name(seat)}</bdi><b>{totals(seat).last()}</b>
            </li>
        }
    };
    html! {
        <figure class="card chart">
            <svg viewBox={format!("-22 -8 {} {}", WIDTH + 28, HEIGHT + 16)} role="img" aria-label={t!(language, "review-chart")}>
                if let Some(turn) = marked {
                    <rect x={x(turn).to_string()} y="-6" width={(x(turn + 1) - x(turn)).to_string()} height={(HEIGHT + 12).to_string()} rx="4" />
                }
                for total in [0, top] {
                    <path d={format!("M0 {}H{WIDTH}", y(total))} /><text x="-6" y={(y(total) + 4).to_string()}>{total}</text>
                }
                {for (0..room.seats.len()).map(line)}
            </svg>
            <figcaption><ul>{for (0..room.seats.len()).map(key)}</ul></figcaption>
        </figure>
    }
}
