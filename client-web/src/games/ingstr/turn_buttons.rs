//! Ending a turn and seeing no more words: their buttons, and when they ask first.

use shared::{games::ingstr::Command, language::Language, registry, t};
use yew::prelude::*;

use super::view;
use crate::{games::game_ui::Confirmation, state::room::RoomState, ui::Icon};

/// They use `aria-disabled`, since a button that becomes `disabled` drops the keyboard's focus.
pub fn turn_buttons(state: &RoomState, on_play: &Callback<Command>, language: Language) -> Html {
    let button = |command: Command, is_enabled: bool, content: Html| {
        let onclick = is_enabled.then(|| on_play.reform(move |_| command));
        html! { <button type="button" class="button" aria-disabled={(!is_enabled).to_string()} {onclick}>{content}</button> }
    };
    let has_said_end = has_said_end(state);
    let say_end = html! { <>if has_said_end { {Icon::Claim.html()} }{t!(language, "ingstr-say-end")}</> };
    html! {
        <>
            {button(Command::EndTurn, state.is_ready_to_move(), t!(language, "ingstr-end-turn").into())}
            {button(Command::End, !has_said_end, say_end)}
        </>
    }
}

pub fn confirmation(state: &RoomState, command: &registry::Command, language: Language) -> Option<Confirmation> {
    let view = view(&state.room)?;
    let is_alone = state.room.setup.seat_count == 1;
    if *command == Command::End.into() && !has_said_end(state) {
        let mut others = (0..state.room.seats.len()).filter(|&seat| Some(seat) != state.seat);
        let is_last = others.all(|seat| view.ends.contains(&seat) || !state.room.is_playing(seat));
        let consequence = if is_last { t!(language, "finish-question") } else { t!(language, "ingstr-end-question") };
        Some(Confirmation { action: t!(language, "ingstr-say-end"), consequence })
    } else if *command == Command::EndTurn.into() && is_alone && view.countdown.rounds_left == 1 {
        Some(Confirmation { action: t!(language, "ingstr-end-turn"), consequence: t!(language, "finish-question") })
    } else {
        None
    }
}

fn has_said_end(state: &RoomState) -> bool {
    view(&state.room).zip(state.seat).is_some_and(|(view, seat)| view.ends.contains(&seat))
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::state::room::TestRoom;

    #[test]
    fn only_the_last_to_see_no_more_words_is_told_that_it_ends_the_game() {
        let mut room = TestRoom::new(json!({ "game": "ingstr", "options": { "field": ["CAT", "DOG"] } }));
        let asked = |room: &TestRoom, seat, command: Command| {
            confirmation(&room.seen_by(seat), &command.into(), Language::ENGLISH).map(|question| question.consequence)
        };
        assert_eq!(asked(&room, 0, Command::EndTurn), None);
        assert_eq!(asked(&room, 0, Command::End), Some(t!(Language::ENGLISH, "ingstr-end-question")));
        room.play(0, "end");
        assert_eq!(asked(&room, 0, Command::End), None);
        assert_eq!(asked(&room, 1, Command::End), Some(t!(Language::ENGLISH, "finish-question")));
    }
}
