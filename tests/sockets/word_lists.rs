//! The operator's word lists. The forms that a file may take are tested beside the reader.

use serde_json::{Value, json};

use crate::support::*;

async fn accepts(server: &Server, dictionary: &str, word: &str) -> bool {
    server.solo(with(ingstr_with(word), json!({ "dictionary": dictionary }))).await.1.claims(0).await
}

#[tokio::test]
async fn words_replaces_the_builtin_list_and_the_log_says_what_was_read() {
    let mut server =
        Server::with("--words mine.txt").file("mine.txt", b"My list\r\nZORK\r\ncaf\xe9,2\r\n").start().await;
    for (word, accepted) in [("ZORK", true), ("CAFÉ", true), ("CAT", false)] {
        assert_eq!(accepts(&server, "default", word).await, accepted, "{word}");
    }
    assert!(accepts(&server, "english", "CAT").await);
    server.stop(rustix::process::Signal::TERM).await;
    let log = server.program.output();
    assert!(log.contains("words=2") && log.contains("line 1: My list"), "{log}");
}

#[tokio::test]
async fn a_list_in_a_windows_code_page_is_read() {
    let server = Server::with("--list ru=ru.txt").file("ru.txt", b"\xea\xee\xed\xfc\n\xed\xee\xf1\n").start().await;
    assert!(accepts(&server, "ru", "КОНЬ").await);
}

#[tokio::test]
async fn the_operator_adds_and_blocks_words() {
    let builder = Server::with("--add-words add.txt --block-words block.txt --list Pets=pets.txt");
    let server =
        builder.file("add.txt", "zork\ngrue").file("block.txt", "Dog\ngrue").file("pets.txt", "dog\ncat").start().await;
    for (dictionary, word, accepted) in [
        ("default", "ZORK", true),
        ("default", "DOGS", true),
        ("default", "DOG", false),
        ("default", "GRUE", false),
        ("Pets", "CAT", true),
        ("Pets", "DOG", false),
        ("Pets", "ZORK", false),
    ] {
        assert_eq!(accepts(&server, dictionary, word).await, accepted, "{dictionary}: {word}");
    }
}

#[tokio::test]
async fn a_room_chooses_a_named_list_and_is_dealt_its_letters() {
    let mut server = Server::with("--list Русский=ru.txt").file("ru.txt", "кот\nток\nокоток").start().await;
    let offered = server.get("/api/server").await.1["dictionaries"].take();
    assert_eq!(offered[1], json!({ "id": "Русский", "kind": "list", "name": "Русский" }));
    let (_, ada) = server.solo(json!({ "game": "ingstr", "dictionary": "Русский" })).await;
    assert_eq!(ada.last("snapshot")["referee"], offered[1]);
    assert!(ada.last("snapshot")["state"]["field"][0].as_str().unwrap().chars().all(|letter| "КОТ".contains(letter)));

    // If the list is taken away, the game opens and waits for it.
    let (room, mut ada) = server.solo(with(ingstr_with("КОТ ТОК"), json!({ "dictionary": "Русский" }))).await;
    assert!(ada.claims(0).await);
    server.set_flags("");
    server.crash_and_resume().await;
    let mut ada = server.join(&room, "Ada").await;
    assert_eq!(
        [&ada.last("snapshot")["referee"], &ada.last("snapshot")["state"]["inventories"]],
        [&Value::Null, &json!([["КОТ"]])]
    );
    assert_eq!(ada.attempt(identify(0)).await, "dictionary_unavailable");
}

#[tokio::test]
async fn a_list_that_cannot_be_used_is_named_with_the_cause() {
    for (flags, content, cause) in [
        ("--words list", &b"\n"[..], "word list list: it holds no words"),
        ("--list ru=list", b"\0\x01\x02\0\0\x03", "word list list: it is not a text file"),
        ("--list english=list", b"cat", "is taken"),
        ("--list list", b"cat", "as in Deutsch=de.txt"),
    ] {
        let error = Server::with(flags).file("list", content).startup_error().await;
        assert!(error.contains(cause), "{error}");
    }
}

#[tokio::test]
async fn the_log_says_that_a_hunspell_lists_inflections_do_not_count() {
    let mut server = Server::with("--words en.dic").file("en.dic", "3\nlamp/S\nriver/SM\nsoon").start().await;
    assert!(accepts(&server, "default", "RIVER").await && !accepts(&server, "default", "RIVERS").await);
    server.stop(rustix::process::Signal::TERM).await;
    let log = server.program.output();
    assert!(log.contains("words=3") && log.contains("inflections do not count"), "{log}");
}

#[tokio::test]
async fn a_refusal_names_the_flag_that_chooses_a_column() {
    let list = "noun,lamp\nverb,run\nnoun,river\nnoun,cat";
    let error = Server::with("--words list").file("list", list).startup_error().await;
    assert!(error.contains("name the column of the words with --list-column"), "{error}");
    let error = Server::with("--words list --list-column lost=2").file("list", list).startup_error().await;
    assert!(error.contains("lost, which no other flag loads"), "{error}");
    let server = Server::with("--words list --list-column list=2").file("list", list).start().await;
    assert!(accepts(&server, "default", "LAMP").await && !accepts(&server, "default", "NOUN").await);
}

#[tokio::test]
async fn list_check_shows_what_is_read_and_what_is_skipped() {
    let home = tempfile::TempDir::new().unwrap();
    std::fs::write(home.path().join("list"), "english,spanish\nlamp,lámpara\nriver,río\nice cream,helado").unwrap();
    let (status, output) = run(&mut ingstr(home.path(), &["list", "check", "list"]), "").await;
    let report = "Words: 2\n  lamp\n  river\nSkipped lines: 2\n  line 1: english,spanish (a heading)\n  line 4: ice cream,helado\n";
    assert!(status == 0 && output.ends_with(report), "{output}");
    let (status, output) = run(&mut ingstr(home.path(), &["list", "check", "list", "--column", "dutch"]), "").await;
    assert!(status == 1 && output.contains("no column “dutch”"), "{output}");
}
