//! The puzzle: the path, and puzzles that are dealt.

use serde_json::{Value, json};

use crate::support::*;

for_both!(a_player_keeps_the_best_stars_of_each_level_on_every_device);

fn level(level: usize) -> Value {
    json!({ "game": "puzzle", "options": { "level": level } })
}

/// Of the first three levels.
async fn stars(server: &Server, player: &Player, language: &str) -> Value {
    let levels = server.read(player, &format!("levels?language={language}")).await["levels"].take();
    let first = levels.as_array().unwrap()[..3].iter();
    first
        .inspect(|level| assert_eq!(level["cleared"], level["stars"] != 0))
        .map(|level| level["stars"].clone())
        .collect()
}

async fn a_player_keeps_the_best_stars_of_each_level_on_every_device(database: &str) {
    let server = Server::start(database).await;
    let [ada, tablet] = server.players(["Ada", "Tablet"]).await;
    let open = async |player, number| server.sit(player, &server.create(level(number)).await).await;
    let first = open(&ada, 1).await.clear_puzzle().await;
    let third = open(&ada, 3).await.clear_puzzle().await;
    open(&ada, 2).await.play(bare("resign")).await;
    assert_eq!(stars(&server, &ada, "en").await, json!([2, 0, 2]));

    let begun = server.create(level(2)).await;
    server.sit(&ada, &begun).await;
    let listed = server.read(&ada, "levels").await["levels"].take();
    assert_eq!(json!([listed[0]["room"], listed[1]["room"]]), json!([null, begun]));

    open(&ada, 1).await.pull_words(&first).await;
    open(&ada, 1).await.clear_puzzle().await;
    let phone = server.add_device(&ada).await;
    assert_eq!(stars(&server, &phone, "en-GB").await, json!([3, 0, 2]));
    assert_eq!(stars(&server, &phone, "ru").await, json!([0, 0, 0]));

    open(&tablet, 1).await.clear_puzzle().await;
    open(&tablet, 3).await.pull_words(&third).await;
    assert_eq!(stars(&server, &tablet, "en").await, json!([2, 0, 3]));
    server.merge(&tablet, &ada).await;
    assert_eq!(stars(&server, &ada, "en").await, json!([3, 0, 3]));
    assert_eq!(server.read(&ada, "me/export").await["levels"][0], json!({ "language": "en", "level": 1, "stars": 3 }));
}

#[tokio::test]
async fn the_dictionary_tells_another_word_from_a_miss_and_a_restart_keeps_both() {
    let mut server = Server::start("").await;
    let (room, mut ada) = server.solo(level(1)).await;
    assert_eq!(ada.state()["text"], "DCATOG");
    for (low, high) in [(3, 5), (0, 2)] {
        ada.play(json!({ "type": "pull", "low": low, "high": high })).await;
    }
    server.crash_and_resume().await;
    let room = server.snapshot(&room).await;
    assert_eq!(
        json!([room["history"][0]["type"], room["history"][0]["word"], room["history"][1]["type"]]),
        json!(["other_word", "TOG", "pull_missed"])
    );
    assert_eq!(json!([room["state"]["text"], room["state"]["misses"]]), json!(["DCATOG", 1]));
}

#[tokio::test]
async fn a_language_with_no_themes_has_puzzles_from_its_list_and_no_path() {
    let words = ["HUND", "KATZE", "MAUS", "PFERD", "VOGEL", "FISCH", "ZIEGE", "SCHAF"];
    let flags = "--words de.txt --list-language de.txt=de";
    let server = Server::with(flags).file("de.txt", words.join("\n").to_lowercase()).start().await;
    assert_eq!(server.get("/api/levels?language=de").await.1, json!({ "levels": [] }));
    assert_eq!(server.try_create(&with(level(1), json!({ "language": "de" }))).await.1["code"], "no_levels");

    let dealt = server.create(json!({ "game": "puzzle", "language": "de" })).await;
    let daily = text(&server.post("/api/daily?language=de", Value::Null).await.1["room"]);
    for room in [dealt, daily] {
        let hidden = server.join(&room, "Ada").await.clear_puzzle().await;
        assert!(hidden.len() >= 4 && hidden.iter().all(|word| words.contains(&word.as_str())), "{hidden:?}");
    }

    let unknown_language = Server::with("--words de.txt").file("de.txt", words.join("\n").to_lowercase()).start().await;
    let daily = text(&unknown_language.post("/api/daily", Value::Null).await.1["room"]);
    assert!(words.contains(&unknown_language.join(&daily, "Ada").await.clear_puzzle().await[0].as_str()));
}
