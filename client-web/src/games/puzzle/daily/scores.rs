//! A daily score beside everybody else's, and the time to the next puzzle.

use shared::{language::Language, t};
use yew::prelude::*;

use crate::{
    browser::{self, calendar},
    ui::Countdown,
};

const BAR_WIDTH: usize = 10;
const HEIGHT: usize = 40;

pub fn time_to_next(language: Language) -> Html {
    let ends_at = browser::now() + calendar::ms_to_midnight();
    html! { <p class="hint time-to-next">{t!(language, "daily-next-in")}{" "}<Countdown {ends_at} /></p> }
}

/// `counts` says how many have scored 0, 1, 2 and so on, this player included.
pub fn comparison(counts: &[usize], score: usize, language: Language) -> Html {
    let others = counts.iter().sum::<usize>().saturating_sub(1);
    if others == 0 {
        return html! { <p class="hint">{t!(language, "daily-first")}</p> };
    }
    let beaten: usize = counts.iter().take(score).sum();
    let tallest = counts.iter().copied().max().unwrap_or(1);
    let bar = |(points, &count): (usize, &usize)| {
        let height = (count * HEIGHT).div_ceil(tallest);
        let x = points * BAR_WIDTH;
        html! {
            <>
                <rect class={classes!((points == score).then_some("own-score"))} x={(x + 1).to_string()} y={(HEIGHT - height).to_string()} width={(BAR_WIDTH - 2).to_string()} height={height.to_string()} rx="1.5" />
                if points % 5 == 0 { <text x={(x + BAR_WIDTH / 2).to_string()} y={(HEIGHT + 10).to_string()}>{points}</text> }
            </>
        }
    };
    html! {
        <figure class="histogram">
            <svg viewBox={format!("0 0 {} {}", counts.len() * BAR_WIDTH, HEIGHT + 12)} aria-hidden="true">{for counts.iter().enumerate().map(bar)}</svg>
            <figcaption class="hint">{t!(language, "daily-compare", beaten = beaten, others = others)}</figcaption>
        </figure>
    }
}
