//! A host's own words: reading a list, saving it, and playing it in a plain room.

use reqwest::Method;
use serde_json::{Value, json};

use crate::support::*;

for_both!(own_words_are_planted_and_count_through_a_restart_and_a_rematch, lists_are_saved_with_the_group);

const MADE_UP: [&str; 4] = ["zorb", "quiv", "flump", "snerg"];

async fn read(server: &Server, file: impl Into<Vec<u8>>) -> (u16, Value) {
    Server::answer(server.request(Method::POST, "/api/word-lists/read").body(file.into())).await
}

async fn own_words_are_planted_and_count_through_a_restart_and_a_rematch(database: &str) {
    let mut server = Server::start(database).await;
    for request in [json!({}), json!({ "deal": "balanced" })] {
        let (room, mut ada, mut bo) = server.duel(with(json!({ "game": "ingstr", "words": MADE_UP }), request)).await;
        assert!(!server.snapshot(&room).await.to_string().contains("zorb"));
        let planted = ada.play(bare("resign")).await["state"]["planted"].take();
        let planted: Vec<String> = serde_json::from_value(planted).unwrap();
        assert!(
            planted.len() >= 4 && planted.iter().all(|word| MADE_UP.contains(&&*word.to_lowercase())),
            "{planted:?}"
        );
        ada.play(bare("rematch")).await;
        bo.play(bare("rematch")).await;
        let rematch = text(&bo.wait_for_event("rematched").await["room"]);
        let update = server.rejoin(&rematch, "Ada").await.play(bare("resign")).await;
        assert!(MADE_UP.contains(&&*text(&update["state"]["planted"][0]).to_lowercase()));
    }

    let request = with(
        ingstr_with("ZORB CAT QUIV XYZ"),
        json!({ "humans": 1, "words": MADE_UP, "meanings": { "zorb": "a ball" } }),
    );
    let (beside, _) = server.solo(request.clone()).await;
    let (only, _) = server.solo(with(request, json!({ "only_words": true }))).await;
    server.crash_and_resume().await;
    for (room, takes_cat) in [(beside, true), (only, false)] {
        let mut ada = server.rejoin(&room, "Ada").await;
        assert!(ada.claims(0).await);
        assert_eq!(ada.state()["meanings"], json!({ "ZORB": "a ball" }));
        assert_eq!(ada.claims(0).await, takes_cat);
    }
}

async fn lists_are_saved_with_the_group(database: &str) {
    let mut server = Server::start(database).await;
    let group = server.group(&[]).await;
    let lists = format!("groups/{}/lists", group.id);
    let pets = json!({ "name": "Pets", "words": [{ "word": "кошка", "meaning": "cat" }, { "word": "пёс" }] });
    let first =
        server.ok(&group.host, &format!("POST {lists}"), json!({ "name": "Pets", "words": [{ "word": "кот" }] })).await;
    let second = server.ok(&group.host, &format!("POST {lists}"), pets.clone()).await;
    assert_eq!(second, with(first, json!({ "word_count": 2 })));
    server.crash_and_resume().await;
    let list = format!("{lists}/{}", text(&second["list"]));
    assert_eq!(server.read(&group.host, &list).await, pets);
    server.ok(&group.host, &format!("DELETE {list}"), Value::Null).await;
    assert_eq!(server.read(&group.host, &lists).await, json!([]));
}

#[tokio::test]
async fn words_in_a_language_with_no_dictionary_and_in_word_chain() {
    let server = Server::start("").await;
    let (room, mut ada) =
        server.solo(json!({ "game": "ingstr", "humans": 1, "language": "el", "words": ["λόγος", "θάλασσα"] })).await;
    assert_eq!(server.snapshot(&room).await["own_words"], json!({ "only": true }));
    assert_eq!(server.get(&format!("/api/rooms/{room}/hint")).await.0, 200);
    assert!(text(&ada.play(bare("resign")).await["state"]["field"][0]).chars().all(|letter| "ΛΟΓΣΘΑ".contains(letter)));

    let (_, mut ada) =
        server.solo(with(solo_chain(), json!({ "words": ["zorb"], "meanings": { "zorb": "a ball" } }))).await;
    assert_eq!(ada.play(word("Zorb")).await["state"]["meaning"], "a ball");
    assert_eq!([ada.attempt(word("blorp")).await, ada.attempt(word("bird")).await], ["not_a_word", "accepted"]);
}

#[tokio::test]
async fn a_list_is_read_with_the_reason_for_each_line_that_is_left_out() {
    let server = Server::with("--block-words block.txt").file("block.txt", "turnip").start().await;
    let (_, read_back) =
        read(&server, "word,meaning\ncat,a pet\nice cream,cold\nox,\nCat,\nt-shirt,\nturnip,\nantidisestablishment,")
            .await;
    let problems: Vec<_> =
        read_back["problems"].as_array().unwrap().iter().map(|line| text(&line["problem"])).collect();
    assert_eq!(
        problems,
        ["heading", "not_one_word", "too_short", "repeated", "not_only_letters", "blocked", "too_long"]
    );
    assert_eq!(read_back["words"][0], json!({ "word": "cat", "meaning": "a pet" }));
    assert_eq!(server.try_create(&json!({ "game": "ingstr", "words": ["turnip"] })).await.1["code"], "bad_word");

    let table = "кошка;домашнее животное\r\nсобака;лучший друг человека\r\n";
    let clean = read(&server, table).await;
    let utf_16: Vec<u8> = format!("\u{feff}{table}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(clean.1["words"][1], json!({ "word": "собака", "meaning": "лучший друг человека" }));
    assert_eq!(read(&server, utf_16).await, clean);
    assert_eq!(read(&server, encoding_rs::WINDOWS_1251.encode(table).0).await, clean);

    let lines = |count| (0..count).map(|number| format!("{}\ta meaning\n", nth_word(number))).collect::<String>();
    let longest = read(&server, lines(2000)).await.1["words"].take();
    let words: Vec<_> = longest.as_array().unwrap().iter().map(|entry| &entry["word"]).collect();
    assert_eq!((words.len(), server.try_create(&json!({ "game": "ingstr", "words": words })).await.0), (2000, 201));
    assert_eq!(read(&server, lines(2001)).await.1["code"], "too_many_words");
    assert_eq!(read(&server, "PK\x03\x04 a spreadsheet").await.1["code"], "not_text");
}
