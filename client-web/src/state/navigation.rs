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

    pub fn href(&self, page: Page) -> String {
        format!("{}{}", self.0.basename().unwrap_or_default(), page.path())
    }
}

pub fn scroll_to_top() {
    window().scroll_to_with_x_and_y(0.0, 0.0);
}
