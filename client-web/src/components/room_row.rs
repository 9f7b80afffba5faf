//! A room in a list.

use shared::{language::Language, pages::Page, protocol::Summary, t};
use yew::prelude::*;

use super::turn_length;
use crate::{browser::calendar, navigation::PageLink};

/// What a row of a list shows, whether it is a link or a button.
pub fn row_content(title: String, details: String, action: String) -> Html {
    html! { <><bdi>{title}</bdi><span class="hint">{details}</span><b>{action}</b></> }
}

/// For a game of one's own, `own` has its day and whether it waits on this player.
pub fn room_row(room: &Summary, to: Page, action: String, own: Option<(u32, bool)>, language: Language) -> Html {
    let names: Vec<&str> = room.seats.iter().map(|seat| seat.name.as_str()).collect();
    let details = [
        Some(room.game.title(language)),
        room.language.as_ref().map(|tag| tag.name().to_owned()),
        own.map(|(day, _)| calendar::date(day)),
        room.turn_seconds.map(|seconds| turn_length(seconds, language)),
        (room.free_seats > 0 && room.outcome.is_none()).then(|| t!(language, "free-seats", count = room.free_seats)),
        (room.watchers > 0).then(|| t!(language, "watchers", count = room.watchers)),
    ];
    let details = details.into_iter().flatten().collect::<Vec<_>>().join(" · ");
    html! {
        <li key={room.room.to_string()}>
            <PageLink {to} class={classes!("room-line", own.is_some_and(|(_, waits)| waits).then_some("urgent"))}>{row_content(names.join(", "), details, action)}</PageLink>
        </li>
    }
}
