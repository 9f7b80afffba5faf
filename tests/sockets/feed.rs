//! The feed pushes the lobby and a player's games.

use serde_json::{Value, json};

use crate::support::*;

async fn follow_a_game(own_node: &Server, other_node: &Server) {
    let [ada, bo] = own_node.players(["Ada", "Bo"]).await;
    let mut feed = other_node.socket_as(&ada, "feed").await;
    let mut stranger = other_node.socket_with("feed", &[]).await;
    assert_eq!(feed.wait_for("me").await["games"], json!([]));

    let room = own_node.create(json!({ "game": "chain", "first": 1, "public": true })).await;
    let mut at_ada = own_node.sit(&ada, &room).await;
    feed.wait_until(|frame| frame["games"][0]["summary"]["phase"] == "waiting").await;
    stranger.wait_until(|frame| frame["open"][0]["room"] == room).await;
    let mut at_bo = own_node.sit(&bo, &room).await;
    feed.wait_until(|frame| frame["games"][0]["summary"]["turn"] == 1).await;
    stranger.wait_until(|frame| frame["live"][0]["room"] == room).await;
    at_bo.play(word("cat")).await;
    let game = feed.wait_until(|frame| frame["games"][0]["summary"]["turn"] == 0).await["games"][0].take();
    assert_eq!(json!([game["room"], game["seat"]]), json!([room, 0]));

    feed.send(json!({ "type": "subscribe", "lobby": false, "except": room })).await;
    feed.wait_for("subscribed").await;
    assert_eq!(feed.next().await, json!({ "type": "me", "games": [] }));
    feed.send(json!({ "type": "subscribe", "lobby": false })).await;
    assert_eq!(feed.wait_for("me").await["games"][0]["room"], room);
    at_ada.play(bare("resign")).await;
    assert_eq!(feed.next().await, json!({ "type": "me", "games": [] }));
    stranger.send(bare("ping")).await;
    stranger.wait_for("pong").await;
    assert!(stranger.received.iter().all(|frame| frame["type"] != "me" && frame["games"] == Value::Null));
}

#[tokio::test]
async fn a_game_is_followed_from_its_waiting_room_to_its_end() {
    let server = Server::start("").await;
    follow_a_game(&server, &server).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL and NATS; scripts/test --all runs this"]
async fn a_game_is_followed_from_another_node_of_a_cluster() {
    let cluster = Cluster::start().await;
    follow_a_game(&cluster.node("").await, &cluster.node("").await).await;
}
