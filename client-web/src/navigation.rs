//! Moving between pages without a reload. yew-router keeps the history and the base path, and [`Page`] the paths.

use gloo_utils::window;
use shared::pages::{Page, PathError};
use yew::prelude::*;
use yew_router::{AnyRoute, prelude::*};

#[hook]
pub fn use_current_page() -> Result<Page, PathError> {
    let route = use_route::<AnyRoute>().expect("every page is inside the router");
    Page::parse(&route.to_path())
}

#[derive(Clone)]
pub struct Navigation(Navigator);

#[hook]
pub fn use_navigation() -> Navigation {
    Navigation(use_navigator().expect("every page is inside the router"))
}

impl Navigation {
    /// As a browser does, this adds nothing to the history if the page is already shown.
    pub fn push(&self, page: Page) {
        if window().location().pathname().is_ok_and(|path| path == self.href(page)) {
            self.replace(page);
        } else {
            self.0.push(&AnyRoute::new(page.path()));
            scroll_to_top();
        }
    }

    /// Takes the present page's place in the history.
    pub fn replace(&self, page: Page) {
        self.0.replace(&AnyRoute::new(page.path()));
        scroll_to_top();
    }

    fn href(&self, page: Page) -> String {
        format!("{}{}", self.0.basename().unwrap_or_default(), page.path())
    }
}

pub fn scroll_to_top() {
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

#[derive(PartialEq, Properties)]
pub struct PageLinkProps {
    pub to: Page,
    #[prop_or_default]
    pub class: Classes,
    pub children: Html,
}

/// A link within the site; any other link is a plain `<a>`. Unlike yew-router's `Link`, it opens its page at the top.
#[component]
pub fn PageLink(&PageLinkProps { to, ref class, ref children }: &PageLinkProps) -> Html {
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
