//! Removing, reporting and banning one player.

use serde_json::{Value, json};

use crate::support::*;

for_both!(a_removed_player_stays_out_and_one_who_left_may_return, a_report_reaches_the_operator_who_bans_and_unbans);

async fn a_removed_player_stays_out_and_one_who_left_may_return(database: &str) {
    let mut server = Server::start(database).await;
    let [ada, bo, cy, di] = server.players(["Ada", "Bo", "Cy", "Di"]).await;
    let room = server.create(json!({ "game": "chain", "humans": 5 })).await;
    let mut host = server.sit(&ada, &room).await;
    let mut guests = [server.sit(&bo, &room).await, server.sit(&cy, &room).await, server.sit(&di, &room).await];
    host.play(json!({ "type": "free_seat", "seat": 1 })).await;
    guests[1].begin(bare("leave")).await;
    guests[1].wait_for_close().await;
    server.crash_and_resume().await;

    assert_eq!(server.try_sit(&server.add_device(&bo).await, &room).await.1["code"], "seat_freed");
    let mut as_guest = server.socket_as(&bo, &format!("{room}/play?guest")).await;
    as_guest.send(json!({ "type": "join", "name": "Not Bo", "key": key_of("Not Bo") })).await;
    assert_eq!(as_guest.next().await["code"], "seat_freed");
    assert_eq!(server.read(&bo, "me/games").await["games"], json!([]));
    assert_eq!(server.read(&di, "me/games").await["games"][0]["seat"], 1);
    assert_eq!(
        [server.try_sit(&di, &room).await.1["seat"].take(), server.try_sit(&cy, &room).await.1["seat"].take()],
        [1, 2]
    );
}

async fn a_report_reaches_the_operator_who_bans_and_unbans(database: &str) {
    let server = Server::start(database).await;
    let operate = async |words: &str| server.operate(&format!("players {words} {database}")).await;
    let [ada, bo] = server.players(["Ada", "Bo"]).await;
    server.beat(with(rated_chain(), json!({ "public": true })), &bo, &ada).await;
    let (room, [mut at_ada, mut at_bo]) = server.begin_chain(rated_chain(), [&ada, &bo]).await;
    for (seat, text) in [(&mut at_ada, "good luck"), (&mut at_bo, "go away")] {
        seat.send(json!({ "type": "chat", "text": text })).await;
        seat.wait_until(|frame| frame["text"] == text).await;
    }
    let report = format!("POST rooms/{room}/reports");
    assert_eq!(server.call(&ada, &report, json!({ "seat": 0 })).await.0, 400);
    for comment in ["first", "so rude"] {
        server.ok(&ada, &report, json!({ "seat": 1, "comment": comment })).await;
    }
    let reports = operate("reports").await;
    let expected = format!(
        "  room {room}  player {}  reported by {}\n  name: Bo\n  comment: so rude\n  > go away\n",
        bo.id, ada.id
    );
    assert!(reports["2030-01-01T00:00:00Z".len()..].starts_with(&expected), "{reports}");
    assert!(reports.ends_with(&expected.replace("so rude", "first")), "{reports}");

    operate(&format!("ban {} --for 2d", bo.id)).await;
    let refusal = at_bo.wait_for("refused").await;
    assert_eq!(json!([refusal["code"], refusal["args"]]), json!(["banned", { "hours": 48 }]));
    assert_eq!(server.socket_as(&bo, "match").await.next().await["code"], "banned");
    assert_eq!(server.call(&bo, "PATCH me", json!({ "name": "Not Bo" })).await.0, 403);
    assert_eq!(server.read(&bo, "leaderboard/chain").await["players"][0]["name"], "Ada");
    assert!(operate("bans").await.starts_with(&bo.id));

    operate(&format!("unban {}", bo.id)).await;
    server.sit(&bo, &room).await;
    operate(&format!("dismiss {room}")).await;
    assert_eq!(operate("reports").await + &operate("bans").await, "");
    server.ok(&bo, "DELETE me", Value::Null).await;
    assert_eq!(operate(&format!("ban {} --for 1h", bo.id)).await, format!("ingstr: there is no player {}\n", bo.id));
}

#[tokio::test]
async fn a_ban_ends_by_itself() {
    let server = Server::start("").await;
    let bo = server.player("Bo").await;
    assert!(server.operate(&format!("players ban {} --for 2h", bo.id)).await.contains("is banned until"));
    assert_eq!(server.read(&bo, "me").await["banned_hours"], 2);
    server.skip(2 * 3600).await;
    let me = server.read(&bo, "me").await;
    assert_eq!((&me["name"], &me["banned_hours"]), (&json!("Bo"), &serde_json::Value::Null));
    server.sit(&bo, &server.create(solo_chain()).await).await;
}
