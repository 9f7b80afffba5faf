//! Balanced deals on a real server, and the word lists that it serves.

use reqwest::Method;
use serde_json::{Value, json};

use crate::support::*;

fn balanced(more: Value) -> Value {
    with(json!({ "game": "ingstr", "deal": "balanced", "first": 0 }), more)
}

#[tokio::test]
async fn planted_words_are_secret_until_the_end_and_survive_a_restart() {
    let mut server = Server::start("").await;
    let (room, mut ada, _bo) = server.duel(balanced(json!({}))).await;
    let update = ada.play(reverse(0)).await;
    assert_eq!(update["state"]["field"][0].as_str().unwrap().len(), 30);
    assert_eq!(update["state"]["turn"], json!({ "seat": 0, "commands_left": 1 }));
    let replay = server.get(&format!("/api/rooms/{room}/replay")).await.1;
    assert!(!json!([ada.received, replay, server.snapshot(&room).await]).to_string().contains("planted"));

    server.crash_and_resume().await;
    let end = server.rejoin(&room, "Ada").await.play(bare("resign")).await;
    let planted: Vec<String> = serde_json::from_value(end["state"]["planted"].clone()).unwrap();
    assert!((23..=30).contains(&planted.concat().len()), "{planted:?}");
}

#[tokio::test]
async fn only_decent_words_are_planted_and_the_game_ends_when_none_can_be_spelt() {
    let server = Server::with("--words own.txt --block-words blocked.txt")
        .file("own.txt", "lighthouse\nanus\nblackamoor\nsecret\n")
        .file("blocked.txt", "secret\n")
        .start()
        .await;
    let (room, mut ada) = server.solo(balanced(json!({ "humans": 1, "options": { "letters": 15 } }))).await;
    let field = server.snapshot(&room).await["state"]["field"][0].as_str().unwrap().to_owned();
    // Five loose letters lie somewhere inside the one word.
    let without = |low: usize| format!("{}{}", &field[..low], &field[low + 5..]);
    let low = (1..10).find(|&low| ["LIGHTHOUSE", "ESUOHTHGIL"].contains(&without(low).as_str())).unwrap();
    ada.play(json!({ "type": "substring", "string": 0, "low": low, "high": low + 4 })).await;
    if without(low) != "LIGHTHOUSE" {
        ada.play(reverse(0)).await;
    }
    assert!(ada.claims(0).await);
    assert_eq!(ada.wait_for_event("game_over").await["reason"], "exhausted");
    assert_eq!(ada.last("update")["state"]["planted"], json!(["LIGHTHOUSE"]));
}

#[tokio::test]
async fn the_next_game_of_a_set_is_planted_and_opened_by_the_next_seat() {
    let server = Server::start("").await;
    let room = server.create(balanced(json!({ "humans": 3 }))).await;
    let mut players = Vec::new();
    for name in ["Ada", "Bo", "Cy"] {
        players.push(server.join(&room, name).await);
    }
    for command in ["end", "rematch"] {
        for player in &mut players {
            player.play(bare(command)).await;
        }
    }
    let next = players[0].wait_for_event("rematched").await;
    let next = server.snapshot(next["room"].as_str().unwrap()).await;
    assert_eq!(next["set"], json!({ "game": 2, "games": 3, "totals": [0, 0, 0] }));
    assert_eq!(next["state"]["turn"], json!({ "seat": 1, "commands_left": 2 }));
    assert_eq!(next["state"]["field"][0].as_str().unwrap().len(), 45);
}

#[tokio::test]
async fn only_built_in_lists_are_served_and_without_blocked_words() {
    let server = Server::with("--list own=own.txt --block-words own.txt").file("own.txt", "secret\n").start().await;
    let response = server.request(Method::GET, "/api/dictionaries/english/words").send().await.unwrap();
    let text = response.text().await.unwrap();
    let has = |word| text.lines().any(|line| line == word);
    assert_eq!(["cafe", "zen", "secret", "blackamoor"].map(has), [true, true, false, false]);
    assert_eq!(server.get("/api/dictionaries/own/words").await.0, 404);
    assert_eq!(server.get("/api/dictionaries/klingon/words").await.1["code"], "no_such_dictionary");
}

#[tokio::test]
#[ignore = "needs Python's websockets, which scripts/test installs"]
async fn the_python_example_plays_a_deal_from_both_seats() {
    let server = Server::start("--rate-limits off").await;
    let mut python = tokio::process::Command::new("python3");
    python.args(["../examples/duel.py", &server.url, "--deals", "1"]).env("no_proxy", "*").kill_on_drop(true);
    let output = with_timeout("the example to finish", python.output()).await.unwrap();
    let printed = String::from_utf8_lossy(&output.stdout);
    assert!(printed.contains("Score against easy: ") && printed.ends_with(" of 2\n"), "{output:?}");
}
