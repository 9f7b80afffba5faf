//! The field that takes a room's or a group's code, or a link to either.

use shared::{
    links,
    pages::Page,
    refusal::{Refusal, ServerError},
    t,
};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::{
    state::{language::use_language, navigation::use_navigation},
    ui::Warning,
};

#[component]
pub fn CodeBox() -> Html {
    let language = use_language();
    let navigation = use_navigation();
    let input = use_node_ref();
    let error = use_state_eq(|| None::<Refusal>);
    let onsubmit = {
        let input = input.clone();
        let error = error.setter();
        move |event: SubmitEvent| {
            event.prevent_default();
            let Some(input) = input.cast::<HtmlInputElement>() else { return };
            let typed = input.value();
            if let Some(page) = links::room_in(&typed).map(Page::Room).or(links::group_code_in(&typed).map(Page::Join))
            {
                navigation.push(page);
                return;
            }
            input.focus().ok();
            if !typed.trim().is_empty() {
                error.set(Some(ServerError::NoSuchRoom.into()));
            }
        }
    };
    html! {
        <form class="code-box" {onsubmit}>
            <div class="field-and-button">
                <input
                    ref={input}
                    type="text"
                    aria-label={t!(language, "room-code")}
                    placeholder={t!(language, "room-code")}
                    autocomplete="off"
                    autocapitalize="none"
                    autocorrect="off"
                    spellcheck="false"
                    enterkeyhint="go"
                    oninput={Callback::from(error.setter()).reform(|_| None)}
                />
                <button class="button">{t!(language, "lobby-join")}</button>
            </div>
            <Warning refusal={(*error).clone()} />
        </form>
    }
}
