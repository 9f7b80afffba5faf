//! The built-in Russian and Spanish lists, and a room's language.

use reqwest::Method;
use serde_json::{Value, json};

use crate::support::*;

fn chain_against(level: &str, more: Value) -> Value {
    with(json!({ "game": "chain", "humans": 1, "bots": [level], "first": 0 }), more)
}

/// What the bot answers to a word.
async fn reply(server: &Server, room: Value, first: &str) -> String {
    let (_, mut ada) = server.solo(room).await;
    ada.play(word(first)).await;
    ada.wait_for_event("word_added").await["word"].as_str().unwrap().to_owned()
}

async fn words_of(server: &Server, list: &str) -> Vec<String> {
    let response = server.request(Method::GET, &format!("/api/dictionaries/{list}/words")).send().await.unwrap();
    response.text().await.unwrap().lines().map(str::to_owned).collect()
}

async fn refusal(server: &Server, room: Value) -> Value {
    let (status, mut body) = server.try_create(&room).await;
    assert_eq!(status, 400, "{room}");
    body["code"].take()
}

#[tokio::test]
async fn a_language_brings_its_list_and_a_list_its_language() {
    let server = Server::start("").await;
    for (request, dictionary, language) in [
        (json!({ "game": "ingstr" }), json!("default"), json!("en")),
        (json!({ "game": "ingstr", "language": "ru" }), json!("russian"), json!("ru")),
        (json!({ "game": "chain", "dictionary": "default", "language": "es-MX" }), json!("spanish"), json!("es-MX")),
        (json!({ "game": "chain", "dictionary": "russian" }), json!("russian"), json!("ru")),
        (json!({ "game": "chain", "language": "tr" }), Value::Null, json!("tr")),
        (json!({ "game": "chain" }), Value::Null, Value::Null),
    ] {
        let room = server.snapshot(&server.create(request).await).await;
        assert_eq!((&room["dictionary"], &room["language"]), (&dictionary, &language));
    }
    assert_eq!(refusal(&server, json!({ "game": "ingstr", "language": "tr" })).await, "no_word_list");
}

#[tokio::test]
async fn the_builtin_lists_judge_with_or_without_accents() {
    let server = Server::start("").await;
    for (dictionary, attempts) in [
        ("russian", [("бежать", "not_a_word"), ("ёлка", "accepted"), ("арбуз", "accepted"), ("ЕЛКА", "already_used")]),
        (
            "spanish",
            [("ownership", "not_a_word"), ("niña", "accepted"), ("arbol", "accepted"), ("árbol", "already_used")],
        ),
    ] {
        let (_, mut ada) = server.solo(with(solo_chain(), json!({ "dictionary": dictionary }))).await;
        for (text, answer) in attempts {
            assert_eq!(ada.attempt(word(text)).await, answer, "{text}");
        }
    }
}

#[tokio::test]
async fn bots_answer_in_the_rooms_language_or_are_refused() {
    let server = Server::start("").await;
    let russian = reply(&server, chain_against("easy", json!({ "language": "ru" })), "арбуз").await;
    assert!(words_of(&server, "russian").await.contains(&russian.replace('ё', "е")), "{russian}");
    let spanish = reply(&server, chain_against("hard", json!({ "dictionary": "spanish" })), "perro").await;
    assert!(spanish.starts_with(['o', 'ó']), "{spanish}");

    for more in [json!({ "language": "tr" }), json!({ "language": "tr", "dictionary": "english" })] {
        assert_eq!(refusal(&server, chain_against("easy", more)).await, "no_word_list");
    }
    let mut host = server.join(&server.create(json!({ "game": "chain", "language": "tr" })).await, "Ada").await;
    assert_eq!(host.attempt(json!({ "type": "add_bot", "level": "easy" })).await, "no_word_list");
}

#[tokio::test]
async fn a_bot_writes_a_word_as_its_list_does() {
    let flags = "--list he=he --list ja=ja --list es=es --list tr=tr --list-language es=es --list-language tr=tr";
    let builder = Server::with(flags).file("he", "שלום\nמים").file("ja", "りんご\nゴリラ");
    let server = builder.file("es", "casa\nárbol").file("tr", "KAPI\nIRMAK\nİP").start().await;
    for (list, first, answer) in
        [("he", "שלום", "מים"), ("ja", "りんご", "ゴリラ"), ("es", "casa", "árbol"), ("tr", "kapı", "ırmak")]
    {
        let room = chain_against("medium", json!({ "dictionary": list }));
        assert_eq!(reply(&server, room, first).await, answer);
    }
}

#[tokio::test]
async fn a_rooms_language_applies_to_a_list_that_has_none() {
    let server = Server::with("--words list").file("list", "ёлка\nакт\n").start().await;
    for (language, answer) in [(json!("ru"), "accepted"), (Value::Null, "not_a_word")] {
        let (_, mut ada) =
            server.solo(with(solo_chain(), json!({ "dictionary": "default", "language": language }))).await;
        assert_eq!(ada.attempt(word("елка")).await, answer);
    }
}

#[tokio::test]
async fn balanced_deals_and_hints_are_in_the_rooms_language_and_english_definitions_are_not_given() {
    let server = Server::start("").await;
    for (language, list) in [("ru", "russian"), ("es", "spanish")] {
        let (room, mut ada) = server.solo(json!({ "game": "ingstr", "language": language, "deal": "balanced" })).await;
        let hint = server.get(&format!("/api/rooms/{room}/hint")).await.1["best"].take();
        for command in hint["commands"].as_array().unwrap() {
            ada.play(command.clone()).await;
        }
        let claimed = hint["words"][0].as_str().unwrap();
        assert_eq!(server.get(&format!("/api/rooms/{room}/definitions/{claimed}")).await.1["code"], "no_definition");
        ada.play(bare("resign")).await;
        let state = server.snapshot(&room).await["state"].take();
        assert_eq!(state["inventories"][0], hint["words"]);
        let words = words_of(&server, list).await;
        let planted = state["planted"].as_array().unwrap();
        assert!(planted.len() > 2 && planted.iter().all(|word| words.contains(&word.as_str().unwrap().to_lowercase())));
    }
}

#[tokio::test]
async fn ingstr_deals_no_final_form_or_vowel_sign() {
    let builder =
        Server::with("--list he=he --list mixed=mixed --list hi=hi --list ta=ta").file("he", "שלום\nמים\nמלך");
    let server =
        builder.file("mixed", "कमल\nनमक\nपानी").file("hi", "पानी\nकिताब\nकमल").file("ta", "அம்மா\nமரம்").start().await;
    for deal in ["classic", "balanced"] {
        for (list, tiles) in [("he", "שלומיכ"), ("mixed", "कमलनप")] {
            let (_, ada) = server.solo(json!({ "game": "ingstr", "dictionary": list, "deal": deal })).await;
            let field = ada.last("snapshot")["state"]["field"][0].as_str().unwrap();
            assert!(!field.is_empty() && field.chars().all(|tile| tiles.contains(tile)), "{field}");
        }
    }
    for list in ["hi", "ta"] {
        assert_eq!(refusal(&server, json!({ "game": "ingstr", "dictionary": list })).await, "cannot_tile");
        server.create(json!({ "game": "chain", "dictionary": list })).await;
    }
}

#[tokio::test]
async fn an_operators_list_keeps_a_name_that_is_now_built_in() {
    let server = Server::with("--list russian=list").file("list", "зюзя").start().await;
    let (_, mut ada) = server.solo(with(solo_chain(), json!({ "dictionary": "russian" }))).await;
    assert_eq!(ada.attempt(word("зюзя")).await, "accepted");
}

async fn seek(server: &Server, name: &str, query: &str) -> Client {
    let mut client = Client::connect(format!("ws://{}/ws/match{query}", server.address())).await;
    client.send(json!({ "type": "seek", "game": "chain", "name": name, "key": key_of(name) })).await;
    client.next().await;
    client
}

async fn quick_match_is_per_language(one: &Server, other: &Server) {
    assert_eq!(seek(one, "Ece", "?language=tr").await.last("refused")["code"], "no_word_list");
    let (mut ada, mut olga) = (seek(one, "Ada", "").await, seek(one, "Olga", "?language=ru").await);
    let (mut ivan, mut bo) = (seek(other, "Ivan", "?language=ru-RU").await, seek(other, "Bo", "?language=en").await);
    let (ada, bo, olga, ivan) = tokio::join!(
        ada.wait_for("matched"),
        bo.wait_for("matched"),
        olga.wait_for("matched"),
        ivan.wait_for("matched")
    );
    assert_eq!((&ada, &olga), (&bo, &ivan));
    assert_eq!(one.snapshot(olga["room"].as_str().unwrap()).await["dictionary"], "russian");
}

async fn the_daily_puzzle_is_per_language(one: &Server, other: &Server) {
    let attempt = async |server: &Server, query: &str| server.daily_puzzle(query).await;
    let (english, russian) = (attempt(one, "").await, attempt(one, "?language=ru").await);
    assert!(english.1.is_ascii() && russian.1.chars().all(|tile| ('А'..='Я').contains(&tile)), "{russian:?}");
    assert_eq!((attempt(other, "?language=en").await, attempt(other, "?language=ru").await), (english, russian));
    assert_eq!(one.get("/api/daily?language=tr").await.1["code"], "no_word_list");
}

#[tokio::test]
async fn quick_match_and_the_daily_puzzle_are_per_language() {
    let server = Server::start("").await;
    quick_match_is_per_language(&server, &server).await;
    the_daily_puzzle_is_per_language(&server, &server).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL and NATS; scripts/test --all runs this"]
async fn quick_match_and_the_daily_puzzle_are_per_language_in_a_cluster() {
    let cluster = Cluster::start().await;
    let (one, other) = (cluster.node("").await, cluster.node("").await);
    quick_match_is_per_language(&one, &other).await;
    the_daily_puzzle_is_per_language(&one, &other).await;
}

#[tokio::test]
async fn words_takes_a_language() {
    let home = tempfile::TempDir::new().unwrap();
    let (_, output) = run(&mut ingstr(home.path(), &["words", "--language", "tr"]), "kapı\nIrmak\nkedi\n").await;
    assert!(output.contains("starts with İ") && output.contains("kapı → Irmak → kedi"), "{output}");
}
