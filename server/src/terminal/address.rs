//! Parses the server address or room link that is given on the command line.

use shared::{
    ids::RoomId,
    links::{Links, is_loopback, link_in},
    protocol::ServerInfo,
};
use url::{Host, Url};

#[derive(Debug, PartialEq, Eq)]
pub struct Address {
    /// The home page, with a slash at the end.
    pub home: Url,
    pub room: Option<String>,
    pub is_spectator_link: bool,
    /// From a link that moves a seat.
    pub key: Option<String>,
}

impl Address {
    pub const DEFAULT: &str = "127.0.0.1:3000";

    pub fn parse(text: &str) -> Option<Self> {
        let text = link_in(text);
        let mut url = match text.split_once("://") {
            Some(("http" | "ws", rest)) => Url::parse(&format!("http://{rest}")),
            Some(("https" | "wss", rest)) => Url::parse(&format!("https://{rest}")),
            Some(_) => return None,
            None => Url::parse(&format!("{}://{text}", likely_scheme(text)?)),
        }
        .ok()?;
        let key = text.split_once(Links::SEAT_FRAGMENT).map(|(_, key)| key.to_owned());
        let segments: Vec<&str> = url.path_segments()?.filter(|segment| !segment.is_empty()).collect();
        let (base, room, is_spectator_link) = match segments.as_slice() {
            [base @ .., "r" | "ws", room, "watch"] => (base, Some(*room), true),
            [base @ .., "r", room] | [base @ .., "ws", room, "play"] => (base, Some(*room), false),
            base => (base, None, false),
        };
        let path: String = base.iter().flat_map(|segment| [*segment, "/"]).collect();
        let room = room.map(str::to_owned);
        url.set_path(&path);
        url.set_query(None);
        url.set_fragment(None);
        Some(Self { home: url, room, is_spectator_link, key })
    }

    /// The home page as others reach it, and as it was given.
    pub fn homes(&self, server: &ServerInfo) -> Vec<String> {
        let (shared_home, _) = Links::home(server, self.home.as_str(), self.home.host_str().unwrap_or_default());
        let shared_home = Self::parse(shared_home).map(|address| address.home.into());
        shared_home.into_iter().chain([self.home.to_string()]).collect()
    }

    pub fn socket(&self, room: RoomId, role: &str) -> String {
        format!("{}ws/{room}/{role}", self.home.as_str().replacen("http", "ws", 1))
    }
}

/// A bare public name means TLS; a port, an IP address or a local name means none.
fn likely_scheme(text: &str) -> Option<&'static str> {
    let url = Url::parse(&format!("https://{text}")).ok()?;
    let is_public = |name: &str| name.contains('.') && !name.ends_with(".local") && !is_loopback(name);
    let secure = url.port().is_none() && matches!(url.host(), Some(Host::Domain(name)) if is_public(name));
    Some(if secure { "https" } else { "http" })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn servers_and_links_are_told_apart() {
        let cases = [
            ("localhost:3000", "http://localhost:3000/", None, false, None),
            (" example.org/games ", "https://example.org/games/", None, false, None),
            ("https://example.org/games/r/abc?utm=1", "https://example.org/games/", Some("abc"), false, None),
            ("http://[::1]:9/r/abc/watch/", "http://[::1]:9/", Some("abc"), true, None),
            ("wss://example.org/ws/abc/play", "https://example.org/", Some("abc"), false, None),
            ("Join (http://127.0.0.1/r/abc).", "http://127.0.0.1/", Some("abc"), false, None),
            ("127.0.0.1/r/abc#seat=k", "http://127.0.0.1/", Some("abc"), false, Some("k")),
        ];
        for (text, home, room, is_spectator_link, key) in cases {
            let room = room.map(String::from);
            let key = key.map(String::from);
            assert_eq!(
                Address::parse(text),
                Some(Address { home: home.parse().unwrap(), room, is_spectator_link, key })
            );
        }
        assert_eq!([Address::parse("ftp://example.org"), Address::parse("two words")], [None, None]);
    }
}
