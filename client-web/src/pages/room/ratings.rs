//! The players' ratings in a rated game, and how the game has changed them.

use shared::{engine::Phase, protocol::SeatRating, t};
use yew::prelude::*;

use crate::{
    api,
    state::{fetch::use_fetch, language::use_language, room::RoomState},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub state: RoomState,
}

#[component]
pub fn Ratings(Props { state }: &Props) -> Html {
    let language = use_language();
    let Some(Ok(ratings)) = use_fetch(api::rooms::ratings(state.id)) else {
        return html! { <p class="series ratings" /> };
    };
    let describe = |&SeatRating { seat, rating, change }: &SeatRating| {
        html! {
            <span>
                <bdi>{state.room.name(seat)}</bdi>{" "}<b>{rating.text()}</b>
                if let Some(change) = change { {" "}<b class={if change < 0 { "loss" } else { "gain" }}>{format!("{change:+}")}</b> }
            </span>
        }
    };
    html! {
        <p class="series ratings">
            if ratings.is_empty() && state.room.phase == Phase::Over { {t!(language, "rating-uncounted")} }
            {for ratings.iter().map(describe)}
        </p>
    }
}
