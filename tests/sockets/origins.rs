//! The cookie: its attributes, and that only this site's own page can use it.

use reqwest::Method;
use serde_json::{Value, json};

use crate::support::*;

const ELSEWHERE: (&str, &str) = ("origin", "http://127.0.0.1:1");

/// With the whole `Set-Cookie`, if there is one.
async fn send(server: &Server, method: Method, path: &str, headers: &[(&str, &str)]) -> (u16, String) {
    let mut request = server.request(method, path).json(&json!({ "name": "Ada" }));
    for (name, value) in headers {
        request = request.header(*name, *value);
    }
    let response = request.send().await.unwrap();
    let cookie = response.headers().get("set-cookie").map(|value| value.to_str().unwrap().to_owned());
    (response.status().as_u16(), cookie.unwrap_or_default())
}

async fn feed(server: &Server, headers: &[(&str, &str)]) -> Value {
    let mut feed = server.socket_with("feed", headers).await;
    let frame = feed.wait_until(|frame| frame["type"] == "me" || frame["type"] == "refused").await;
    frame.get("code").unwrap_or(&frame["type"]).clone()
}

#[tokio::test]
async fn another_site_cannot_use_the_cookie_and_needs_none_for_what_was_open_to_it() {
    let server = Server::start("--base-path /games").await;
    let own = format!("http://{}", server.address());
    assert_eq!(send(&server, Method::POST, "/api/players", &[ELSEWHERE]).await, (403, String::new()));
    let (_, set_cookie) = send(&server, Method::POST, "/api/players", &[("origin", &own)]).await;
    let (cookie, attributes) = set_cookie.split_once("; ").unwrap();
    assert_eq!(attributes, "HttpOnly; SameSite=Lax; Path=/games/; Max-Age=34560000");
    let cookie = ("cookie", cookie);

    let changes = [(Method::PATCH, "me"), (Method::DELETE, "me")].into_iter();
    let posts = ["me/link", "me/sign-out", "me/import", "players/sign-in", "daily", "rooms"];
    for (method, path) in changes.chain(posts.map(|path| (Method::POST, path))) {
        for origin in [ELSEWHERE, ("origin", "null")] {
            assert_eq!(
                send(&server, method.clone(), &format!("/api/{path}"), &[cookie, origin]).await.0,
                403,
                "{path}"
            );
        }
    }
    assert_eq!(send(&server, Method::PATCH, "/api/me", &[cookie, ("origin", &own)]).await.0, 200);
    assert_eq!(send(&server, Method::GET, "/api/me", &[cookie]).await, (200, set_cookie.clone()));
    assert_eq!(
        [feed(&server, &[cookie, ELSEWHERE]).await, feed(&server, &[cookie, ("origin", &own)]).await],
        ["cross_origin", "me"]
    );

    let room = server.create(solo_chain()).await;
    let path = format!("{room}/play");
    assert_eq!(server.socket_with(&path, &[cookie, ELSEWHERE]).await.next().await["code"], "cross_origin");
    server.socket_with(&path, &[ELSEWHERE]).await.join("Bo").await;
}

#[tokio::test]
async fn behind_a_proxy_that_hides_the_host_the_page_is_still_recognised() {
    let server = Server::start("--public-url https://games.example").await;
    let named = ("origin", "https://games.example");
    let unnamed = ("origin", "https://other-name.example");
    for headers in [
        &[named][..],
        &[unnamed, ("sec-fetch-site", "same-origin")],
        &[unnamed, ("x-forwarded-host", "other-name.example")],
    ] {
        let (_, set_cookie) = send(&server, Method::POST, "/api/players", headers).await;
        assert!(set_cookie.split("; ").any(|attribute| attribute == "Secure"), "{headers:?}");
        let cookie = ("cookie", set_cookie.split_once(';').unwrap().0);
        assert_eq!(
            [feed(&server, &[cookie, headers[0]]).await, feed(&server, &[cookie, ELSEWHERE]).await],
            ["me", "cross_origin"]
        );
    }
}
