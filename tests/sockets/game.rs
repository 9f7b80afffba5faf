//! ingStr over the player socket.

use serde_json::{Value, json};

use crate::support::*;

#[tokio::test]
async fn a_whole_game_with_a_spectator() {
    let server = Server::start("").await;
    let room = server.create(ingstr_with("QRATSE GODX")).await;
    let mut ada = server.join(&room, "Ada").await;
    assert_eq!(ada.received[0], json!({ "type": "seated", "seat": 0 }));
    assert_eq!(ada.received[1]["phase"], "waiting");
    assert_eq!(ada.attempt(reverse(0)).await, "not_started");
    let mut eve = server.watch(&room).await;

    let mut bo = server.join(&room, "Bo").await;
    let snapshot = bo.last("snapshot");
    assert_eq!(
        (&snapshot["rev"], &snapshot["game"], &snapshot["phase"]),
        (&json!(2), &json!("ingstr"), &json!("playing"))
    );
    assert_eq!(snapshot["seats"], json!([{ "name": "Ada", "online": true }, { "name": "Bo", "online": true }]));
    assert_eq!(snapshot["state"]["turn"], json!({ "seat": 0, "commands_left": 3 }));
    assert_eq!(snapshot["outcome"], Value::Null);
    assert_eq!(*snapshot, server.snapshot(&room).await);
    assert_eq!(ada.wait_for_event("turn_granted").await, json!({ "type": "turn_granted", "seat": 0 }));

    ada.send(json!({ "type": "command", "id": "cut", "rev": 2, "command": { "type": "substring", "string": 0, "low": 1, "high": 4 } })).await;
    assert_eq!(ada.next().await["events"][0], json!({ "type": "field_updated", "field": ["QE", "GODX", "RATS"] }));
    assert_eq!(ada.next().await, json!({ "type": "accepted", "id": "cut", "rev": 3 }));
    ada.play(reverse(2)).await;
    ada.play(identify(2)).await;
    bo.play(json!({ "type": "concat", "first": 1, "second": 0 })).await;
    bo.play(identify(0)).await;
    bo.play(json!({ "type": "substring", "string": 0, "low": 0, "high": 2 })).await;
    ada.play(bare("end_turn")).await;
    bo.play(identify(1)).await;
    bo.play(bare("end")).await;
    ada.play(bare("end")).await;

    assert_eq!(eve.wait_for_event("word_claimed").await["word"], "STAR");
    assert_eq!(eve.wait_for_event("word_missed").await["word"], "GODXQE");
    assert_eq!(
        eve.wait_for_event("game_over").await,
        json!({ "type": "game_over", "winners": [0], "reason": "agreed" })
    );
    let end = server.snapshot(&room).await;
    assert_eq!((&end["phase"], &end["state"]["inventories"]), (&json!("over"), &json!([["STAR"], ["GOD"]])));
    assert_eq!(bo.attempt(reverse(0)).await, "game_over");
}

#[tokio::test]
async fn each_ending() {
    let server = Server::start("--rate-limits off").await;
    let passes = |rounds: usize| (0..rounds * 2).map(|turn| (turn % 2, bare("end_turn"))).collect();
    for (field, moves, winners, reason) in [
        ("CAT XYZ", vec![(0, identify(0)), (0, bare("resign"))], vec![1], "resigned"),
        ("XYZ", vec![(1, bare("end")), (0, bare("end"))], vec![0, 1], "agreed"),
        ("CAT XY", vec![(0, identify(0))], vec![0], "exhausted"),
        ("ABCDEFG", passes(5), vec![0, 1], "stalemate"),
        ("ABCDEFGH", passes(10), vec![0, 1], "abandoned"),
    ] {
        let (room, ada, bo) = server.duel(ingstr_with(field)).await;
        let mut players = [ada, bo];
        for (seat, command) in moves {
            players[seat].play(command).await;
        }
        assert_eq!(server.snapshot(&room).await["outcome"], json!({ "winners": winners, "reason": reason }));
    }
}

#[tokio::test]
async fn out_of_turn_and_stale_commands_change_nothing() {
    let server = Server::start("").await;
    let (room, mut ada, mut bo) = server.duel(ingstr_with("ABC DEF")).await;
    ada.play(reverse(0)).await;
    let before = server.snapshot(&room).await;
    assert_eq!(bo.attempt(reverse(0)).await, "not_your_turn");
    assert_eq!(ada.attempt(word("cat")).await, "wrong_game");
    assert_eq!(ada.attempt(reverse(2)).await, "no_such_string");
    for rev in [2, 4] {
        ada.send(json!({ "type": "command", "id": "late", "rev": rev, "command": reverse(1) })).await;
        let message = "The game has changed since you chose that move.";
        assert_eq!(ada.next().await, json!({ "type": "refused", "id": "late", "code": "stale", "message": message }));
    }
    assert_eq!(server.snapshot(&room).await, before);
}

#[tokio::test]
async fn joining_is_checked() {
    let server = Server::start("").await;
    let room = server.create(json!({ "game": "ingstr", "humans": 1 })).await;
    let mut client = server.socket(&room, "play").await;
    assert_eq!(client.attempt(reverse(0)).await, "not_joined");
    for (name, key, code) in [("Ada", "short", "bad_key"), (" ", &key_of("Ada"), "bad_name")] {
        client.send(json!({ "type": "join", "name": name, "key": key })).await;
        assert_eq!(client.next().await["code"], code);
    }
    client.join("Ada").await;
    assert_eq!(client.last("snapshot")["state"]["field"][0].as_str().unwrap().len(), 30);

    for (client, code) in [(&mut client, "already_joined"), (&mut server.socket(&room, "play").await, "room_full")] {
        client.send(json!({ "type": "join", "name": "Ada", "key": key_of("Bo") })).await;
        assert_eq!(client.next().await["code"], code);
    }
    let mut lost = server.socket("bcdfghjkmn", "play").await;
    assert_eq!(lost.next().await["code"], "no_such_room");
    assert_eq!(lost.wait_for_close().await, Some(1008));
}

#[tokio::test]
async fn the_first_turn_is_drawn_by_lot() {
    let server = Server::start("").await;
    let mut starters = std::collections::BTreeSet::new();
    until("each seat to start", async || {
        let (_, _, bo) = server.duel(json!({ "game": "ingstr" })).await;
        starters.insert(bo.last("snapshot")["state"]["turn"]["seat"].as_u64());
        starters.len() == 2
    })
    .await;
    assert!(starters.into_iter().eq([Some(0), Some(1)]));
}
