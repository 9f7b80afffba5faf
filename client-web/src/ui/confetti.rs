//! A short burst of confetti. Someone who wants no motion sees none.

use yew::prelude::*;

const PIECES: usize = 30;

pub fn confetti() -> Html {
    html! { <div class="confetti" aria-hidden="true">for _ in 0..PIECES { <i /> }</div> }
}
