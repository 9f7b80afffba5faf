//! A seat key dies with the sign-in of a device that has used it.

use serde_json::{Value, json};

use crate::support::{Cluster, Player, Server, bare, for_both, key_of, rated_chain, solo_chain, text, word};

for_both!(
    a_key_dies_with_its_device,
    a_ban_holds_a_key_until_it_is_lifted,
    keys_from_a_quick_match_a_rematch_and_an_import_die_too,
    signing_in_as_somebody_else_kills_the_keys_and_a_merge_keeps_them
);

async fn answer_to_key(server: &Server, player: Option<&Player>, room: &str, key: &str) -> String {
    let (_, answer) = server.try_key(player, room, key).await;
    text(answer.get("code").unwrap_or(&answer["type"]))
}

async fn sign_out_a_phone(own_node: &Server, other_node: &Server) {
    let [laptop, bo, next] = own_node.players(["Ada", "Bo", "Next"]).await;
    let phone = own_node.add_device(&laptop).await;
    let room = own_node.create(rated_chain()).await;
    let key = key_of("phone");
    let _seat = own_node.try_key(Some(&phone), &room, &key).await;
    let _bo = own_node.sit(&bo, &room).await;
    let (mut by_key_alone, answer) = other_node.try_key(None, &room, &key).await;
    assert_eq!(answer["type"], "seated");

    own_node.ok(&phone, "POST me/sign-out", Value::Null).await;
    assert_eq!(by_key_alone.wait_for("refused").await["code"], "signed_out");
    for player in [None, Some(&next)] {
        assert_eq!(answer_to_key(other_node, player, &room, &key).await, "signed_out");
    }
    for route in ["seat", "erase"] {
        assert_eq!(other_node.post(&format!("/api/rooms/{room}/{route}"), json!({ "key": key })).await.0, 401);
    }
    other_node.ok(&next, "POST me/import", json!({ "seats": [{ "room": room, "key": key }] })).await;
    assert_eq!(other_node.read(&next, "me/games").await["games"], json!([]));

    // Its player still has the seat, and the same key is a new one in another room.
    other_node.try_key(Some(&laptop), &room, &key).await.0.play(word("cat")).await;
    assert_eq!(answer_to_key(other_node, None, &other_node.create(solo_chain()).await, &key).await, "seated");
}

#[tokio::test]
async fn a_seat_link_dies_for_the_player_who_borrowed_it_too() {
    let server = Server::start("").await;
    let [ada, borrower] = server.players(["Ada", "Bo"]).await;
    let room = server.create(solo_chain()).await;
    let key = key_of("link");
    let _own = server.try_key(Some(&ada), &room, &key).await;
    let (mut borrowed, _) = server.try_key(Some(&borrower), &room, &key).await;
    assert_eq!(borrowed.say("a secret").await, "chat");
    let read_chat = async || server.read(&borrower, &format!("rooms/{room}")).await["chat"].take();
    assert_eq!(read_chat().await[0]["text"], "a secret");
    server.ok(&ada, "POST me/sign-out", Value::Null).await;
    assert_eq!(borrowed.wait_for("refused").await["code"], "signed_out");
    assert_eq!(read_chat().await, json!([]));
    for key in [key, key_of("another")] {
        assert_eq!(answer_to_key(&server, Some(&borrower), &room, &key).await, "signed_out");
    }
}

async fn a_key_dies_with_its_device(database: &str) {
    let server = Server::start(database).await;
    sign_out_a_phone(&server, &server).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL and NATS; scripts/test --all runs this"]
async fn a_key_dies_on_every_node_of_a_cluster() {
    let cluster = Cluster::start().await;
    sign_out_a_phone(&cluster.node("").await, &cluster.node("").await).await;
}

async fn a_ban_holds_a_key_until_it_is_lifted(database: &str) {
    let server = Server::start(database).await;
    let ada = server.player("Ada").await;
    let (room, key) = (server.create(solo_chain()).await, key_of("Ada"));
    server.try_key(Some(&ada), &room, &key).await;
    let (mut by_key_alone, _) = server.try_key(None, &room, &key).await;
    server.operate(&format!("players ban {} --for 1h {database}", ada.id)).await;
    assert_eq!(by_key_alone.wait_for("refused").await["code"], "banned");
    assert_eq!(answer_to_key(&server, None, &room, &key).await, "banned");
    server.operate(&format!("players unban {} {database}", ada.id)).await;
    assert_eq!(answer_to_key(&server, None, &room, &key).await, "seated");
}

async fn keys_from_a_quick_match_a_rematch_and_an_import_die_too(database: &str) {
    let server = Server::start(database).await;
    let ada = server.player("Ada").await;
    let key = key_of("Ada");
    let mut seeker = server.socket_as(&ada, "match").await;
    seeker.send(json!({ "type": "seek", "game": "ingstr", "name": "Ada", "key": key })).await;
    seeker.wait_for("seeking").await;
    let _bo = server.seek("Bo").await;
    let matched = text(&seeker.wait_for("matched").await["room"]);

    let (mut seat, _) = server.try_key(Some(&ada), &server.create(solo_chain()).await, &key).await;
    seat.play(bare("resign")).await;
    seat.play(bare("rematch")).await;
    let rematch = text(&seat.wait_for_event("rematched").await["room"]);

    let (imported, _) = server.solo(solo_chain()).await;
    server.ok(&ada, "POST me/import", json!({ "seats": [{ "room": imported, "key": key }] })).await;

    server.ok(&ada, "POST me/sign-out", Value::Null).await;
    for room in [matched, rematch, imported] {
        assert_eq!(answer_to_key(&server, None, &room, &key).await, "signed_out");
    }
}

async fn signing_in_as_somebody_else_kills_the_keys_and_a_merge_keeps_them(database: &str) {
    let server = Server::start(database).await;
    for (keep_apart, expected) in [(true, "signed_out"), (false, "seated")] {
        let [present, ada] = server.players(["Present", "Ada"]).await;
        let (room, key) = (server.create(solo_chain()).await, key_of("present"));
        server.try_key(Some(&present), &room, &key).await;
        let code = server.ok(&ada, "POST me/link", Value::Null).await["code"].take();
        server.ok(&present, "POST players/sign-in", json!({ "code": code, "keep_apart": keep_apart })).await;
        assert_eq!(answer_to_key(&server, None, &room, &key).await, expected);
    }
}
