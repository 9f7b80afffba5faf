use futures_util::StreamExt;
use serde_json::{Value, json};

use crate::support::*;

fn presence(frame: &Value) -> [bool; 2] {
    [0, 1].map(|seat| frame["seats"][seat]["online"] == true)
}

#[tokio::test]
async fn a_repeated_command_applies_once_even_after_a_restart() {
    let mut server = Server::start("").await;
    let (room, mut ada, mut bo) = server.duel(ingstr_with("ABC")).await;
    let flip = json!({ "type": "command", "id": "flip", "rev": 2, "command": reverse(0) });
    let accepted = json!({ "type": "accepted", "id": "flip", "rev": 3 });
    for _ in 0..2 {
        ada.send(flip.clone()).await;
        assert_eq!(ada.answer_to("flip").await, accepted);
    }
    // Ids belong to a seat.
    bo.send(json!({ "type": "command", "id": "flip", "command": bare("end") })).await;
    assert_eq!(bo.answer_to("flip").await["rev"], 4);

    server.crash_and_resume().await;
    let mut ada = server.join(&room, "Ada").await;
    ada.send(flip).await;
    assert_eq!(ada.next().await, accepted);
    ada.send(json!({ "type": "command", "id": "flip", "command": bare("end_turn") })).await;
    assert_eq!(ada.next().await["code"], "id_reused");
    let room = server.snapshot(&room).await;
    assert_eq!((&room["rev"], &room["state"]["field"]), (&json!(4), &json!(["CBA"])));
}

#[tokio::test]
async fn a_seat_is_online_until_its_last_socket_closes() {
    let server = Server::start("").await;
    let (room, ada, mut bo) = server.duel(ingstr_with("ABC")).await;
    let mut second_tab = server.join(&room, "Ada").await;
    assert_eq!(second_tab.last("seated")["seat"], 0);
    drop(ada);
    until("the first tab to be noticed", async || server.metric("sockets").await == 2).await;
    second_tab.play(reverse(0)).await;
    assert_eq!(bo.next().await["type"], "update");

    drop(second_tab);
    assert_eq!(presence(&bo.next().await), [false, true]);
    let back = server.join(&room, "Ada").await;
    assert_eq!([presence(&bo.next().await), presence(back.last("snapshot"))], [[true, true]; 2]);
    assert_eq!(back.rev, 3);
}

#[tokio::test]
async fn heartbeats_keep_a_quiet_socket_and_find_a_dead_one() {
    let server = Server::start("--heartbeat 1s").await;
    // A socket that is not read answers no pings.
    let (_, _dead, mut bo) = server.duel(ingstr_with("ABC")).await;
    assert_eq!(presence(&bo.wait_for("presence").await), [false, true]);
    for _ in 0..2 {
        assert!(with_timeout("a ping", bo.socket.next()).await.unwrap().unwrap().is_ping());
    }
    bo.send(bare("ping")).await;
    assert_eq!(bo.next().await, bare("pong"));
}
