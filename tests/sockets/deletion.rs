//! What a player's deletion does to other people, and what their download has.

use serde_json::{Value, json};

use crate::support::{Server, for_both, rated_chain, text};

for_both!(deleting_resigns_games_closes_invites_and_leaves_reports, the_download_has_group_names_and_reports);

async fn deleting_resigns_games_closes_invites_and_leaves_reports(database: &str) {
    let server = Server::start(database).await;
    let [ada, rude] = server.players(["Ada", "Rude"]).await;
    let (game, [mut opponent, mut seat]) = server.begin_chain(rated_chain(), [&ada, &rude]).await;
    seat.say("go away").await;
    for comment in ["first comment", "second comment", "second comment"] {
        server.ok(&ada, &format!("POST rooms/{game}/reports"), json!({ "seat": 1, "comment": comment })).await;
    }
    let invite = server.create(json!({ "game": "chain" })).await;
    server.sit(&rude, &invite).await;
    let others_invite = server.create(json!({ "game": "chain", "humans": 3 })).await;
    server.sit(&ada, &others_invite).await;
    server.sit(&rude, &others_invite).await;

    server.ok(&rude, "DELETE me", Value::Null).await;
    let ending = opponent.wait_for_event("game_over").await;
    assert_eq!(json!([ending["winners"], ending["reason"]]), json!([[0], "resigned"]));
    assert_eq!(server.read(&ada, "me").await["ratings"]["chain"]["games"], 1);
    assert_eq!(server.snapshot(&invite).await["outcome"]["reason"], "closed");
    assert_eq!(server.summary(&others_invite).await["free_seats"], 2);

    server.ok(&ada, "DELETE me", Value::Null).await;
    let reports = server.operate(&format!("players reports {database}")).await;
    let counts = ["first comment", "second comment", "> go away", &rude.id].map(|part| reports.matches(part).count());
    assert_eq!(counts, [1, 1, 2, 2], "{reports}");
}

async fn the_download_has_group_names_and_reports(database: &str) {
    let server = Server::start(database).await;
    let group = server.group(&[]).await;
    let [ada, bo] = server.players(["Ada", "Bo"]).await;
    server.ok(&ada, "POST groups/join", json!({ "code": group.code, "name": "Ada Lovelace" })).await;
    server.ok(&group.host, &format!("DELETE groups/{}/members/{}", group.id, ada.id), Value::Null).await;
    let room = server.beat(json!({ "game": "chain", "first": 0 }), &ada, &bo).await;
    server.ok(&ada, &format!("POST rooms/{room}/reports"), json!({ "seat": 1, "comment": "unkind" })).await;
    let data = server.read(&ada, "me/export").await;
    assert_eq!(
        [&data["groups"][0]["member_name"], &data["reports"][0]["comment"]].map(text),
        ["Ada Lovelace", "unkind"]
    );
    assert_eq!(server.read(&bo, "me/export").await["reports"], json!([]));
}
