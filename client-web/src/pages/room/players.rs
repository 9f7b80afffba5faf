//! Who is playing, and how they stand.

use shared::{Seat, engine::SeatView, language::Language, letters, t};
use yew::prelude::*;

use crate::{
    games::game_ui,
    state::room::RoomState,
    ui::{Icon, WordButton},
};

pub fn players(state: &RoomState, language: Language) -> Html {
    player_list(state, 0..state.room.seats.len(), language)
}

pub fn player_list(state: &RoomState, seats: impl Iterator<Item = Seat>, language: Language) -> Html {
    html! { <ul class="players" aria-label={t!(language, "players")}>{for seats.map(|seat| player(state, seat, language))}</ul> }
}

fn player(state: &RoomState, seat: Seat, language: Language) -> Html {
    let room = &state.room;
    let player = &state.room.seats[seat];
    let standing = game_ui(room.setup.game.kind()).standing(room, seat, language);
    let has_won = room.outcome.as_ref().is_some_and(|outcome| outcome.winners.contains(&seat));
    let remarks = [
        (state.seat == Some(seat)).then(|| t!(language, "remark-you")),
        player.bot.map(|level| t!(language, "remark-bot", level = level.title(language).to_lowercase())),
        (player.out && room.seats.len() > 1).then(|| t!(language, "remark-out")),
        (!player.online && room.outcome.is_none()).then(|| t!(language, "remark-offline")),
        standing.remark,
    ];
    let class = classes!(
        "player",
        format!("seat-{seat}"),
        (room.turn() == Some(seat) || has_won).then_some("lit"),
        (player.out && room.seats.len() > 1).then_some("out"),
    );
    html! {
        <li {class} data-seat={seat.to_string()}>
            {avatar(seat, player)}
            <span class="who">
                <bdi>{&player.name}</bdi>
                <span class="hint">{remarks.into_iter().flatten().collect::<Vec<_>>().join(" · ")}</span>
            </span>
            <span class="score"><b>{standing.score}</b><span class="hint">{standing.unit}</span></span>
            <span class="words">
                for word in standing.words { <WordButton class="word" word={word.clone()}>{word}</WordButton> }
            </span>
        </li>
    }
}

pub fn avatar(seat: Seat, player: &SeatView) -> Html {
    let initial = if player.bot.is_some() {
        Icon::Bot.html()
    } else {
        player.name.chars().take(1).map(letters::capital).collect::<String>().into()
    };
    html! { <span class={classes!("avatar", format!("seat-{seat}"), player.online.then_some("online"))} aria-hidden="true">{initial}</span> }
}
