//! Chat, petitions, rematches and erasure.

use serde_json::{Value, json};

use crate::support::*;

/// The line as it was passed on, or the code of the refusal.
async fn say(client: &mut Client, text: &str) -> String {
    client.send(json!({ "type": "chat", "text": text })).await;
    let answer = client.wait_until(|frame| frame["type"] == "chat" || frame["type"] == "refused").await;
    answer.get("code").unwrap_or(&answer["text"]).as_str().unwrap().to_owned()
}

#[tokio::test]
async fn chat_is_tidied_limited_and_kept_and_leaves_the_game_alone() {
    let mut server = Server::start("").await;
    let (room, mut ada, _bo) = server.duel(ingstr_with("CAT DOG")).await;
    assert_eq!(say(&mut server.watch(&room).await, "psst").await, "read_only");
    assert_eq!(say(&mut ada, " good\n\u{1b}luck\u{202e} ").await, "good luck");
    assert_eq!([say(&mut ada, " ").await, say(&mut ada, &"a".repeat(301)).await], ["bad_chat", "bad_chat"]);
    let mut said = 1;
    while say(&mut ada, "again").await != "rate_limited" {
        said += 1;
        assert!(said < 30);
    }
    server.crash_and_resume().await;
    let snapshot = server.join(&room, "Bo").await.last("snapshot").clone();
    assert_eq!((snapshot["chat"].as_array().unwrap().len(), &snapshot["rev"]), (said, &json!(2)));
}

#[tokio::test]
async fn the_block_list_covers_names_chat_and_chain_words() {
    let server = Server::with("--block-words blocked").file("blocked", "turnip\nbig cheese\n").start().await;
    let (room, mut ada) = server.solo(solo_chain()).await;
    assert_eq!(ada.attempt(word("TURNIP")).await, "blocked_word");
    assert_eq!(
        [say(&mut ada, "you Turnip!").await, say(&mut ada, "t.u.r.n.i.p").await],
        ["blocked_word", "blocked_word"]
    );
    assert_eq!(say(&mut ada, "the Big Cheese is here").await, "blocked_word");
    assert_eq!(say(&mut ada, "turnips, Scunthorpe").await, "turnips, Scunthorpe");
    assert_eq!(server.snapshot(&room).await["rev"], 1);
    let mut guest = server.socket(&server.create(solo_chain()).await, "play").await;
    guest.send(json!({ "type": "join", "name": "Mr Turnip", "key": key_of("x") })).await;
    assert_eq!(guest.next().await["code"], "blocked_word");
}

#[tokio::test]
async fn a_seat_cannot_be_taken_while_its_page_reloads() {
    let server = Server::start("--reclaim-after 1h").await;
    let (room, ada, mut bo) = server.duel(ingstr_with("CAT DOG")).await;
    drop(ada);
    bo.wait_until(|frame| frame["seats"][0]["online"] == false).await;
    let (_, answer) =
        server.post(&format!("/api/rooms/{room}/petitions"), json!({ "seat": 0, "key": key_of("Bo 2") })).await;
    assert_eq!(answer["code"], "petition_too_soon");
}

#[tokio::test]
async fn rematches_count_as_new_rooms() {
    let server = Server::start("--rooms-per-address 1").await;
    let (_, mut ada) = server.solo(solo_chain()).await;
    ada.play(bare("resign")).await;
    assert_eq!(ada.attempt(bare("rematch")).await, "too_many_rooms");
}

#[tokio::test]
async fn a_lost_seat_needs_every_other_player_and_the_old_key_still_works() {
    let server = Server::start("--reclaim-after 10ms --rate-limits off").await;
    let room = server.create(with(ingstr_with("CAT DOG"), json!({ "humans": 3 }))).await;
    let (ada, mut bo, mut cy) =
        (server.join(&room, "Ada").await, server.join(&room, "Bo").await, server.join(&room, "Cy").await);
    let ask = async |name: &str| {
        server.post(&format!("/api/rooms/{room}/petitions"), json!({ "seat": 0, "key": key_of(name) })).await
    };
    assert_eq!(ask("New").await.1["code"], "cannot_petition");
    drop(ada);
    bo.wait_until(|frame| frame["seats"][0]["online"] == false).await;
    assert_eq!(ask("Bo").await.1["code"], "cannot_petition");

    let vote = |code: &Value| json!({ "type": "vote", "code": code, "agree": true });
    until("the wait to pass", async || ask("New").await.0 == 202).await;
    let code = ask("New").await.1["code"].take();
    bo.send(vote(&code)).await;
    bo.send(vote(&code)).await;
    bo.play(bare("end")).await;
    assert_eq!(server.snapshot(&room).await["seats"][0]["petition"], json!({ "code": code, "agreed": [1] }));
    cy.send(vote(&code)).await;
    cy.wait_for_event("seat_restored").await;
    for name in ["New", "Ada"] {
        assert_eq!(server.join(&room, name).await.last("seated")["seat"], 0);
    }
}

#[tokio::test]
async fn a_rematch_waits_for_everyone_and_erasure_follows_it_and_leaves_no_trace() {
    let server = Server::start("").await;
    let room = server.create(ingstr_with("CAT DOG")).await;
    let (mut ada, mut bo) = (server.join(&room, "Augusta King").await, server.join(&room, "Bo").await);
    assert_eq!(ada.attempt(bare("rematch")).await, "no_rematch");
    say(&mut ada, "my telephone number").await;
    ada.play(bare("resign")).await;
    ada.play(bare("rematch")).await;
    assert_eq!(ada.attempt(bare("rematch")).await, "no_rematch");
    bo.play(bare("rematch")).await;
    let next = bo.wait_for_event("rematched").await["room"].as_str().unwrap().to_owned();
    let snapshot = server.join(&next, "Bo").await.last("snapshot").clone();
    assert_eq!((&snapshot["series"], &snapshot["state"]["turn"]["seat"]), (&json!([0, 1]), &json!(1)));

    let erase =
        async |name: &str| server.post(&format!("/api/rooms/{room}/erase"), json!({ "key": key_of(name) })).await;
    assert_eq!(erase("Stranger").await.0, 403);
    assert_eq!(erase("Augusta King").await, (200, json!([room, next])));
    for room in [&room, &next] {
        let snapshot = server.snapshot(room).await;
        assert_eq!(
            (&snapshot["seats"][0]["name"], &snapshot["seats"][1]["name"], &snapshot["chat"]),
            (&json!("#1"), &json!("Bo"), &json!([]))
        );
    }
    let stored = server.stored_bytes();
    assert!(stored.contains("\"Bo\"") && !stored.contains("Augusta") && !stored.contains("telephone"));
}

#[tokio::test]
async fn summaries_leave_out_unknown_rooms_and_load_none() {
    let mut server = Server::start("").await;
    let (room, _ada, _bo) = server.duel(ingstr_with("CAT DOG")).await;
    server.crash_and_resume().await;
    let (_, summaries) = server.post("/api/summaries", json!(["2222222222", room])).await;
    assert_eq!((summaries.as_array().unwrap().len(), &summaries[0]["turn"]), (1, &json!(0)));
    assert_eq!(server.metric("rooms").await, 0);
    assert_eq!(server.post("/api/summaries", json!(vec![room; 101])).await.0, 400);
}

#[tokio::test]
async fn strangers_cannot_petition_for_each_other_s_seats() {
    let server = Server::start("--reclaim-after 10ms").await;
    let (mut ada, mut bo) = (server.seek("Ada").await, server.seek("Bo").await);
    let (matched, _) = tokio::join!(ada.wait_for("matched"), bo.wait_for("matched"));
    let (public, ..) = server.duel(with(ingstr_with("CAT DOG"), json!({ "public": true }))).await;
    for room in [matched["room"].as_str().unwrap(), &public] {
        until("Ada to be offline", async || server.snapshot(room).await["seats"][0]["online"] == false).await;
        let (_, answer) =
            server.post(&format!("/api/rooms/{room}/petitions"), json!({ "seat": 0, "key": key_of("New") })).await;
        assert_eq!(answer["code"], "cannot_petition");
    }
}

#[tokio::test]
async fn a_key_won_by_petition_cannot_erase_and_the_first_holder_is_told_and_revokes_it() {
    let mut server = Server::start("--reclaim-after 10ms --rate-limits off").await;
    let (room, ada, mut bo) = server.duel(ingstr_with("CAT DOG")).await;
    drop(ada);
    let ask = async |name: &str| {
        server.post(&format!("/api/rooms/{room}/petitions"), json!({ "seat": 0, "key": key_of(name) })).await
    };
    until("the wait to pass", async || ask("Thief").await.0 == 202).await;
    assert_eq!(ask("Outsider").await.1["code"], "petition_pending");
    bo.send(json!({ "type": "vote", "code": ask("Thief").await.1["code"], "agree": true })).await;
    bo.wait_for_event("seat_restored").await;

    let mut thief = server.join(&room, "Thief").await;
    let (status, refusal) = server.post(&format!("/api/rooms/{room}/erase"), json!({ "key": key_of("Thief") })).await;
    assert_eq!((status, &refusal["code"]), (403, &json!("not_first_key")));
    assert_eq!(thief.attempt(bare("revoke_keys")).await, "not_first_key");

    let mut ada = server.join(&room, "Ada").await;
    assert_eq!(ada.wait_for("other_keys").await["count"], 1);
    assert_eq!(ada.play(bare("revoke_keys")).await["events"], json!([{ "type": "keys_revoked", "seat": 0 }]));
    assert_eq!(thief.wait_for("refused").await["code"], "key_revoked");
    thief.wait_for_close().await;
    assert_eq!(ada.attempt(bare("revoke_keys")).await, "no_other_keys");

    server.crash_and_resume().await;
    let mut thief = server.socket(&room, "play").await;
    thief.send(json!({ "type": "join", "name": "Thief", "key": key_of("Thief") })).await;
    assert_eq!(thief.next().await["type"], "refused");
}
