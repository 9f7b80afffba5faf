//! The move list, with the typed form beside each move.

use shared::{language::Language, room::Snapshot, t};
use yew::prelude::*;

use crate::games::game_ui;

/// More than most games have, and few enough that a long game draws as fast as a short one.
const SHOWN: usize = 150;

pub fn moves(room: &Snapshot, language: Language) -> Html {
    let game_ui = game_ui(room.setup.game.kind());
    let recent = room.history.len().saturating_sub(SHOWN)..room.history.len();
    let rows = recent.filter_map(|index| {
        let event = room.history.get(index)?;
        let text = event.describe(room, language)?;
        let typed = if game_ui.table().shows_typed_moves() { event.typed() } else { None };
        Some(
            html! { <li key={index}><span>{text}</span> if let Some((_, typed)) = typed { <code>{typed}</code> }</li> },
        )
    });
    html! {
        <section class="card moves">
            <h2>{t!(language, "moves")}</h2>
            <div class="from-the-end" role="log" aria-label={t!(language, "moves")} tabindex="0">
                <ol>{for rows}</ol>
            </div>
            if room.history.is_empty() { <p class="hint">{t!(language, "no-moves")}</p> }
        </section>
    }
}
