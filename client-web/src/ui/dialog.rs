//! A modal sheet, open for as long as it is rendered. The browser traps focus in it and gives it back afterwards.

use shared::t;
use web_sys::HtmlDialogElement;
use yew::prelude::*;

use super::Icon;
use crate::state::language::use_language;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub title: AttrValue,
    pub on_close: Callback<()>,
    pub children: Html,
}

#[component]
pub fn Dialog(Props { title, on_close, children }: &Props) -> Html {
    let language = use_language();
    let dialog = use_node_ref();
    use_effect_with(dialog.clone(), |dialog| {
        let dialog = dialog.cast::<HtmlDialogElement>().expect("the dialog has been rendered");
        dialog.show_modal().ok();
        // Focus is given back only by a dialog that is closed before it is removed.
        move || dialog.close()
    });
    let close = use_callback(dialog.clone(), |_: MouseEvent, dialog| {
        if let Some(dialog) = dialog.cast::<HtmlDialogElement>() {
            dialog.close();
        }
    });
    // The sheet covers the whole element, so a click that reaches the element itself was on the backdrop.
    let on_backdrop = |event: MouseEvent| {
        if let Some(dialog) = event.target_dyn_into::<HtmlDialogElement>() {
            dialog.close();
        }
    };
    html! {
        <dialog ref={dialog} aria-label={title} onclose={on_close.reform(drop)} onclick={on_backdrop}>
            <div class="sheet">
                <div class="sheet-head">
                    <h2 dir="auto">{title}</h2>
                    <button type="button" class="button quiet" aria-label={t!(language, "close")} onclick={close}>{Icon::Close.html()}</button>
                </div>
                {children.clone()}
            </div>
        </dialog>
    }
}
