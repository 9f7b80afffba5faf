//! What every page can know: the language and the server.

use std::rc::Rc;

use gloo_utils::window;
use shared::{
    language::Language,
    links::Links,
    protocol::{Refusal, ServerInfo},
};
use yew::prelude::*;

use crate::browser;

#[derive(Clone, PartialEq)]
pub struct Server {
    /// `None` until it has answered.
    pub info: Option<Rc<ServerInfo>>,
    /// Why the last request for `info` failed.
    pub error: Option<Refusal>,
    /// Asks again, and reloads the page if the server has a newer one.
    pub check: Callback<()>,
}

#[hook]
pub fn use_language() -> Language {
    use_context().unwrap_or_default()
}

#[hook]
pub fn use_server() -> Server {
    use_context().expect("every page is inside App")
}

/// The home page as others reach it, without a final slash.
#[hook]
pub fn use_home_link() -> String {
    let server = use_server().info.unwrap_or_default();
    Links::home(&server, &browser::home_url(), &window().location().hostname().unwrap_or_default()).0.to_owned()
}
