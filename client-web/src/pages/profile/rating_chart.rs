//! A rating, game by game.

use shared::{language::Language, t};
use yew::prelude::*;

const WIDTH: i64 = 300;
const HEIGHT: i64 = 64;

/// Nothing for fewer than two ratings.
pub fn rating_chart(ratings: &[i64], language: Language) -> Html {
    let (Some(&low), Some(&high), 2..) = (ratings.iter().min(), ratings.iter().max(), ratings.len()) else {
        return Html::default();
    };
    let y = |rating: i64| HEIGHT - (rating - low) * HEIGHT / (high - low).max(1);
    let point = |(game, &rating): (i64, &i64)| format!("{},{} ", game * WIDTH / (ratings.len() as i64 - 1), y(rating));
    let label = t!(language, "rating-chart", low = low.to_string(), high = high.to_string());
    html! {
        <svg class="chart rating-chart" viewBox={format!("-36 -8 {} {}", WIDTH + 42, HEIGHT + 16)} role="img" aria-label={label}>
            for rating in [low, high] {
                <path d={format!("M0 {}H{WIDTH}", y(rating))} /><text x="-6" y={(y(rating) + 4).to_string()}>{rating}</text>
            }
            <polyline points={(0..).zip(ratings).map(point).collect::<String>()} />
        </svg>
    }
}
