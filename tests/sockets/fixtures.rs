//! What earlier releases stored. Each folder of `tests/fixtures` is one format, and is never edited once released.

use std::{fs, path::PathBuf};

use serde_json::{Value, json};
use shared::room::{Header, Room};

use crate::support::*;

fn formats() -> Vec<PathBuf> {
    let folders = fs::read_dir("../tests/fixtures").unwrap().map(|entry| entry.unwrap().path());
    let folders: Vec<_> = folders.filter(|path| path.is_dir()).collect();
    assert!(!folders.is_empty());
    folders
}

/// Each golden log's room, header, entries and snapshot.
fn games(format: &std::path::Path) -> Vec<Value> {
    serde_json::from_slice(&fs::read(format.join("games.json")).unwrap()).unwrap()
}

/// A later release may add fields, and nothing else.
#[track_caller]
fn assert_keeps(found: &Value, golden: &Value, path: &str) {
    match (found, golden) {
        (_, Value::Object(fields)) => {
            fields.iter().for_each(|(name, value)| assert_keeps(&found[name], value, &format!("{path}.{name}")))
        }
        (Value::Array(found), Value::Array(golden)) if found.len() == golden.len() => {
            found.iter().zip(golden).for_each(|(found, golden)| assert_keeps(found, golden, path));
        }
        _ => assert_eq!(found, golden, "{path}"),
    }
}

#[test]
fn golden_logs_replay_to_the_same_games() {
    for game in formats().iter().flat_map(|format| games(format)) {
        let mut room = Room::from_header(serde_json::from_value::<Header>(game["header"].clone()).unwrap());
        for entry in game["entries"].as_array().unwrap() {
            room.apply(serde_json::from_value(entry.clone()).unwrap()).unwrap();
        }
        assert_keeps(&json!(room.snapshot()), &game["snapshot"], game["room"].as_str().unwrap());
    }
}

#[tokio::test]
async fn stored_databases_open_whole_and_play_on() {
    for format in formats() {
        let server =
            Server::with("--database old.db").file("old.db", fs::read(format.join("ingstr.db")).unwrap()).start().await;
        for game in games(&format) {
            let room = game["room"].as_str().unwrap();
            assert_keeps(&server.snapshot(room).await, &game["snapshot"], room);
            let mut ada = server.join(room, "Ada").await;
            assert_eq!(ada.last("seated")["seat"], 0);
            if game["snapshot"]["phase"] == "playing" {
                ada.play(bare("resign")).await;
            }
        }
    }
}
