use futures_util::future::join_all;
use reqwest::Method;
use serde_json::json;

use crate::support::*;

#[tokio::test]
async fn sizes_are_limited_even_with_rate_limits_off() {
    let server = Server::start("--rate-limits off").await;
    let (room, mut ada) = server.solo(solo_chain()).await;
    // A room may have a list of words. One that is too long is refused before it is sent.
    let mut connection = tokio::net::TcpStream::connect(server.address()).await.unwrap();
    let head = b"POST /api/rooms HTTP/1.1\r\nHost: x\r\nContent-Length: 1048577\r\n\r\n";
    tokio::io::AsyncWriteExt::write_all(&mut connection, head).await.unwrap();
    assert_eq!(status_of(&mut connection).await, 413);
    let (status, body) = server.post("/api/players", json!({ "name": "x".repeat(17_000) })).await;
    assert_eq!((status, &body["message"]), (413, &json!("That is over the limit of 16384 bytes.")));
    ada.begin(word(&"x".repeat(4096))).await;
    assert_eq!(ada.next().await["code"], "too_large");
    assert_eq!(ada.wait_for_close().await, Some(1009));
    assert_eq!(server.snapshot(&room).await["rev"], 1);
}

#[tokio::test]
async fn a_socket_must_join_in_time() {
    let server = Server::start("--join-timeout 50ms").await;
    let mut idler = server.socket(&server.create(solo_chain()).await, "play").await;
    assert_eq!(idler.next().await["code"], "join_timeout");
    assert_eq!(idler.wait_for_close().await, Some(1008));
}

#[tokio::test]
async fn a_flood_of_commands_is_refused_and_the_seat_kept() {
    let server = Server::start("--commands-per-second 2").await;
    let (room, mut ada) = server.solo(solo_chain()).await;
    let mut played = 0;
    while ada.attempt(word(&nth_word(played))).await == "accepted" {
        played += 1;
    }
    assert_eq!(ada.last("refused")["code"], "rate_limited");
    assert_eq!(server.snapshot(&room).await["rev"], played + 1);
    until("the allowance to return", async || ada.attempt(word("again")).await == "accepted").await;
}

#[tokio::test]
async fn forwarded_addresses_count_only_from_a_trusted_proxy() {
    for (flags, statuses) in
        [("", [201, 429, 429]), ("--trusted-proxy 127.0.0.1", [201, 201, 429]), ("--rate-limits off", [201; 3])]
    {
        let server = Server::start(&format!("--rooms-per-address 1 {flags}")).await;
        for (forwarded, status) in ["192.0.2.1", "192.0.2.2", "192.0.2.3, 192.0.2.2"].into_iter().zip(statuses) {
            let request =
                server.request(Method::POST, "/api/rooms").header("x-forwarded-for", forwarded).json(&solo_chain());
            let (found, body) = Server::answer(request).await;
            assert_eq!((found, body["code"] == "too_many_rooms"), (status, status == 429), "{flags}: {forwarded}");
        }
    }
}

#[tokio::test]
async fn sockets_are_counted_for_each_address_and_in_all() {
    for (flag, code) in [("--sockets-per-address", "too_many_sockets"), ("--max-sockets", "server_full")] {
        let server = Server::start(&format!("{flag} 2")).await;
        let (room, _ada, bo) = server.duel(ingstr_with("ABC")).await;
        assert_eq!(server.socket(&room, "watch").await.next().await["code"], code);
        drop(bo);
        until("a place", async || server.socket(&room, "watch").await.next().await["type"] == "snapshot").await;
    }
}

#[tokio::test]
async fn rooms_are_counted_in_all() {
    let mut server = Server::start("--max-rooms 1").await;
    let stored = server.create(solo_chain()).await;
    server.crash_and_resume().await;
    server.create(solo_chain()).await;
    server.join(&stored, "Ada").await;
    let (status, body) = server.try_create(&solo_chain()).await;
    assert_eq!((status, &body["code"]), (503, &json!("server_full")));
}

#[tokio::test]
async fn a_full_log_ends_the_game() {
    let server = Server::start("--max-log-entries 10").await;
    let (room, mut ada) = server.solo(solo_chain()).await;
    for number in 0..8 {
        ada.play(word(&nth_word(number))).await;
    }
    assert_eq!(ada.wait_for_event("game_over").await["reason"], "log_full");
    assert_eq!(ada.attempt(word("again")).await, "game_over");
    assert_eq!(server.snapshot(&room).await["rev"], 10);
}

#[tokio::test]
async fn a_class_of_forty_behind_one_address_plays_within_the_defaults() {
    let server = Server::start("").await;
    // Each pupil makes three rooms and keeps three tabs open on them.
    let tabs = join_all((0..120).map(async |_| {
        let (_, mut pupil) = server.solo(ingstr_with("CAT DOG")).await;
        assert!(pupil.claims(0).await && pupil.claims(0).await);
        pupil
    }));
    assert_eq!(tabs.await.len(), 120);
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn running_out_of_open_files_stops_no_game_and_passes() {
    use rustix::process::{Resource, Rlimit, prlimit};
    let mut server = Server::start("").await;
    let (room, mut ada) = server.solo(solo_chain()).await;
    prlimit(Some(server.program.pid()), Resource::Nofile, Rlimit { current: Some(40), maximum: Some(40) }).unwrap();
    let crowd: Vec<_> = (0..60).map(|_| std::net::TcpStream::connect(server.address()).unwrap()).collect();
    server.program.expect("cannot accept a connection").await;
    ada.play(word("apple")).await;
    drop(crowd);
    assert_eq!(server.snapshot(&room).await["rev"], 2);
}
