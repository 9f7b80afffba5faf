//! A button for what cannot be undone, which asks first.

use shared::t;
use yew::prelude::*;

use super::Dialog;
use crate::state::language::use_language;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: AttrValue,
    pub question: AttrValue,
    pub on_confirm: Callback<()>,
    #[prop_or_default]
    pub quiet: bool,
}

#[component]
pub fn ConfirmButton(Props { label, question, on_confirm, quiet }: &Props) -> Html {
    let language = use_language();
    let is_asking = use_state(|| false);
    let ask = Callback::from(is_asking.setter());
    let on_confirm = on_confirm.clone();
    let confirm = ask.reform(move |_| {
        on_confirm.emit(());
        false
    });
    html! {
        <>
            <button type="button" class={classes!("button", quiet.then_some("quiet"))} onclick={ask.reform(|_| true)}>{label}</button>
            if *is_asking {
                <Dialog title={label} on_close={ask.reform(|()| false)}>
                    <p>{question}</p>
                    <div class="buttons">
                        <button type="button" class="button" onclick={ask.reform(|_| false)}>{t!(language, "cancel")}</button>
                        <button type="button" class="button danger" onclick={confirm}>{label}</button>
                    </div>
                </Dialog>
            }
        </>
    }
}
