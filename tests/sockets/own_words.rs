//! A host's own words: reading a list, saving it, and playing it in a plain room.

use std::{collections::BTreeSet, io::Write};

use reqwest::Method;
use serde_json::{Value, json};

use crate::support::*;

for_both!(own_words_are_planted_and_count_through_a_restart_and_a_rematch, lists_are_saved_with_the_group);

const RELATIONS: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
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
    let words = json!([{ "word": "кошка", "written": "кошка (ж.)", "meaning": "cat" }, { "word": "пёс" }]);
    let problems = json!([{ "text": "24/7", "problem": "not_one_word" }]);
    let pets = json!({ "name": "Pets", "words": words, "language": "ru", "problems": problems });
    let first =
        server.ok(&group.host, &format!("POST {lists}"), json!({ "name": "Pets", "words": [{ "word": "кот" }] })).await;
    let second = server.ok(&group.host, &format!("POST {lists}"), pets.clone()).await;
    assert_eq!(second, with(first, json!({ "word_count": 2 })));
    server.crash_and_resume().await;
    let list = format!("{lists}/{}", text(&second["list"]));
    assert_eq!(server.read(&group.host, &list).await, pets);
    server.ok(&group.host, &format!("PATCH {list}"), json!({ "name": "Animals" })).await;
    assert_eq!(server.read(&group.host, &list).await["name"], "Animals");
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
    let (_, read_back) = read(
        &server,
        "word,meaning\nthe cat,a pet\n24/7,always\nI,\nCat,\nt-shirt,\nturnip,\nsupercalifragilisticexpialidocious,",
    )
    .await;
    let problems: Vec<_> =
        read_back["problems"].as_array().unwrap().iter().map(|line| text(&line["problem"])).collect();
    assert_eq!(problems, ["heading", "not_one_word", "too_short", "repeated", "blocked", "too_long"]);
    assert_eq!(read_back["words"][0], json!({ "word": "cat", "written": "the cat", "meaning": "a pet" }));
    assert_eq!(server.try_create(&json!({ "game": "ingstr", "words": ["turnip"] })).await.1["code"], "bad_word");

    let table = "кошка;домашнее животное\r\nсобака;лучший друг человека\r\n";
    let clean = read(&server, table).await;
    let utf_16: Vec<u8> = format!("\u{feff}{table}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(
        clean.1["words"][1],
        json!({ "word": "собака", "written": "собака", "meaning": "лучший друг человека" })
    );
    assert_eq!(read(&server, utf_16).await, clean);
    assert_eq!(read(&server, encoding_rs::WINDOWS_1251.encode(table).0).await, clean);

    let lines = |count| (0..count).map(|number| format!("{}\ta meaning\n", nth_word(number))).collect::<String>();
    let longest = read(&server, lines(5000)).await.1["words"].take();
    let words: Vec<_> = longest.as_array().unwrap().iter().map(|entry| &entry["word"]).collect();
    assert_eq!((words.len(), server.try_create(&json!({ "game": "ingstr", "words": words })).await.0), (5000, 201));
    assert_eq!(read(&server, lines(5001)).await.1["code"], "too_many_words");
    assert_eq!(read(&server, "PK\x03\x04 a spreadsheet").await.1["code"], "not_text");
}

#[tokio::test]
async fn phrases_and_words_of_two_letters_are_played() {
    let server = Server::start("").await;
    let words = ["me gusta", "el té", "el/la estudiante", "l'eau", "T-shirt"];
    let list = json!({ "language": "es", "words": words, "meanings": { "el té": "tea" } });
    let (room, mut ada) = server.solo(with(ingstr_with("ES TE MEGUSTA TSHIRT"), list.clone())).await;
    assert!(server.get(&format!("/api/rooms/{room}/hint")).await.1["best"]["words"].to_string().contains("\"TE\""));
    assert!(!ada.claims(0).await);
    for _ in 0..3 {
        assert!(ada.claims(1).await);
    }
    assert_eq!((&ada.state()["meanings"]["TE"], &ada.state()["written"]["TE"]), (&json!("tea"), &json!("el té")));

    let (_, mut ada) = server.solo(with(solo_chain(), list)).await;
    for (typed, answer) in [("megusta", "not_a_word"), ("mi gato", "invalid_character"), ("Me gusta", "accepted")] {
        assert_eq!(ada.attempt(word(typed)).await, answer, "{typed}");
    }
}

#[tokio::test]
async fn a_class_gets_the_words_that_it_has_not_had_yet() {
    let server = Server::start("").await;
    let group = server.group(&["Ada"]).await;
    let words: Vec<String> = (0..12).map(nth_word).collect();
    let mut planted = BTreeSet::new();
    for _day in 0..2 {
        let event = server.event(&group, json!({ "format": "sprint", "rounds": 1, "words": words })).await;
        server.direct(&group, &event, "rounds").await;
        server.direct(&group, &event, "end-round").await;
        let puzzle = server.read(&group.host, &event).await["puzzles"][0]["words"].take();
        planted.extend(puzzle.as_array().unwrap().iter().map(|word| text(&word["tiles"])));
    }
    assert_eq!(planted.len(), words.len());
}

/// Each sheet is the XML of its rows.
fn workbook(sheets: &[&str]) -> Vec<u8> {
    let each = |xml: fn(usize) -> String| (1..=sheets.len()).map(xml).collect::<String>();
    let listed = each(|n| format!(r#"<sheet name="Unit {n}" sheetId="{n}" r:id="r{n}"/>"#));
    let links =
        each(|n| format!(r#"<Relationship Id="r{n}" Type="{RELATIONS}/worksheet" Target="worksheets/sheet{n}.xml"/>"#));
    let root = format!(r#"<Relationship Id="r" Type="{RELATIONS}/officeDocument" Target="xl/workbook.xml"/>"#);
    let mut parts = vec![
        ("_rels/.rels".to_owned(), format!("<Relationships>{root}</Relationships>")),
        (
            "xl/workbook.xml".to_owned(),
            format!(r#"<workbook xmlns:r="{RELATIONS}"><sheets>{listed}</sheets></workbook>"#),
        ),
        ("xl/_rels/workbook.xml.rels".to_owned(), format!("<Relationships>{links}</Relationships>")),
    ];
    for (n, rows) in (1..).zip(sheets) {
        parts.push((
            format!("xl/worksheets/sheet{n}.xml"),
            format!("<worksheet><sheetData>{rows}</sheetData></worksheet>"),
        ));
    }
    let mut archive = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for (name, xml) in parts {
        archive.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(xml.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

#[tokio::test]
async fn a_workbook_gives_a_sheet_and_a_hostile_one_is_refused() {
    let server = Server::start("").await;
    let cell = |place: &str, text: &str| format!(r#"<c r="{place}" t="inlineStr"><is><t>{text}</t></is></c>"#);
    let row = |word, meaning| format!("<row>{}{}</row>", cell("B2", word), cell("C2", meaning));
    let file = workbook(&[&row("el gato", "cat"), &row("perro", "dog")]);
    let (_, first) = read(&server, file.clone()).await;
    assert_eq!(first["words"], json!([{ "word": "gato", "written": "el gato", "meaning": "cat" }]));
    assert_eq!(first["layout"]["sheets"], json!(["Unit 1", "Unit 2"]));
    let swapped =
        server.request(Method::POST, "/api/word-lists/read?sheet=2&word_column=2&meaning_column=1").body(file);
    assert_eq!(
        Server::answer(swapped).await.1["words"],
        json!([{ "word": "dog", "written": "dog", "meaning": "perro" }])
    );

    let far_corners = format!("<row>{}</row><row>{}</row>", cell("A1", "cat"), cell("ZZ100000", "dog"));
    for sheet in [" ".repeat(9 << 20), far_corners] {
        assert_eq!(read(&server, workbook(&[&sheet])).await.1["code"], "workbook_too_large");
    }
}
