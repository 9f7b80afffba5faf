//! Fields that choose one of several values, and hand that value back.

use web_sys::HtmlSelectElement;
use yew::prelude::*;

use super::fields::label_class;

#[derive(PartialEq, Properties)]
pub struct Props<T: PartialEq> {
    pub label: AttrValue,
    #[prop_or_default]
    pub hide_label: bool,
    /// Each value with its text.
    pub options: Vec<(T, String)>,
    /// If it is none of the options, none is shown as chosen.
    pub value: T,
    pub on_change: Callback<T>,
}

/// Each value with the text that `text` gives it.
pub fn options<T: Clone>(values: impl IntoIterator<Item = T>, text: impl Fn(T) -> String) -> Vec<(T, String)> {
    values.into_iter().map(|value| (value.clone(), text(value))).collect()
}

pub fn number_options(numbers: impl IntoIterator<Item = usize>) -> Vec<(usize, String)> {
    options(numbers, |number| number.to_string())
}

/// A few options, all in view.
#[component]
pub fn Choice<T: Clone + PartialEq + 'static>(
    Props { label, hide_label, options, value, on_change }: &Props<T>,
) -> Html {
    let radio = |(option, text): &(T, String)| {
        let chosen = option.clone();
        radio_button(label, text, option == value, on_change.reform(move |_| chosen.clone()))
    };
    html! {
        <fieldset class="field">
            <legend class={label_class(*hide_label)}>{label}</legend>
            <div class="segments">{for options.iter().map(radio)}</div>
        </fieldset>
    }
}

fn radio_button(group: &AttrValue, text: &str, checked: bool, onchange: Callback<Event>) -> Html {
    html! { <label><input type="radio" name={group} {checked} {onchange} /><span>{text}</span></label> }
}

/// Options in a list that drops down.
#[component]
pub fn Select<T: Clone + PartialEq + 'static>(
    Props { label, hide_label, options, value, on_change }: &Props<T>,
) -> Html {
    let (values, texts): (Vec<T>, Vec<String>) = options.iter().cloned().unzip();
    let selected = values.iter().position(|option| option == value);
    let on_change = on_change.reform(move |index: usize| values[index].clone());
    html! { <NativeSelect {label} hide_label={*hide_label} {texts} {selected} {on_change} /> }
}

#[derive(PartialEq, Properties)]
struct NativeProps {
    label: AttrValue,
    hide_label: bool,
    texts: Vec<String>,
    selected: Option<usize>,
    on_change: Callback<usize>,
}

/// The browser's element, which knows its options only by their places.
#[component]
fn NativeSelect(NativeProps { label, hide_label, texts, selected, on_change }: &NativeProps) -> Html {
    let select = use_node_ref();
    // Once a person has chosen, a browser ignores the `selected` attributes.
    use_effect_with((select.clone(), *selected, texts.len()), |(select, selected, _)| {
        if let Some(select) = select.cast::<HtmlSelectElement>() {
            select.set_selected_index(selected.map_or(-1, |index| index as i32));
        }
    });
    let on_change = on_change.clone();
    let onchange = move |event: Event| {
        if let Ok(index) = event.target_unchecked_into::<HtmlSelectElement>().selected_index().try_into() {
            on_change.emit(index);
        }
    };
    html! {
        <label class="field">
            <span class={label_class(*hide_label)}>{label}</span>
            <span class="select">
                <select ref={select} {onchange}>
                    for (index, text) in texts.iter().enumerate() { <option selected={*selected == Some(index)}>{text}</option> }
                </select>
            </span>
        </label>
    }
}
