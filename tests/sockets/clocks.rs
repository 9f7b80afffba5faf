use rustix::process::Signal;
use serde_json::json;

use crate::support::*;

#[tokio::test]
async fn timeouts_pass_the_turn_and_three_resign_with_nobody_connected() {
    let server = Server::start("--idle-after 10ms").await;
    let (room, ..) = server.duel(with(ingstr_with("ABCDEFGH"), json!({ "turn_seconds": 1 }))).await;
    until("the room to finish and leave memory", async || server.metric("rooms").await == 0).await;
    let end = server.snapshot(&room).await;
    assert_eq!(end["outcome"], json!({ "winners": [1], "reason": "resigned" }));
    let timeouts = end["history"].as_array().unwrap().iter().filter(|event| event["type"] == "timed_out");
    assert!(timeouts.map(|event| &event["seat"]).eq(&[0, 1, 0, 1, 0]));
}

#[tokio::test]
async fn a_timeout_puts_a_chain_player_out() {
    let server = Server::start("").await;
    let (_, _ada, mut bo) = server.duel(json!({ "game": "chain", "first": 0, "turn_seconds": 1 })).await;
    assert_eq!(
        bo.wait_for_event("game_over").await,
        json!({ "type": "game_over", "winners": [1], "reason": "timeout" })
    );
}

#[tokio::test]
async fn the_clock_runs_through_a_turn_and_not_through_downtime() {
    let mut server = Server::start("").await;
    let (room, mut ada, _bo) = server.duel(with(ingstr_with("ABC"), json!({ "turn_seconds": 3600 }))).await;
    let left = |frame: serde_json::Value| frame["clock"]["left_ms"].as_u64().unwrap();
    until("the clock to move", async || left(server.snapshot(&room).await) < 3_599_900).await;
    let before = left(ada.play(reverse(0)).await);
    assert!(before < 3_599_900);

    // The server is down for a day, as far as the stored times can tell.
    server.stop(Signal::KILL).await;
    let a_day_back = "UPDATE entries SET at = at - 86400000; UPDATE rooms SET created_at = created_at - 86400000";
    rusqlite::Connection::open(server.database()).unwrap().execute_batch(a_day_back).unwrap();
    let resumed = std::time::Instant::now();
    server.resume().await;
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
    let (_, mut ada, _bo) = server.duel(json!({ "game": "chain", "first": 0, "turn_seconds": 3600 })).await;
    let lock = rusqlite::Connection::open(server.database()).unwrap();
    lock.execute_batch("BEGIN IMMEDIATE").unwrap();
    assert_eq!(ada.attempt(word("cat")).await, "storage_unavailable");
    assert_eq!(ada.last("clock")["clock"], json!({ "seat": 0, "left_ms": 3_600_000, "running": false }));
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

    server.set_flags("--gone-after 200ms");
    server.crash_and_resume().await;
    let mut ada = server.join(&room, "Ada").await;
    if ada.last("snapshot")["seats"][1]["gone"] != true {
        ada.wait_until(|frame| frame["seats"][1]["gone"] == true).await;
    }
    let bo = server.join(&room, "Bo").await;
    assert_eq!(ada.attempt(bare("close")).await, "cannot_close");
    drop(bo);
    ada.wait_until(|frame| frame["seats"][1]["gone"] == true).await;
    ada.play(bare("close")).await;
    assert_eq!(server.snapshot(&room).await["outcome"], json!({ "winners": [], "reason": "closed" }));
}
