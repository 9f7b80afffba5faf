//! Rooms, on both databases.

use reqwest::Method;
use rustix::process::Signal;
use serde_json::json;

use crate::support::*;

for_both!(
    games_receipts_and_chat_survive_a_crash,
    erasure_and_rematches_are_stored,
    absences_and_the_daily_puzzle_outlive_a_restart,
    unjoined_and_old_rooms_are_deleted,
    the_operator_lists_closes_and_deletes,
    a_second_server_is_refused,
    a_summary_follows_its_game_and_every_ending
);

async fn rooms(server: &Server, database: &str, words: &str) -> String {
    server.operate(&format!("rooms {words} {database}")).await
}

async fn games_receipts_and_chat_survive_a_crash(database: &str) {
    let mut server = Server::start(&format!("{database} --rate-limits off")).await;
    let (room, mut ada) = server.solo(solo_chain()).await;
    let command = json!({ "type": "command", "id": "it's", "command": word("конь") });
    ada.send(command.clone()).await;
    let accepted = ada.answer_to("it's").await;
    for line in 0..105 {
        ada.send(json!({ "type": "chat", "text": format!("'; -- ?1 $1 {line}") })).await;
        ada.wait_for("chat").await;
    }
    let before = server.snapshot(&room).await;
    server.crash_and_resume().await;
    let mut ada = server.join(&room, "Ada").await;
    ada.send(command).await;
    assert_eq!(ada.answer_to("it's").await, accepted);
    assert_eq!(
        (server.snapshot(&room).await, &ada.last("snapshot")["chat"][0]["text"]),
        (before, &json!("'; -- ?1 $1 5"))
    );
}

async fn erasure_and_rematches_are_stored(database: &str) {
    let mut server = Server::start(database).await;
    let (room, mut ada) = server.solo(solo_chain()).await;
    ada.send(json!({ "type": "chat", "text": "hello" })).await;
    ada.play(bare("resign")).await;
    ada.play(bare("rematch")).await;
    let next = ada.wait_for_event("rematched").await["room"].as_str().unwrap().to_owned();
    Server::answer(
        server.request(Method::POST, &format!("/api/rooms/{room}/erase")).json(&json!({ "key": key_of("Ada") })),
    )
    .await;
    server.crash_and_resume().await;
    for (room, phase) in [(room, "over"), (next, "playing")] {
        let room = server.join(&room, "Ada").await.last("snapshot").clone();
        assert_eq!(json!([room["seats"][0]["name"], room["chat"], room["phase"]]), json!(["#1", [], phase]));
    }
}

async fn absences_and_the_daily_puzzle_outlive_a_restart(database: &str) {
    let mut server = Server::start(&format!("{database} --gone-after 10m")).await;
    let (room, mut ada, bo) = server.duel(ingstr_with("CAT DOG")).await;
    drop(bo);
    ada.wait_until(|frame| frame["seats"][1]["online"] == false).await;
    server.skip(600).await;
    ada.wait_until(|frame| frame["seats"][1]["gone"] == true).await;
    let before = server.daily_puzzle("").await;
    server.stop(Signal::TERM).await;
    server.resume().await;
    // The room is not loaded before this, so only a stored absence can count.
    server.skip(600).await;
    let after = server.daily_puzzle("").await;
    assert!(after == before || after.0 != before.0);
    let mut ada = server.join(&room, "Ada").await;
    assert_eq!(ada.last("snapshot")["seats"][1]["gone"], true);
    ada.play(bare("close")).await;
}

async fn unjoined_and_old_rooms_are_deleted(database: &str) {
    let server = Server::start(&format!("{database} --expire-after 1h --keep-games 1h --idle-after 200ms")).await;
    let (kept, _ada) = server.solo(solo_chain()).await;
    server.create(solo_chain()).await;
    drop(server.solo(solo_chain()).await);
    until("the two unused rooms to leave memory", async || server.metric("rooms").await == 1).await;
    assert_eq!(rooms(&server, database, "list").await.lines().count(), 3);
    server.skip(3601).await;
    until("two rooms to go", async || rooms(&server, database, "list").await.lines().count() == 1).await;
    assert!(rooms(&server, database, "list").await.starts_with(&kept));
}

async fn the_operator_lists_closes_and_deletes(database: &str) {
    let server = Server::start(database).await;
    let (room, mut ada) = server.solo(solo_chain()).await;
    assert!(rooms(&server, database, "list --phase playing").await.starts_with(&room));
    assert_eq!(rooms(&server, database, &format!("close {room}")).await, format!("{room} is closed.\n"));
    ada.wait_for_close().await;
    assert_eq!(rooms(&server, database, "list --phase playing").await, "");
    assert_eq!(server.snapshot(&room).await["outcome"]["reason"], "stopped");
    rooms(&server, database, &format!("delete {room}")).await;
    until("the room to go", async || server.get(&format!("/api/rooms/{room}")).await.0 == 404).await;
}

async fn a_second_server_is_refused(database: &str) {
    let first = Server::start(database).await;
    let database = database.replace("games.db", &first.home().join("games.db").to_string_lossy());
    assert!(Server::with(&database).startup_error().await.contains("another ingstr is serving it"));
}

async fn a_summary_follows_its_game_and_every_ending(database: &str) {
    let mut server = Server::start(&format!("{database} --max-log-entries 10 --gone-after 10ms")).await;
    let (playing, mut ada, _bo) = server.duel(ingstr_with("CAT DOG")).await;
    ada.play(bare("end_turn")).await;
    let (resigned, mut ada, _bo) = server.duel(ingstr_with("CAT DOG")).await;
    ada.claims(0).await;
    ada.play(bare("resign")).await;
    server.post(&format!("/api/rooms/{resigned}/erase"), json!({ "key": key_of("Ada") })).await;
    let (timed_out, mut ada, _bo) = server.duel(json!({ "game": "chain", "turn_seconds": 600 })).await;
    server.skip(600).await;
    ada.wait_for_event("game_over").await;
    let (full, mut ada) = server.solo(solo_chain()).await;
    for command in long_chain(8) {
        ada.play(command).await;
    }
    ada.wait_for_event("game_over").await;
    let (closed, mut ada, bo) = server.duel(ingstr_with("CAT DOG")).await;
    drop(bo);
    until("the game to close", async || ada.attempt(bare("close")).await == "accepted").await;
    let (stopped, _ada) = server.solo(solo_chain()).await;
    rooms(&server, database, &format!("close {stopped}")).await;

    server.crash_and_resume().await;
    assert_eq!(server.summary(&playing).await["turn"], 1);
    let summary = server.summary(&resigned).await;
    assert_eq!(summary["seats"][0]["name"], "#1");
    assert_eq!(summary["results"], json!([{ "score": 3, "words": ["CAT"] }, { "score": 0 }]));
    for (room, reason) in
        [(resigned, "resigned"), (timed_out, "timeout"), (full, "log_full"), (closed, "closed"), (stopped, "stopped")]
    {
        let summary = server.summary(&room).await;
        assert_eq!(json!([summary["phase"], summary["outcome"]["reason"]]), json!(["over", reason]));
    }
    assert_eq!(server.metric("rooms").await, 0);
}
