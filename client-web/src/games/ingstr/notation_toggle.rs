//! The switch for the command box, the indexes and the typed forms of moves. The style sheet folds them.

use shared::t;
use yew::prelude::*;

use crate::{
    browser::storage::{Stored, use_stored},
    state::language::use_language,
};

const IS_SHOWN: Stored<bool> = Stored::in_browser("notation");

#[component]
pub fn NotationToggle() -> Html {
    let language = use_language();
    let is_shown = use_stored(IS_SHOWN).unwrap_or(false);
    let onclick = move |_| {
        IS_SHOWN.set(&!is_shown);
    };
    html! {
        <button type="button" class="button quiet notation-toggle" aria-pressed={is_shown.to_string()} {onclick}>
            {t!(language, "ingstr-notation")}
        </button>
    }
}
