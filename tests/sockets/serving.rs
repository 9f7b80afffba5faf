//! Starting up, and the HTTP routes.

use reqwest::Method;
use serde_json::{Value, json};

use crate::support::*;

const INDEX: &str = r#"<base href="/"><script type="module">start()</script>"#;
const ASSET: &str = "page-0123456789abcdef_bg.wasm";

async fn with_page(flags: &str) -> Server {
    Server::with(&format!("--page-dir page {flags}"))
        .file("page/index.html", INDEX)
        .file(&format!("page/{ASSET}"), "wasm")
        .start()
        .await
}

#[tokio::test]
async fn a_taken_port_or_a_bad_flag_gets_one_clear_line() {
    let mut first = Server::start("").await;
    first.program.expect("Only this computer").await;
    for (flags, cause) in [
        (format!("--listen {}", first.address()).as_str(), "is already in use"),
        ("--listen 127.0.0.1:99999", "such as 127.0.0.1:3000"),
        ("--lsten 1", "--listen"),
        ("--rate-limits maybe", "on, off"),
        ("--heartbeat 0s", "such as 30s"),
        ("--base-path /a<b", "only letters"),
        ("--public-url example.org", "whole address"),
        ("--public-url https://example.org/a --base-path /b", "--base-path must be too"),
        ("--words missing.txt", "missing.txt: No such file"),
        ("--page-dir .", "no index.html"),
    ] {
        let error = Server::with(flags).startup_error().await;
        assert!(error.contains(cause), "{error}");
    }
}

#[tokio::test]
async fn every_flag_has_a_variable() {
    let (_, help) = run(&mut ingstr(&std::env::temp_dir(), &["serve", "--help"]), "").await;
    let flags: Vec<&str> = help.lines().filter_map(|line| line.strip_prefix("      --")?.split(' ').next()).collect();
    assert!(flags.len() > 20);
    for flag in flags {
        assert!(help.contains(&format!("INGSTR_{}", flag.to_uppercase().replace('-', "_"))), "{flag}");
    }
}

#[tokio::test]
async fn http_errors_have_a_status_a_code_and_a_message() {
    let server = Server::start("").await;
    for (method, path, body, status, code) in [
        (Method::POST, "/api/rooms", "", 400, "bad_request"),
        (Method::POST, "/api/rooms", r#"{"game":"chess"}"#, 400, "bad_request"),
        (Method::POST, "/api/rooms", r#"{"game":"ingstr","humans":9}"#, 400, "out_of_range"),
        (Method::POST, "/api/rooms", r#"{"game":"ingstr","dictionary":"elvish"}"#, 400, "no_such_dictionary"),
        (Method::GET, "/api/rooms/bcdfghjkmn", "", 404, "no_such_room"),
        (Method::GET, "/api/rooms/%ff", "", 404, "not_found"),
        (Method::GET, "/api/nothing/here", "", 404, "not_found"),
        (Method::DELETE, "/api/rooms", "", 405, "method_not_allowed"),
        (Method::GET, "/ws/bcdfghjkmn/play", "", 400, "bad_request"),
    ] {
        let (found, error) = Server::answer(server.request(method, path).body(body)).await;
        assert_eq!(
            (found, &error["code"], error["message"].is_string()),
            (status, &json!(code), true),
            "{path} {body}"
        );
    }
}

#[tokio::test]
async fn only_hashed_files_are_cached_and_everything_has_a_strict_policy() {
    let server = with_page("").await;
    let headers = async |path: &str| server.request(Method::GET, path).send().await.unwrap().headers().clone();
    let (index, asset) = (headers("/r/bcdfghjkmn/watch").await, headers(&format!("/{ASSET}")).await);
    assert_eq!(index["cache-control"], "no-cache");
    assert_eq!(
        [&asset["cache-control"], &asset["content-type"]],
        ["public, max-age=31536000, immutable", "application/wasm"]
    );
    assert_eq!(Server::answer(server.request(Method::GET, "/").header("if-none-match", &index["etag"])).await.0, 304);
    // An old page must not be given the index in place of a file that has gone.
    assert_eq!(server.get("/page-fedcba9876543210_bg.wasm").await.0, 404);
    assert_eq!(server.get("/..%2f.local%2fshare%2fingstr%2fingstr.db").await.0, 404);

    let policy = index["content-security-policy"].to_str().unwrap();
    assert!(
        policy.starts_with("default-src 'none'; script-src 'self' 'wasm-unsafe-eval' 'sha256-")
            && !policy.contains("unsafe-inline")
    );
    assert_eq!(
        headers("/api/nothing/here").await["content-security-policy"],
        "default-src 'none'; frame-ancestors 'none'"
    );
}

#[tokio::test]
async fn everything_moves_under_a_base_path() {
    let server = with_page("--base-path games/ --public-url https://example.org").await;
    assert!(server.url.ends_with("/games"));
    let (room, mut ada) = server.solo(solo_chain()).await;
    ada.play(word("cat")).await;
    for path in ["", "/", &format!("/r/{room}"), "/.."] {
        assert!(server.get(path).await.1.as_str().unwrap().starts_with(r#"<base href="/games/">"#), "{path}");
    }
    for (path, status) in
        [(format!("/{ASSET}").as_str(), 200), ("/healthz", 200), ("/../healthz", 200), ("/../api/server", 404)]
    {
        assert_eq!(server.get(path).await.0, status, "{path}");
    }
    assert_eq!(server.get("/api/server").await.1["public_url"], "https://example.org/games");
}

#[tokio::test]
async fn metrics_count_play_and_can_be_private() {
    let mut server = Server::start("").await;
    let (_, mut ada, mut bo) = server.duel(ingstr_with("ABC")).await;
    tokio::join!(ada.play(reverse(0)), bo.attempt(reverse(0)));
    for (name, value) in
        [("rooms", 1), ("sockets", 2), ("commands_total", 1), (r#"refusals_total{code="not_your_turn"}"#, 1)]
    {
        assert_eq!(server.metric(name).await, value, "{name}");
    }
    server.set_flags("--metrics-token sesame");
    server.crash_and_resume().await;
    let with_token = async |token| Server::answer(server.request(Method::GET, "/metrics").bearer_auth(token)).await.0;
    assert_eq!(
        [server.get("/metrics").await.0, with_token("barley").await, with_token("sesame").await],
        [401, 401, 200]
    );
}

#[tokio::test]
async fn logs_can_be_json() {
    let mut server = Server::start("--log-format json").await;
    let room = server.create(solo_chain()).await;
    server.program.expect("room made").await;
    let line = server
        .program
        .output()
        .lines()
        .find(|line| line.contains("room made"))
        .map(serde_json::from_str::<Value>)
        .unwrap()
        .unwrap();
    assert_eq!([&line["level"], &line["room"], &line["game"]], ["INFO", &room, "chain"]);
}
