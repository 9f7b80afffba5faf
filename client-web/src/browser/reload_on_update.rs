//! Reloads the page when the server has a newer build of it.

use gloo_utils::window;
use shared::protocol::ServerInfo;

use super::{find, storage};

pub fn reload_if_outdated(server: &ServerInfo) {
    let own = find(r#"meta[name="ingstr-build"]"#).and_then(|meta| meta.get_attribute("content"));
    // Once for each build, in case a cache on the way keeps serving the old page.
    if let Some((own, served)) = own.zip(server.build.as_ref())
        && own != *served
        && storage::record_reload(&own, served)
    {
        window().location().reload().ok();
    }
}
