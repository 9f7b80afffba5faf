use rustix::process::Signal;
use serde_json::json;

use crate::support::*;

const DAY: u64 = 86_400;

#[tokio::test]
async fn timeouts_pass_the_turn_and_three_lose_with_nobody_connected() {
    let server = Server::start("--idle-after 10ms").await;
    let (room, ..) = server.duel(with(ingstr_with("ABCDEFGH"), json!({ "turn_seconds": 600 }))).await;
    until("the room to finish", async || {
        server.skip(600).await;
        server.summary(&room).await["phase"] == "over"
    })
    .await;
    until("the room to leave memory", async || server.metric("rooms").await == 0).await;
    let end = server.snapshot(&room).await;
    assert_eq!(end["outcome"], json!({ "winners": [1], "reason": "timeout" }));
    let timeouts = end["history"].as_array().unwrap().iter().filter(|event| event["type"] == "timed_out");
    assert!(timeouts.map(|event| &event["seat"]).eq(&[0, 1, 0, 1, 0]));
}

#[tokio::test]
async fn a_timeout_puts_a_chain_player_out() {
    let server = Server::start("").await;
    let (_, _ada, mut bo) = server.duel(json!({ "game": "chain", "first": 0, "turn_seconds": 600 })).await;
    server.skip(600).await;
    assert_eq!(
        bo.wait_for_event("game_over").await,
        json!({ "type": "game_over", "winners": [1], "reason": "timeout" })
    );
}

#[tokio::test]
async fn the_clock_runs_through_a_turn_and_not_through_downtime() {
    let mut server = Server::start("").await;
    let (room, mut ada, _bo) = server.duel(with(ingstr_with("ABC"), json!({ "turn_seconds": 3000 }))).await;
    let left = |frame: serde_json::Value| frame["clock"]["left_ms"].as_u64().unwrap();
    server.skip(1).await;
    let before = left(ada.play(reverse(0)).await);
    assert!(before < 2_999_900);

    server.stop(Signal::KILL).await;
    let resumed = std::time::Instant::now();
    server.resume().await;
    for _ in 0..2 {
        assert_eq!(server.snapshot(&room).await["clock"], json!({ "seat": 0, "left_ms": before, "running": false }));
    }
    assert_eq!(server.join(&room, "Bo").await.last("snapshot")["clock"]["running"], false);
    let mut ada = server.join(&room, "Ada").await;
    assert_eq!(ada.last("snapshot")["clock"]["running"], true);
    let after = left(ada.last("snapshot").clone());
    assert!(after <= before + 1 && before <= after + resumed.elapsed().as_millis() as u64 + 1, "{before} → {after}");
    assert_eq!(ada.play(bare("end_turn")).await["clock"]["seat"], 1);
}

#[tokio::test]
async fn the_clock_is_held_for_as_long_as_moves_cannot_be_stored() {
    let server = Server::start("").await;
    let (_, mut ada, _bo) = server.duel(json!({ "game": "chain", "first": 0, "turn_seconds": 3000 })).await;
    let lock = rusqlite::Connection::open(server.database()).unwrap();
    lock.execute_batch("BEGIN IMMEDIATE").unwrap();
    assert_eq!(ada.attempt(word("cat")).await, "storage_unavailable");
    assert_eq!(ada.last("clock")["clock"], json!({ "seat": 0, "left_ms": 3_000_000, "running": false }));
    // This waits out SQLite's patience, and so the first hold.
    assert_eq!(server.get("/healthz").await.0, 503);
    ada.send(bare("ping")).await;
    assert_eq!(ada.next().await, bare("pong"));
    drop(lock);
    assert_eq!(ada.next().await["clock"]["running"], true);
}

#[tokio::test]
async fn an_untimed_game_may_be_closed_once_the_opponent_has_long_been_gone() {
    let mut server = Server::start("").await;
    let (room, mut ada, bo) = server.duel(ingstr_with("ABC")).await;
    drop(bo);
    ada.wait_for("presence").await;
    assert_eq!(ada.attempt(bare("close")).await, "cannot_close");

    server.crash_and_resume().await;
    let mut ada = server.join(&room, "Ada").await;
    server.skip(DAY).await;
    ada.wait_until(|frame| frame["seats"][1]["gone"] == true).await;
    let bo = server.join(&room, "Bo").await;
    assert_eq!(ada.attempt(bare("close")).await, "cannot_close");
    drop(bo);
    ada.wait_until(|frame| frame["seats"][1]["online"] == false).await;
    server.skip(DAY).await;
    ada.wait_until(|frame| frame["seats"][1]["gone"] == true).await;
    ada.play(bare("close")).await;
    assert_eq!(server.snapshot(&room).await["outcome"], json!({ "winners": [], "reason": "closed" }));
}

#[tokio::test]
async fn after_a_restart_looking_at_a_room_does_not_start_the_absent_mover_s_clock() {
    let mut server = Server::start("").await;
    let timed = json!({ "game": "chain", "first": 0, "turn_seconds": 300 });
    let (room, ..) = server.duel(timed.clone()).await;
    server.crash_and_resume().await;
    server.snapshot(&room).await;
    let _spectator = server.watch(&room).await;
    let (_, mut control, _other) = server.duel(timed).await;
    server.skip(300).await;
    control.wait_for_event("game_over").await;
    assert_eq!(server.snapshot(&room).await["clock"], json!({ "seat": 0, "left_ms": 300_000, "running": false }));
    server.join(&room, "Ada").await.play(word("apple")).await;
}

#[tokio::test]
async fn the_clock_is_held_while_oxford_is_down() {
    let mut oxford = MockOxford::start().await;
    let server = oxford.referee("").start().await;
    let (_, mut ada, _bo) =
        server.duel(json!({ "game": "chain", "first": 0, "turn_seconds": 300, "dictionary": "default" })).await;
    let (refusal, ()) =
        tokio::join!(ada.attempt(word("cat")), async { oxford.call().await.answer(Reply::status(503)) });
    assert_eq!(refusal, "dictionary_unavailable");

    // Where the turn would have timed out, the server asks whether Oxford is back.
    server.skip(300).await;
    let probe = oxford.call().await;
    let is_held =
        |frame: &serde_json::Value| frame["clock"] == json!({ "seat": 0, "left_ms": 300_000, "running": false });
    ada.wait_until(is_held).await;
    probe.answer(Reply::word());
    ada.wait_until(|frame| frame["clock"]["running"] == true).await;
    tokio::select! {
        update = ada.play(word("cat")) => assert_eq!(update["events"][0]["word"], "cat"),
        () = async { loop { oxford.call().await.answer(Reply::word()) } } => {}
    }
}

#[tokio::test]
async fn bots_that_pause_for_want_of_spectators_lose_no_time() {
    let server = Server::start("").await;
    let room = server.create(json!({ "game": "chain", "humans": 0, "bots": ["easy", "easy"], "dictionary": "default", "turn_seconds": 1 })).await;
    let (_, mut control, _other) = server.duel(json!({ "game": "chain", "turn_seconds": 300 })).await;
    server.skip(300).await;
    control.wait_for_event("game_over").await;
    let mut spectator = server.watch(&room).await;
    assert_eq!(spectator.last("snapshot")["phase"], "playing");
    spectator.wait_for_event("word_added").await;
    assert!(!json!(spectator.received).to_string().contains("timed_out"));
}
