//! Malformed input, and what must never get out.

use futures_util::SinkExt;
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};
use rustix::process::Signal;
use serde_json::json;
use tokio_tungstenite::tungstenite::Message;

use crate::support::*;

#[tokio::test]
async fn a_malformed_frame_is_answered_and_the_socket_goes_on() {
    let server = Server::start("").await;
    let (_, mut ada, _bo) = server.duel(ingstr_with("ABC")).await;
    let command = |command| Message::text(json!({ "type": "command", "id": "x", "command": command }).to_string());
    for (frame, cause, has_id) in [
        (Message::text("{"), "EOF", false),
        (Message::binary(r#"{"type":"ping"}"#), "binary", false),
        (Message::text(r#"{"type":"dance"}"#), "dance", false),
        (Message::text("[".repeat(4000)), "cannot be read", false),
        (Message::text(r#"{"type":"command","id":"","command":{"type":"end"}}"#), "1 to 64 characters", false),
        (command(json!({ "type": "reverse" })), "missing field `string`", true),
        (command(json!({ "type": "reverse", "string": -1 })), "-1", true),
        (command(bare("win")), "unknown command `win`", true),
    ] {
        ada.socket.send(frame).await.unwrap();
        let answer = ada.next().await;
        assert!(answer["code"] == "bad_message" && answer["message"].as_str().unwrap().contains(cause), "{answer}");
        assert_eq!(answer["id"] == "x", has_id);
    }
    // A client cannot supply a verdict.
    let update = ada.play(json!({ "type": "identify", "string": 0, "verdict": { "is_word": true } })).await;
    assert_eq!(update["events"][0]["type"], "word_missed");
}

#[tokio::test]
async fn seeded_random_frames_neither_panic_the_server_nor_change_a_room() {
    let mut random = StdRng::seed_from_u64(3);
    let server = Server::start("--rate-limits off --join-timeout 1h").await;
    let (room, ada, bo) = server.duel(ingstr_with("CAT DOG")).await;
    let before = server.snapshot(&room).await;
    let mut clients = [ada, bo, server.watch(&room).await, server.socket(&room, "play").await];
    // No one edit makes any of these legal.
    let seeds = [
        json!({ "type": "command", "id": "a", "command": { "type": "substring", "string": 77_777, "low": 88_888, "high": 9999 } }),
        json!({ "type": "command", "id": "b", "rev": 77_777, "command": { "type": "concat", "first": 77_777, "second": u64::MAX } }),
        json!({ "type": "command", "id": "c", "command": word("e\u{301}\u{202e}\u{0}") }),
        json!({ "type": "join", "name": "\u{1b}[2J", "key": "0123456789abcdef" }),
    ];
    let splinters =
        ["\"", "\\", "{", "}", "[", "]", ",", ":", "-", "1e999", "null", "\\ud800", "\0", "𐐨", "true", ".5", ""];
    for round in 0..4000 {
        let mut text: Vec<char> = seeds.choose(&mut random).unwrap().to_string().chars().collect();
        let at = random.random_range(0..text.len());
        text.splice(at..text.len().min(at + random.random_range(0..3)), splinters.choose(&mut random).unwrap().chars());
        let frame = match round % 10 {
            0 => Message::binary((0..at).map(|_| random.random()).collect::<Vec<u8>>()),
            1 => Message::text((0..at).map(|_| random.random::<char>()).collect::<String>()),
            _ => Message::text(String::from_iter(text)),
        };
        let client = &mut clients[random.random_range(0..4)];
        client.socket.send(frame.clone()).await.unwrap();
        assert_eq!(client.next().await["type"], "refused", "{frame}");
    }
    assert_eq!(server.snapshot(&room).await, before);
    assert!(!server.program.output().contains("panicked"));
}

#[tokio::test]
async fn keys_reach_no_log_metric_frame_or_file() {
    let mut server = Server::start("--log trace").await;
    let (room, mut ada, mut bo) = server.duel(ingstr_with("ABC")).await;
    let mut eve = server.watch(&room).await;
    ada.send(json!({ "type": "join", "name": 7, "key": key_of("Ada") })).await;
    ada.play(reverse(0)).await;
    tokio::join!(bo.wait_for("update"), eve.wait_for("update"));
    let shown =
        json!([bo.received, eve.received, server.get("/metrics").await.1, server.snapshot(&room).await]).to_string();
    server.stop(Signal::TERM).await;
    let (log, stored) = (server.program.output(), std::fs::read(server.database()).unwrap());
    assert!(log.contains("request") && String::from_utf8_lossy(&stored).contains("Ada"));
    for text in [shown.as_str(), &log, &String::from_utf8_lossy(&stored)] {
        assert!(!text.contains("secret-key"));
    }
    assert!(!shown.contains("key_hash"));
}

#[tokio::test]
async fn names_stay_text() {
    let server = Server::start("").await;
    let room = server.create(solo_chain()).await;
    let client = server.join(&room, "\u{202e}<b>'; DROP--\u{1b}[2J\r\n\0x").await;
    assert_eq!(client.last("snapshot")["seats"][0]["name"], "<b>'; DROP--[2J x");
}
