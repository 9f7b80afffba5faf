//! On a phone, the switch for the command box, the indexes and the typed forms of moves. The style sheet folds them.

use shared::t;
use yew::prelude::*;

use crate::{browser::storage::Scope, context::use_language};

#[component]
pub fn NotationToggle() -> Html {
    let language = use_language();
    let is_shown = use_state(|| Scope::Browser.get("notation").unwrap_or(false));
    let toggled = !*is_shown;
    let onclick = move |_| {
        Scope::Browser.set("notation", &toggled);
        is_shown.set(toggled);
    };
    html! {
        <button type="button" class="button quiet notation-toggle" aria-pressed={(!toggled).to_string()} {onclick}>
            {t!(language, "ingstr-notation")}
        </button>
    }
}
