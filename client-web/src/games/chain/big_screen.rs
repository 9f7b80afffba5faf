//! A party's game across the room: the ring of players, and in its middle the letter owed.

use shared::{
    games::chain::{Chain, links_newest_first},
    language::Language,
    t,
};
use yew::prelude::*;

use super::{lives_left, view, word_tiles::highlighted_word};
use crate::{state::room::RoomState, ui::turn_clock};

pub fn ring(state: &RoomState, language: Language) -> Html {
    let room = &state.room;
    let (Some(view), Some(options)) = (view(room), room.setup.options::<Chain>()) else { return Html::default() };
    let spelling = room.setup.spelling();
    let letter = view.letter.map_or('…', |letter| spelling.capital(letter));
    html! {
        <div class="ring">
            <ul data-number={room.seats.len().to_string()} aria-label={t!(language, "players")}>
                for (seat, player) in room.seats.iter().enumerate() {
                    <li class={classes!((room.turn() == Some(seat)).then_some("to-move"), player.out.then_some("eliminated"))} data-number={seat.to_string()}>
                        <bdi>{&player.name}</bdi>
                        {lives_left(room, seat, language)}
                    </li>
                }
            </ul>
            <div class="middle">
                <p class="last-word">
                    if let Some(link) = links_newest_first(room.events::<Chain>()).next() {
                        <span class="link-word">{highlighted_word(&link.word, options, spelling)}</span>
                    } else {
                        {t!(language, "chain-any-word")}
                    }
                </p>
                <span class="owed">{letter}</span>
                <h2>{room.status(None, language)}</h2>
                {turn_clock(state)}
                <p class="wrong-guesses">for word in &state.wrong_guesses { <s dir="auto">{word}</s> }</p>
            </div>
        </div>
    }
}
