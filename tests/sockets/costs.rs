//! What one request, event or address may take. The `abuse` and `bodies` benchmarks have the times.

use reqwest::Method;
use serde_json::{Value, json};

use crate::support::*;

for_both!(an_event_s_words_are_stored_once_and_count_in_every_room);

async fn read_list(server: &Server, file: String) -> (u16, Value) {
    Server::answer(server.request(Method::POST, "/api/word-lists/read").body(file)).await
}

#[tokio::test]
async fn a_list_or_a_body_that_would_multiply_is_cut_short_or_refused() {
    let server = Server::start("").await;
    let (status, read) = read_list(&server, format!("{}\t{}", "cat/".repeat(40), "x".repeat(900_000))).await;
    assert_eq!((status, &read["words"][0]["word"]), (200, &json!("cat")));
    assert!(read["problems"].as_array().unwrap().len() < 10);
    let too_many = read_list(&server, format!("{}\t{}", "cat/".repeat(100_000), "x".repeat(500_000))).await.1;
    assert_eq!(too_many["problems"][0]["problem"], "not_one_word");
    assert_eq!(read_list(&server, "a\",\"b\n".repeat(16_000)).await.0, 200);
    assert_eq!(read_list(&server, "a\",\"b\n".repeat(100_000)).await.1["code"], "too_many_words");
    let with_empty_rows = format!("cat,gato\ndog,perro\n{}", ",\n".repeat(100_000));
    assert_eq!(
        read_list(&server, with_empty_rows).await.1["words"][1],
        json!({ "word": "dog", "written": "dog", "meaning": "perro" })
    );

    let (status, refusal) = server.try_create(&json!({ "game": "chain", "options": { "x": vec![0; 300_000] } })).await;
    assert!(status == 400 && text(&refusal["message"]).contains("60000 values"), "{refusal}");
    let commas = json!({ "game": "chain", "words": ["cat"], "meanings": { "cat": "\",[{".repeat(30_000) } });
    assert_eq!(server.try_create(&commas).await.0, 201);

    let words: Vec<String> = (0..600).map(nth_word).collect();
    let meanings: serde_json::Map<_, _> = words.iter().map(|word| (word.clone(), json!("x".repeat(1000)))).collect();
    for (is_public, status) in [(false, 201), (true, 413)] {
        let request = json!({ "game": "chain", "public": is_public, "words": words, "meanings": meanings });
        assert_eq!(server.try_create(&request).await.0, status);
    }
}

async fn an_event_s_words_are_stored_once_and_count_in_every_room(database: &str) {
    let mut server = Server::start(database).await;
    let group = server.group(&["Ada", "Bo", "Cy", "Di"]).await;
    let request = json!({ "format": "swiss", "game": "chain", "words": ["zorb"], "meanings": { "zorb": "a ball" } });
    let event = server.event(&group, request).await;
    server.direct(&group, &event, "rounds").await;
    server.crash_and_resume().await;
    if database.is_empty() {
        let copies = "SELECT count(*) FROM rooms WHERE header LIKE '%zorb%'";
        assert_eq!(
            rusqlite::Connection::open(server.database()).unwrap().query_row(copies, [], |row| row.get(0)),
            Ok(0)
        );
    }
    let mut meanings = 0;
    for member in &group.members {
        let mut seat = server.sit_in(&event, member).await;
        if seat.last("seated")["seat"] == 0 {
            meanings += usize::from(seat.play(word("zorb")).await.to_string().contains("a ball"));
        }
    }
    assert_eq!(meanings, 2);
}

#[tokio::test]
async fn one_address_holds_a_quarter_of_the_rooms_and_finished_ones_hold_none() {
    let server = Server::start("--max-rooms 60 --trusted-proxy 127.0.0.1").await;
    for _ in 0..20 {
        server.solo(solo_chain()).await.1.play(bare("resign")).await;
    }
    until("the finished rooms to leave memory", async || server.metric("rooms").await == 0).await;

    let create = async || {
        let request = server.request(Method::POST, "/api/rooms").header("x-forwarded-for", ABUSER);
        Server::answer(request.json(&solo_chain())).await
    };
    for _ in 0..15 {
        assert_eq!(create().await.0, 201);
    }
    assert_eq!(create().await.1["code"], "too_many_rooms");
    server.create(solo_chain()).await;
}

#[tokio::test]
async fn rounds_that_start_by_themselves_stop_at_their_host_s_allowance() {
    let server = Server::start("--rooms-per-address 3").await;
    let group = server.group(&["Ada"]).await;
    let request =
        json!({ "format": "sprint", "rounds": 50, "round_seconds": 60, "break_seconds": 60, "words": ["cat"] });
    let event = server.event(&group, request).await;
    server.direct(&group, &event, "rounds").await;
    for number in 1..20 {
        server.new_member(&group, &format!("Pupil {number}")).await;
    }
    let stopped = server
        .skip_until(&group, &event, |event| event["phase"] == "waiting" && event.get("left_ms") == Some(&Value::Null))
        .await;
    assert!((2..10).contains(&stopped["round"].as_u64().unwrap()), "{stopped}");
    assert_eq!(server.outcome(&group.host, &format!("POST {event}/rounds"), Value::Null).await, "429 too_many_rooms");
}
