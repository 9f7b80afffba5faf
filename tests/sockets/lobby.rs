//! The lists of rooms, quick match, and the host's say in a waiting room.

use serde_json::{Value, json};

use crate::support::*;

async fn seek(server: &Server, name: &str, visitor: &str) -> Client {
    let mut client = Client::connect(format!("ws://{}/ws/match", server.address())).await;
    client
        .send(json!({ "type": "seek", "game": "ingstr", "name": name, "key": key_of(name), "visitor": visitor }))
        .await;
    client.next().await;
    client
}

/// Both must be reading, since whoever waited has to answer a ping.
async fn paired(one: &mut Client, other: &mut Client) -> String {
    let (one, other) = tokio::join!(one.wait_for("matched"), other.wait_for("matched"));
    assert_eq!(one, other);
    one["room"].as_str().unwrap().to_owned()
}

fn names(room: &Value) -> Vec<&str> {
    room["seats"].as_array().unwrap().iter().map(|seat| seat["name"].as_str().unwrap()).collect()
}

#[tokio::test]
async fn quick_match_passes_over_yourself_and_those_who_left_or_went_silent() {
    let server = Server::start("").await;
    seek(&server, "Left", "1").await.socket.close(None).await.unwrap();
    until("the queue to empty", async || server.get("/api/lobby").await.1["seeking"] == json!([])).await;
    let _silent = seek(&server, "Silent", "2").await;
    let mut ada = seek(&server, "Ada", "3").await;
    until("the silent one to be dropped", async || server.metric("sockets").await == 1).await;
    let _other_tab = seek(&server, "Ada again", "3").await;
    let mut bo = seek(&server, "Bo", "4").await;

    let room = paired(&mut ada, &mut bo).await;
    let snapshot = server.join(&room, "Bo").await.last("snapshot").clone();
    assert_eq!((names(&snapshot), &snapshot["phase"]), (vec!["Ada", "Bo"], &json!("playing")));
    assert_eq!((&snapshot["options"]["fair_start"], &snapshot["turn_seconds"]), (&json!(true), &json!(60)));
}

#[tokio::test]
async fn a_public_room_is_listed_while_someone_is_there() {
    let server = Server::start("").await;
    let listed = async |list: &str| server.get("/api/lobby").await.1[list].as_array().unwrap().len();
    let _private = server.duel(ingstr_with("CAT DOG")).await;
    let room = server.create(with(ingstr_with("CAT DOG"), json!({ "public": true }))).await;
    assert_eq!([listed("open").await, listed("live").await], [0, 0]);
    let ada = server.join(&room, "Ada").await;
    until("the room to be open", async || listed("open").await == 1).await;
    drop(ada);
    until("the room to go with its host", async || listed("open").await == 0).await;
    let (mut ada, _bo, _eve) =
        (server.join(&room, "Ada").await, server.join(&room, "Bo").await, server.watch(&room).await);
    until("a spectator", async || server.get("/api/lobby").await.1["live"][0]["watchers"] == 1).await;
    ada.play(bare("resign")).await;
    until("the game to leave the list", async || listed("live").await == 0).await;
}

#[tokio::test]
async fn the_host_frees_a_seat_adds_a_bot_and_starts_and_it_all_replays() {
    let mut server = Server::start("").await;
    let room = server.create(with(ingstr_with("CAT DOG"), json!({ "humans": 4, "first": 0 }))).await;
    let (mut ada, mut bo, mut cy) =
        (server.join(&room, "Ada").await, server.join(&room, "Bo").await, server.join(&room, "Cy").await);
    let free = |seat: usize| json!({ "type": "free_seat", "seat": seat });
    assert_eq!(
        [bo.attempt(bare("start")).await, ada.attempt(free(0)).await, ada.attempt(free(3)).await],
        ["not_host", "cannot_free", "cannot_free"]
    );
    ada.play(free(1)).await;
    assert_eq!(bo.wait_for("refused").await["code"], "seat_freed");
    assert_eq!(cy.wait_for("seated").await["seat"], 1);
    let mut bo = server.socket(&room, "play").await;
    bo.send(json!({ "type": "join", "name": "Bo", "key": key_of("Bo") })).await;
    assert_eq!(bo.next().await["code"], "seat_freed");

    ada.play(json!({ "type": "add_bot", "level": "easy" })).await;
    ada.play(bare("start")).await;
    ada.wait_for_event("turn_granted").await;
    assert_eq!(cy.play(bare("resign")).await["events"][0]["seat"], 1);
    assert_eq!(ada.attempt(free(1)).await, "already_started");
    server.crash_and_resume().await;
    assert_eq!(names(&server.snapshot(&room).await), ["Ada", "Cy", "Snip"]);
    let with_name = "SELECT count(*) FROM entries WHERE entry LIKE '%\"Bo\"%'";
    assert_eq!(
        rusqlite::Connection::open(server.database()).unwrap().query_row(with_name, [], |row| row.get(0)),
        Ok(0)
    );
}

#[tokio::test]
async fn the_operator_can_turn_off_the_lobby_and_chat() {
    let server = Server::start("--lobby off --chat off").await;
    assert_eq!(server.get("/api/lobby").await.1["code"], "lobby_off");
    assert_eq!(seek(&server, "Ada", "1").await.received[0]["code"], "lobby_off");
    let (_, mut ada, _bo) = server.duel(ingstr_with("CAT DOG")).await;
    ada.send(json!({ "type": "chat", "text": "hello" })).await;
    assert_eq!(ada.wait_for("refused").await["code"], "chat_off");
}

#[tokio::test]
async fn of_two_quick_commands_to_free_a_seat_the_second_removes_nobody() {
    let server = Server::start("").await;
    for rev in [json!(3), Value::Null] {
        let room = server.create(with(ingstr_with("CAT DOG"), json!({ "humans": 4 }))).await;
        let mut ada = server.join(&room, "Ada").await;
        let _guests = (server.join(&room, "Bo").await, server.join(&room, "Cy").await);
        // The first cannot be stored, and so cannot be answered, before the server has read the second.
        let lock = rusqlite::Connection::open(server.database()).unwrap();
        lock.execute_batch("BEGIN IMMEDIATE").unwrap();
        for id in ["first", "second"] {
            let command = json!({ "type": "free_seat", "seat": 1 });
            ada.send(json!({ "type": "command", "id": id, "rev": rev, "command": command })).await;
        }
        ada.send(bare("ping")).await;
        ada.wait_for("pong").await;
        drop(lock);
        assert_eq!(ada.answer_to("second").await["code"], "stale");
        assert_eq!(names(&server.snapshot(&room).await), ["Ada", "Cy"]);
    }
}
