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

#[tokio::test]
async fn every_response_has_its_security_headers() {
    let server = with_page("--base-path /games").await;
    let get = |path: &str| server.request(Method::GET, path);
    let etag = get(&format!("/{ASSET}")).send().await.unwrap().headers()["etag"].clone();
    let requests = [
        (get("/"), 200),
        (get(&format!("/{ASSET}")), 200),
        (get(&format!("/{ASSET}")).header("if-none-match", &etag), 304),
        (get("/api/server"), 200),
        (get("/api/me"), 401),
        (get("/api/me/nothing"), 404),
        (get("/../elsewhere"), 404),
        (get("/ws/feed"), 400),
        (get("/healthz"), 200),
        (server.request(Method::PUT, "/api/rooms"), 405),
        (server.request(Method::POST, "/api/me/sign-out"), 204),
    ];
    for (request, status) in requests {
        let response = request.send().await.unwrap();
        let header = |name| response.headers().get(name).map_or("missing", |value| value.to_str().unwrap());
        let policy = header("content-security-policy");
        assert!(policy.starts_with("default-src 'none'") && policy.ends_with("frame-ancestors 'none'"), "{response:?}");
        let found = (response.status().as_u16(), header("x-content-type-options"), header("referrer-policy"));
        assert_eq!(found, (status, "nosniff", "same-origin"), "{response:?}");
    }
}

#[tokio::test]
async fn a_gz_file_beside_one_of_the_page_is_its_gzip_form() {
    let server = Server::with("--page-dir page")
        .file("page/index.html", INDEX)
        .file("page/page.js", "the plain script")
        .file("page/page.js.gz", "packed")
        .start()
        .await;
    for (accepted, encoding, body) in [("br, gzip", Some("gzip"), "packed"), ("br", None, "the plain script")] {
        let response =
            server.request(Method::GET, "/page.js").header("accept-encoding", accepted).send().await.unwrap();
        assert_eq!(response.headers().get("content-encoding").map(|value| value.to_str().unwrap()), encoding);
        assert_eq!(response.text().await.unwrap(), body);
    }
    assert_eq!(server.get("/page.js.gz").await.0, 404);
}

#[tokio::test]
async fn a_query_that_does_not_fit_the_database_is_a_500_with_its_cause_in_the_log() {
    let mut server = Server::start("").await;
    let ada = server.player("Ada").await;
    let db = rusqlite::Connection::open(server.database()).unwrap();
    db.execute_batch("ALTER TABLE members RENAME COLUMN joined_at TO arrived_at").unwrap();

    assert_eq!(server.outcome(&ada, "GET me/groups", Value::Null).await, "500 storage_unavailable");
    server.program.expect("no such column: members.joined_at").await;
    assert_eq!(server.get("/healthz").await.0, 200);
}

#[tokio::test]
async fn a_skip_of_the_test_clock_is_no_downtime_and_closes_no_socket() {
    let server = Server::start("").await;
    let (room, mut ada, _bo) = server.duel(json!({ "game": "chain", "first": 0, "turn_seconds": 86_400 })).await;
    server.skip(3600).await;
    let left_ms = server.snapshot(&room).await["clock"]["left_ms"].as_u64().unwrap();
    assert!((82_000_000..=82_800_000).contains(&left_ms), "{left_ms}");
    ada.play(word("cat")).await;

    let db = rusqlite::Connection::open(server.database()).unwrap();
    let longest = "SELECT coalesce(max(ended_at - began_at), 0) FROM outages WHERE began_at > 0";
    assert!(db.query_row(longest, [], |row| row.get::<_, i64>(0)).unwrap() < 3_600_000);
}
