//! The WebSocket protocol's own pings and closes, among the server's messages.

use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::{
    Message,
    protocol::{CloseFrame, frame::coding::CloseCode},
};

use crate::support::*;

#[tokio::test]
async fn a_close_is_answered_and_its_seat_goes_offline() {
    let server = Server::start("").await;
    let (_, mut ada, mut bo) = server.duel(json!({ "game": "chain" })).await;
    ada.socket.close(Some(CloseFrame { code: CloseCode::Normal, reason: "".into() })).await.unwrap();
    assert_eq!(ada.wait_for_close().await, Some(1000));
    bo.wait_until(|frame| frame["seats"][0]["online"] == false).await;
}

#[tokio::test]
async fn pings_sent_during_a_long_message_are_answered_and_leave_it_whole() {
    let mut server = Server::start("").await;
    let (room, _) = server.solo(solo_chain()).await;
    server.extend_log(&room, long_chain(15_000)).await;
    let mut spectator = server.socket(&room, "watch").await;
    for number in 0..3 {
        spectator.socket.send(Message::Ping(vec![number].into())).await.unwrap();
    }

    let mut longest_history = 0;
    let mut pongs = Vec::new();
    while pongs.len() < 3 {
        match with_timeout("a frame", spectator.socket.next()).await.unwrap().unwrap() {
            Message::Pong(echo) => pongs.push(echo[0]),
            Message::Text(text) => {
                let message: Value = serde_json::from_str(&text).unwrap();
                longest_history = longest_history.max(message["history"].as_array().map_or(0, Vec::len));
            }
            _ => {}
        }
    }
    assert_eq!(pongs, [0, 1, 2]);
    assert!(longest_history >= 15_000, "{longest_history}");
}
