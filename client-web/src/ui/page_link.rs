//! A link within the site. Any other link is a plain `<a>`.

use shared::pages::Page;
use yew::prelude::*;

use crate::state::navigation::use_navigation;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub to: Page,
    #[prop_or_default]
    pub class: Classes,
    pub children: Html,
}

/// Unlike yew-router's `Link`, it opens its page at the top.
#[component]
pub fn PageLink(&Props { to, ref class, ref children }: &Props) -> Html {
    let navigation = use_navigation();
    let href = navigation.href(to);
    let onclick = move |click: MouseEvent| {
        let wants_new_tab = click.ctrl_key() || click.meta_key() || click.shift_key() || click.alt_key();
        if !wants_new_tab {
            click.prevent_default();
            navigation.push(to);
        }
    };
    html! { <a {href} class={class.clone()} {onclick}>{children.clone()}</a> }
}
