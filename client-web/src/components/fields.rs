//! Form controls.

use shared::{room::Name, t};
use web_sys::{Element, HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

use crate::context::use_language;

#[derive(PartialEq, Properties)]
pub struct OneOfProps {
    pub label: AttrValue,
    #[prop_or_default]
    pub hide_label: bool,
    /// Each value with its text.
    pub options: Vec<(String, String)>,
    pub value: AttrValue,
    pub on_change: Callback<String>,
}

pub fn number_options(numbers: impl IntoIterator<Item = impl ToString>) -> Vec<(String, String)> {
    numbers.into_iter().map(|number| (number.to_string(), number.to_string())).collect()
}

fn label_class(is_hidden: bool) -> &'static str {
    if is_hidden { "unseen" } else { "field-label" }
}

/// A few options, all in view.
#[component]
pub fn Choice(OneOfProps { label, hide_label, options, value, on_change }: &OneOfProps) -> Html {
    let option = |(option, text): &(String, String)| {
        let chosen = option.clone();
        html! {
            <label>
                <input type="radio" name={label} checked={value == option} onchange={on_change.reform(move |_| chosen.clone())} />
                <span>{text}</span>
            </label>
        }
    };
    html! {
        <fieldset class="field">
            <legend class={label_class(*hide_label)}>{label}</legend>
            <div class="segments">{for options.iter().map(option)}</div>
        </fieldset>
    }
}

#[component]
pub fn Select(OneOfProps { label, hide_label, options, value, on_change }: &OneOfProps) -> Html {
    let select = use_node_ref();
    // Once a person has chosen, a browser ignores the `selected` attributes.
    use_effect_with((select.clone(), value.clone(), options.len()), |(select, value, _)| {
        if let Some(select) = select.cast::<HtmlSelectElement>() {
            select.set_value(value);
        }
    });
    let onchange = on_change.reform(|event: Event| event.target_unchecked_into::<HtmlSelectElement>().value());
    let option = |(option, text): &(String, String)| html! { <option value={option.clone()} selected={value == option}>{text}</option> };
    html! {
        <label class="field">
            <span class={label_class(*hide_label)}>{label}</span>
            <span class="select"><select ref={select} {onchange}>{for options.iter().map(option)}</select></span>
        </label>
    }
}

#[derive(PartialEq, Properties)]
pub struct ToggleProps {
    pub label: AttrValue,
    pub hint: AttrValue,
    pub on: bool,
    #[prop_or_default]
    pub disabled: bool,
    pub on_change: Callback<bool>,
}

#[component]
pub fn Toggle(ToggleProps { label, hint, on, disabled, on_change }: &ToggleProps) -> Html {
    let onchange = on_change.reform(|event: Event| event.target_unchecked_into::<HtmlInputElement>().checked());
    html! {
        <label class="toggle">
            <input type="checkbox" role="switch" checked={*on} disabled={*disabled} {onchange} />
            <span><span class="field-label">{label}</span><span class="hint">{hint}</span></span>
        </label>
    }
}

#[derive(PartialEq, Properties)]
pub struct TextProps {
    pub label: AttrValue,
    #[prop_or_default]
    pub hint: Option<AttrValue>,
    /// Only the starting text: what is typed afterwards is left alone.
    pub initial: AttrValue,
    /// Makes it a field for a whole number from one bound to the other.
    #[prop_or_default]
    pub range: Option<(usize, usize)>,
    pub on_change: Callback<String>,
}

#[component]
pub fn TextField(TextProps { label, hint, initial, range, on_change }: &TextProps) -> Html {
    let input = use_prefilled(initial.clone());
    html! {
        <label class="field">
            <span class="field-label">{label}</span>
            <input
                ref={input}
                type={if range.is_some() { "number" } else { "text" }}
                required={range.is_some()}
                oninvalid={unfold}
                min={range.map(|(least, _)| least.to_string())}
                max={range.map(|(_, most)| most.to_string())}
                autocapitalize="none"
                spellcheck="false"
                oninput={on_change.reform(typed_text)}
            />
            if let Some(hint) = hint { <span class="hint">{hint}</span> }
        </label>
    }
}

#[derive(PartialEq, Properties)]
pub struct NameProps {
    /// Shows the label inside the field instead.
    #[prop_or_default]
    pub compact: bool,
    /// It is the name that strangers and the leaderboard see.
    #[prop_or_default]
    pub is_public: bool,
    pub initial: AttrValue,
    pub on_change: Callback<String>,
}

#[component]
pub fn NameField(NameProps { compact, is_public, initial, on_change }: &NameProps) -> Html {
    let language = use_language();
    let input = use_prefilled(initial.clone());
    let label = if *is_public { t!(language, "public-name") } else { t!(language, "your-name") };
    // A browser's suggestions would offer the next person at a shared computer every name before theirs.
    html! {
        <label class="field">
            <span class={label_class(*compact)}>{&label}</span>
            <input
                ref={input}
                id="name"
                placeholder={compact.then_some(label)}
                type="text"
                dir="auto"
                maxlength={Name::LONGEST.to_string()}
                autocomplete="off"
                enterkeyhint="go"
                spellcheck="false"
                oninput={on_change.reform(typed_text)}
            />
        </label>
    }
}

#[hook]
pub(super) fn use_prefilled(text: AttrValue) -> NodeRef {
    let input = use_node_ref();
    use_effect_with(input.clone(), move |input| {
        if let Some(input) = input.cast::<HtmlInputElement>() {
            input.set_value(&text);
        }
    });
    input
}

/// A browser says what is wrong with a field only if it can be seen.
fn unfold(event: Event) {
    let mut element = event.target_dyn_into::<Element>();
    while let Some(details) = element.and_then(|element| element.closest("details").ok()?) {
        details.set_attribute("open", "").ok();
        element = details.parent_element();
    }
}

fn typed_text(event: InputEvent) -> String {
    event.target_unchecked_into::<HtmlInputElement>().value()
}
