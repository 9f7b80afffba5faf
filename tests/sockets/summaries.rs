//! Lists of games come from stored summaries.

use std::{fs, iter::repeat_n};

use futures_util::future::join_all;
use rusqlite::Connection;
use rustix::process::Signal;
use serde_json::{Value, json};

use crate::support::*;

fn count(server: &Server, table: &str) -> i64 {
    let db = Connection::open(server.database()).unwrap();
    db.query_row(&format!("SELECT count(*) FROM {table}"), [], |row| row.get(0)).unwrap()
}

#[tokio::test]
async fn a_list_does_not_read_the_log() {
    let mut server = Server::start("").await;
    let (room, mut ada, _bo) = server.duel(ingstr_with("CAT DOG")).await;
    ada.claims(0).await;
    ada.play(bare("end_turn")).await;
    server.stop(Signal::TERM).await;
    Connection::open(server.database()).unwrap().execute("UPDATE entries SET entry = '{}' WHERE rev < 4", []).unwrap();
    server.resume().await;
    let summary = server.summary(&room).await;
    assert_eq!(json!([summary["phase"], summary["turn"], summary["seats"][1]["name"]]), json!(["playing", 1, "Bo"]));
    assert_eq!(server.get(&format!("/api/rooms/{room}")).await.1["code"], "room_damaged");
}

#[tokio::test]
async fn a_released_database_gets_its_summaries_unasked() {
    let fixture = "../tests/fixtures/format-1-tables-3";
    let database = fs::read(format!("{fixture}/ingstr.db")).unwrap();
    let server = Server::with("").file(".local/share/ingstr/ingstr.db", database).start().await;
    until("every summary", async || count(&server, "summaries") == count(&server, "rooms")).await;
    let games: Vec<Value> = serde_json::from_slice(&fs::read(format!("{fixture}/games.json")).unwrap()).unwrap();
    for game in games {
        let summary = server.summary(game["room"].as_str().unwrap()).await;
        assert_eq!(
            [&summary["phase"], &summary["outcome"]],
            [&game["snapshot"]["phase"], &game["snapshot"]["outcome"]]
        );
    }
}

#[tokio::test]
async fn a_run_s_verdict_is_logged() {
    let server = Server::start("").await;
    let (room, mut ada) = server.solo(json!({ "game": "interplayer", "options": { "stage": "echo" } })).await;
    let trials = ada.play(bare("run")).await["events"][0]["trials"].take();
    let last_entry = "SELECT entry FROM entries WHERE room = ? ORDER BY rev DESC";
    let entry: String =
        Connection::open(server.database()).unwrap().query_row(last_entry, [room], |row| row.get(0)).unwrap();
    assert!(trials.is_array() && entry.contains("\"evaluated\"") && entry.contains("\"passed\":false"), "{entry}");
}

#[tokio::test]
async fn a_class_of_forty_with_two_tabs_each_and_a_term_s_history_is_never_refused() {
    let mut server = Server::start("--rate-limits off").await;
    let stage = json!({ "game": "interplayer", "options": { "stage": "echo" } });
    let history: Vec<String> = join_all((0..100).map(async |_| server.solo(stage.clone()).await.0)).await;
    server.set_flags("");
    server.extend_log(&history[0], repeat_n(bare("run"), 5000)).await;

    let tab = async |number: usize| {
        for path in ["/api/server", "/api/stages", "/api/lobby", "/api/daily"] {
            assert_eq!(server.get(path).await.0, 200, "{path}");
        }
        let (status, listed) = server.post("/api/summaries", json!(history)).await;
        assert_eq!((status, listed.as_array().map(Vec::len)), (200, Some(100)));
        server.join(&history[number + 1], "Ada").await.play(bare("run")).await;
        let (_, mut pupil) = server.solo(ingstr_with("CAT DOG")).await;
        assert!(pupil.claims(0).await);
        assert_eq!(server.post("/api/summaries", json!(history)).await.0, 200);
        pupil
    };
    join_all((0..80).map(tab)).await;
}

#[tokio::test]
async fn no_rooms_have_no_summaries_and_a_failed_read_is_logged() {
    let mut server = Server::start("").await;
    assert_eq!(server.post("/api/summaries", json!([])).await, (200, json!([])));
    rusqlite::Connection::open(server.database()).unwrap().execute_batch("DROP TABLE ratings").unwrap();
    assert_eq!(server.get("/api/leaderboard/chain").await.0, 500);
    server.program.expect("no such table: ratings").await;
}
