//! Word chain over the sockets. The rules themselves are tested in the `shared` crate.

use serde_json::{Value, json};

use crate::support::*;

#[tokio::test]
async fn three_play_to_elimination_across_a_restart() {
    let mut server = Server::start("").await;
    let (room, mut ada, mut bo) = server.duel(json!({ "game": "chain", "humans": 3, "first": 0 })).await;
    let mut cy = server.join(&room, "Cy").await;
    assert_eq!(cy.last("snapshot")["state"]["letter"], Value::Null);
    assert_eq!(ada.play(word(" Конь ")).await["events"][0], json!({ "type": "word_added", "seat": 0, "word": "Конь" }));
    assert_eq!(bo.attempt(word("сон")).await, "wrong_first_letter");
    bo.play(word("нога")).await;
    bo.play(bare("undo")).await;
    assert_eq!(cy.wait_for_event("word_undone").await["word"], "нога");
    bo.play(word("нос")).await;
    cy.play(bare("resign")).await;

    server.crash_and_resume().await;
    let mut ada = server.join(&room, "Ada").await;
    assert_eq!(ada.last("snapshot")["state"]["letter"], "с");
    assert_eq!(ada.attempt(word("конь")).await, "already_used");
    ada.play(bare("resign")).await;
    assert_eq!(server.snapshot(&room).await["outcome"], json!({ "winners": [1], "reason": "resigned" }));
}

#[tokio::test]
async fn house_rules_that_need_a_dictionary() {
    let server = Server::with("--words list.txt").file("list.txt", "cat\ntic\ntax\ntot\n").start().await;
    let (_, mut ada) =
        server.solo(json!({ "game": "chain", "dictionary": "default", "options": { "no_dead_ends": true } })).await;
    for (played, answer) in
        [("dog", "not_a_word"), ("tax", "dead_end"), ("cat", "accepted"), ("tic", "dead_end"), ("tot", "accepted")]
    {
        assert_eq!(ada.attempt(word(played)).await, answer, "{played}");
    }
}
