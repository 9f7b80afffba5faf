//! One client, at an address of its own, takes all that it can. The others go on as before.

use std::iter::repeat_n;

use futures_util::{SinkExt, future::join_all};
use reqwest::Method;
use serde_json::json;
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpStream,
};
use tokio_tungstenite::tungstenite::Message;

use crate::support::*;

const BEHIND_PROXY: &str = "--trusted-proxy 127.0.0.1";

#[tokio::test]
async fn one_who_pings_and_never_reads_is_held_to_the_frame_rate() {
    let server = Server::start("--commands-per-second 1").await;
    let (room, mut ada) = server.solo(solo_chain()).await;
    let mut flooder = server.watch(&room).await;
    for _ in 0..20 {
        flooder.socket.feed(Message::Ping(vec![0; 125].into())).await.unwrap();
    }
    flooder.send(bare("ping")).await;
    flooder.send(bare("ping")).await;
    assert_eq!(flooder.wait_for("refused").await["code"], "rate_limited");
    ada.play(word("apple")).await;
}

#[tokio::test]
async fn unread_answers_count_against_their_address_until_they_are_dropped() {
    let mut server = Server::start(BEHIND_PROXY).await;
    let (room, _) = server.solo(solo_chain()).await;
    server.extend_log(&room, long_chain(15_000)).await;
    let path = format!("/api/rooms/{room}");

    let mut unread = Vec::new();
    loop {
        let mut connection = server.begin_get(ABUSER, &path).await;
        if status_of(&mut connection).await == 429 {
            break;
        }
        unread.push(connection);
        assert!(unread.len() < 20, "over 16 MiB is held for one address");
    }
    assert_eq!(server.get(&path).await.0, 200);
    unread.clear();
    until("the allowance to return", async || status_of(&mut server.begin_get(ABUSER, &path).await).await == 200).await;
}

#[tokio::test]
async fn unread_snapshots_on_sockets_count_too() {
    let mut server = Server::start(BEHIND_PROXY).await;
    let (room, _) = server.solo(with(solo_chain(), json!({ "turn_seconds": 3600 }))).await;
    server.extend_log(&room, long_chain(15_000)).await;
    let mut unread = Vec::new();
    for _ in 0..20 {
        unread.push(server.socket_from(ABUSER, &room, "watch").await);
    }
    let has_refused = async || server.get("/metrics").await.1.as_str().unwrap().contains("rate_limited");
    until("a socket to be refused", has_refused).await;
    server.watch(&room).await;
}

#[tokio::test]
async fn polling_keeps_no_room_in_memory() {
    let server = Server::start("--idle-after 1s").await;
    let (room, _) = server.solo(solo_chain()).await;
    until("the room to leave memory", async || {
        server.summary(&room).await;
        server.metric("rooms").await == 0
    })
    .await;
}

#[tokio::test]
async fn a_room_with_a_long_clock_leaves_memory_and_its_clock_runs_on() {
    let server = Server::start("--idle-after 50ms").await;
    let (room, ada, bo) = server.duel(with(ingstr_with("ABC"), json!({ "turn_seconds": 86_400 }))).await;
    drop((ada, bo));
    until("the room to leave memory", async || server.metric("rooms").await == 0).await;
    let clock = server.snapshot(&room).await["clock"].take();
    assert!(clock["running"] == true && clock["left_ms"].as_u64().unwrap() <= 86_400_000 - 50, "{clock}");
}

#[tokio::test]
async fn a_queue_of_reviews_holds_up_no_bot_and_no_hint() {
    let mut server = Server::start(BEHIND_PROXY).await;
    let (long, _) = server.solo(ingstr_with("THE QUICK BROWN FOX JUMPS OVER A LAZY DOG AND THEN RUNS HOME")).await;
    server.extend_log(&long, repeat_n(reverse(0), 24).chain([bare("resign")])).await;
    let review = format!("/api/rooms/{long}/review");
    let (room, mut ada) = server.solo(with(ingstr_with("QCATQ QQQ"), json!({ "bots": ["hard"] }))).await;
    let mut reviews = join_all((0..400).map(|_| server.begin_get(ABUSER, &review))).await;

    assert_eq!(server.get(&format!("/api/rooms/{room}/hint")).await.1["best"]["words"], json!(["CAT"]));
    assert!(reviews.iter().any(|review| review.try_read(&mut []).is_err()), "the hint waited for every review");
    ada.play(bare("end_turn")).await;
    assert_eq!(ada.wait_for_event("word_claimed").await["seat"], 1);
    assert_eq!(server.get(&review).await.0, 200);
    assert_eq!(status_of(&mut reviews[0]).await, 200);
}

#[tokio::test]
async fn seekers_who_ignore_pings_are_all_dropped_and_the_real_ones_matched() {
    let server = Server::start("").await;
    let mut silent = Vec::new();
    for number in 0..8 {
        silent.push(server.seek(&format!("Silent {number}")).await);
    }
    let (mut ada, mut bo) = (server.seek("Ada").await, server.seek("Bo").await);
    let (here, there) = tokio::join!(ada.wait_for("matched"), bo.wait_for("matched"));
    assert_eq!(here, there);
    drop((ada, bo));
    until("the silent ones to be dropped", async || server.metric("sockets").await == 0).await;
}

#[tokio::test]
async fn one_host_s_rooms_do_not_crowd_another_s_out_of_the_lobby() {
    let server = Server::start(BEHIND_PROXY).await;
    let public = with(ingstr_with("ABC"), json!({ "public": true }));
    let mut hosts = Vec::new();
    let mut crowd = async || {
        for _ in 0..25 {
            let mut host = server.socket_from(ABUSER, &server.create(public.clone()).await, "play").await;
            host.join("Host").await;
            hosts.push(host);
        }
    };
    crowd().await;
    let room = server.create(public.clone()).await;
    let _ada = server.join(&room, "Ada").await;
    crowd().await;
    let open = server.get("/api/lobby").await.1["open"].take();
    assert!(open.as_array().unwrap().iter().any(|listed| listed["room"] == room), "{open}");
}

#[tokio::test]
async fn one_who_guesses_alone_spends_only_a_share_of_oxford_s_allowance() {
    let mut oxford = MockOxford::start().await;
    let server = oxford.referee("--oxford-daily-cap 4 --wordnet off").start().await;
    let (room, mut guesser) = server.solo(ingstr_with("QQA QQB QQC")).await;
    for string in 0..2 {
        tokio::join!(guesser.claims(string), async { oxford.call().await.answer(Reply::status(404)) });
    }
    assert_eq!(guesser.play(identify(2)).await["events"][0], bare("referee_replaced"));
    guesser.play(bare("resign")).await;
    let definition = format!("/api/rooms/{room}/definitions/house");
    tokio::select! {
        (status, body) = server.get(&definition) => assert_eq!((status, &body["code"]), (503, &json!("definitions_unavailable"))),
        call = oxford.call() => panic!("Oxford was asked for {}", call.uri),
    }

    let (_, mut ada, _bo) = server.duel(ingstr_with("CAT XYZ")).await;
    let (is_claimed, ()) = tokio::join!(ada.claims(0), async { oxford.call().await.answer(Reply::word()) });
    assert!(is_claimed);
}

#[tokio::test]
async fn polling_is_limited_for_each_address_and_a_429_says_when_to_retry() {
    let server = Server::start(BEHIND_PROXY).await;
    let room = server.create(solo_chain()).await;
    // The dearest requests use up the allowance sooner than it returns, even on a slow machine.
    let list = json!(vec!["2222222222"; 100]);
    let from_abuser = |method, path: &str| server.request(method, path).header("x-forwarded-for", ABUSER);
    for path in ["/api/schema".to_owned(), format!("/api/rooms/{room}")] {
        let refused = with_timeout("a refusal", async {
            loop {
                let lists = (0..50).map(|_| from_abuser(Method::POST, "/api/summaries").json(&list).send());
                let polls = (0..50).map(|_| from_abuser(Method::HEAD, &path).send());
                let (_, polls) = tokio::join!(join_all(lists), join_all(polls));
                if let Some(refused) = polls.into_iter().flatten().find(|response| response.status() == 429) {
                    return refused;
                }
            }
        });
        assert!(refused.await.headers()["retry-after"].to_str().unwrap().parse::<u32>().unwrap() >= 1);
        assert_eq!(server.get(&path).await.0, 200);
    }
}

#[tokio::test]
async fn an_erasure_beside_a_backup_stops_no_game_and_succeeds_only_once_the_name_is_gone() {
    let server = Server::start("").await;
    let room = server.create(solo_chain()).await;
    let mut augusta = server.join(&room, "Augusta King").await;
    let (_, mut bo) = server.solo(solo_chain()).await;
    let backup = rusqlite::Connection::open(server.database()).unwrap();
    backup.execute_batch("BEGIN; SELECT count(*) FROM entries").unwrap();

    let erase =
        async || server.post(&format!("/api/rooms/{room}/erase"), json!({ "key": key_of("Augusta King") })).await;
    let play_meanwhile = async {
        augusta.wait_for("snapshot").await;
        bo.play(word("apple")).await;
    };
    let ((status, refusal), ()) = tokio::join!(erase(), play_meanwhile);
    assert_eq!((status, &refusal["code"]), (503, &json!("erasure_pending")));
    assert!(server.stored_bytes().contains("Augusta"));

    drop(backup);
    assert_eq!(erase().await.0, 200);
    assert!(!server.stored_bytes().contains("Augusta"));
}

#[tokio::test]
async fn a_request_s_head_may_be_32_kib_and_no_more() {
    let server = Server::start("").await;
    for (size, status) in [(32 << 10, 200), ((32 << 10) + 1, 431), (40_000, 431)] {
        let start = "GET /healthz HTTP/1.1\r\nhost: localhost\r\npadding: ";
        let head = format!("{start}{}\r\n\r\n", "x".repeat(size - start.len() - 4));
        let mut connection = TcpStream::connect(server.address()).await.unwrap();
        connection.write_all(head.as_bytes()).await.unwrap();
        assert_eq!(status_of(&mut connection).await, status, "{size}");
    }
}

#[tokio::test]
async fn a_frame_that_breaks_the_protocol_closes_with_its_own_code() {
    let server = Server::start("").await;
    let room = server.create(solo_chain()).await;
    let unmasked: &[u8] = &[0x81, 1, b'x'];
    let reserved_opcode = &[0x83, 0x80, 0, 0, 0, 0];
    let not_utf_8 = &[0x81, 0x81, 0, 0, 0, 0, 0xff];
    for (bytes, code) in [(unmasked, 1002), (reserved_opcode, 1002), (not_utf_8, 1007)] {
        let mut client = server.watch(&room).await;
        client.socket.get_mut().write_all(bytes).await.unwrap();
        assert_eq!(client.wait_for_close().await, Some(code));
        assert!(matches!(client.socket.get_mut().read(&mut [0]).await, Ok(0) | Err(_)));
    }
}
