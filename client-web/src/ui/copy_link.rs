//! A link to pass on, with a button that copies it.

use shared::t;
use web_sys::HtmlInputElement;
use yew::{platform::spawn_local, prelude::*};

use super::Icon;
use crate::{browser::export, state::language::use_language};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: AttrValue,
    pub url: AttrValue,
    #[prop_or_default]
    pub prominent: bool,
}

#[component]
pub fn CopyLink(Props { label, url, prominent }: &Props) -> Html {
    let language = use_language();
    let field = use_node_ref();
    let copied = use_state(|| None);
    let copy = use_callback((field.clone(), copied.setter()), |_, (field, copied)| {
        let Some(field) = field.cast::<HtmlInputElement>() else { return };
        let copied = copied.clone();
        spawn_local(async move { copied.set(Some(export::copy(&field).await)) });
    });
    let select = |event: FocusEvent| event.target_unchecked_into::<HtmlInputElement>().select();
    let (icon, text) =
        if *copied == Some(true) { (Icon::Claim, t!(language, "copied")) } else { (Icon::Copy, t!(language, "copy")) };
    html! {
        <div class="copy-link" role="group" aria-label={label}>
            <label class="field">
                <span class="field-label">{label}</span>
                <input ref={field} type="text" readonly=true value={url} onfocus={select} />
            </label>
            <button type="button" class={classes!("button", prominent.then_some("primary"))} aria-live="polite" onclick={copy}>
                {icon.html()}{text}
            </button>
            if *copied == Some(false) { <p class="hint" role="alert">{t!(language, "copy-by-hand")}</p> }
        </div>
    }
}
