//! The content of a large button or link on the home page.

use yew::prelude::*;

use super::Icon;

pub fn action_card(icon: Icon, title: String, line: String) -> Html {
    html! { <><span class="badge">{icon.html()}</span><b>{title}</b><span class="hint">{line}</span></> }
}
