//! Why the last thing tried was not done.

use shared::refusal::{Refusal, RoomErrorCode, ServerErrorCode};
use yew::prelude::*;

use crate::state::{language::use_language, room::RoomState};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub refusal: Option<Refusal>,
}

/// Always in the page, so that screen readers hear its text arrive.
#[component]
pub fn Warning(Props { refusal }: &Props) -> Html {
    let language = use_language();
    html! { <p class="warning" role="alert">{refusal.as_ref().map(|refusal| refusal.text(language))}</p> }
}

/// For a request made in the background. Its other failures pass by themselves, and are not worth showing.
pub fn warn_if_unreadable(error: Option<Refusal>) -> Html {
    match error {
        Some(error) if error.has_code(ServerErrorCode::Unreadable) => html! { <Warning refusal={Some(error)} /> },
        _ => Html::default(),
    }
}

/// Follows the server's answers. A game may also set it, or clear it.
#[hook]
pub fn use_warning(state: &RoomState) -> UseStateHandle<Option<Refusal>> {
    let warning = use_state_eq(|| None);
    let setter = warning.setter();
    use_effect_with(state.last_result.clone(), move |answer| {
        setter.set(answer.clone().and_then(|answer| answer.refusal))
    });
    let shown = warning.clone();
    use_effect_with(state.is_own_turn(), move |&is_own_turn| {
        if is_own_turn && shown.as_ref().is_some_and(|refusal| refusal.has_code(RoomErrorCode::NotYourTurn)) {
            shown.set(None);
        }
    });
    warning
}
