//! Making two players one: when it is not done, and what is kept of both.

use serde_json::{Value, json};

use crate::support::{Player, Server, bare, for_both, points_by_name, text};

for_both!(
    a_merge_changes_no_other_device_and_moves_no_ban,
    the_better_round_of_a_sprint_is_kept,
    the_attempt_with_progress_is_kept,
    a_merge_changes_no_number_of_a_tournament
);

async fn a_merge_changes_no_other_device_and_moves_no_ban(database: &str) {
    let server = Server::start(database).await;
    let [ada, bo, banned, cy] = server.players(["Ada", "Bo", "Banned", "Cy"]).await;
    let phone = server.add_device(&bo).await;
    let answer = server.merge(&bo, &ada).await;
    assert_eq!(json!([answer["player"], answer["merged"]]), json!([ada.id, null]));
    assert_eq!(server.read(&phone, "me").await["player"], bo.id);

    server.operate(&format!("players ban {} --for 1h {database}", banned.id)).await;
    assert_eq!(server.merge(&cy, &banned).await["code"], "banned");
    assert_eq!(server.merge(&banned, &ada).await["merged"], Value::Null);
    assert_eq!(server.read(&ada, "me").await["banned_hours"], Value::Null);
    assert!(server.operate(&format!("players bans {database}")).await.starts_with(&banned.id));

    // Whoever has the merged player's code does not become the other.
    let recovery = server.ok(&cy, "POST me/recovery-code", Value::Null).await["code"].take();
    assert_eq!(server.merge(&cy, &ada).await["merged"], true);
    assert_eq!(server.post("/api/players/sign-in", json!({ "code": recovery })).await.0, 404);
}

async fn the_better_round_of_a_sprint_is_kept(database: &str) {
    let server = Server::start(database).await;
    let group = server.group(&["Phone", "Laptop"]).await;
    let [phone, laptop] = &group.members[..] else { unreachable!() };
    let event = server.event(&group, json!({ "format": "sprint", "rounds": 2, "words": ["banana"] })).await;
    for player in [laptop, phone] {
        server.direct(&group, &event, "rounds").await;
        server.sit_in(&event, player).await.claim_any(&["banana"]).await;
        if player.id == laptop.id {
            server.direct(&group, &event, "end-round").await;
        }
    }
    server.merge(phone, laptop).await;
    assert_eq!(points_by_name(&server.read(&group.host, &event).await), ["1 Laptop 12"]);
}

async fn the_attempt_with_progress_is_kept(database: &str) {
    let server = Server::start(database).await;
    for is_own_begun in [false, true] {
        let players = server.players(["Phone", "Laptop"]).await;
        let attempt = async |player: &Player| text(&server.ok(player, "POST daily", Value::Null).await["room"]);
        let rooms = [attempt(&players[0]).await, attempt(&players[1]).await];
        let begun = usize::from(is_own_begun);
        server.sit(&players[begun], &rooms[begun]).await.play(json!({ "type": "hint", "slot": 0 })).await;
        server.merge(&players[0], &players[1]).await;
        assert_eq!(attempt(&players[1]).await, rooms[begun]);
    }
}

async fn a_merge_changes_no_number_of_a_tournament(database: &str) {
    let server = Server::start(database).await;
    let group = server.group(&["Phone", "Laptop"]).await;
    let [phone, laptop] = &group.members[..] else { unreachable!() };
    let event = server.event(&group, json!({ "format": "swiss", "game": "chain", "rounds": 1 })).await;
    server.direct(&group, &event, "rounds").await;
    server.sit_in(&event, laptop).await.play(bare("resign")).await;
    assert_eq!(points_by_name(&server.read(&group.host, &event).await), ["1 Phone 1", "2 Laptop 0"]);
    server.merge(phone, laptop).await;
    assert_eq!(points_by_name(&server.read(&group.host, &event).await), ["1 Laptop 1", "2 #1 0"]);
}
