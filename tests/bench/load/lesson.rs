//! A lesson of 500 behind one address, with the default limits and every page that a pupil can reach open at once.

use std::collections::BTreeMap;

use anyhow::Result;
use futures_util::future::join_all;
use reqwest::Method;
use serde_json::{Value, json};
use shared::protocol::GroupView;

use crate::support::{Client, Group, Player, Server, bare, text};

const ROUNDS: usize = 5;
/// The shortest round that a teacher would set, about.
const ROUND_TIME: std::time::Duration = std::time::Duration::from_secs(20);

pub async fn class_of(server: &Server, size: usize) -> Group {
    let names: Vec<String> = (1..=size).map(|number| format!("Pupil {number}")).collect();
    server.group(&names.iter().map(String::as_str).collect::<Vec<_>>()).await
}

/// How each request and socket of one pupil was answered.
type Answers = Vec<String>;

pub async fn run() -> Result<()> {
    for request in [json!({ "format": "sprint" }), json!({ "format": "swiss", "turn_seconds": 600 })] {
        let server = Server::start("--log warn").await;
        let group = class_of(&server, GroupView::MOST_MEMBERS).await;
        // The group's page, the report, a replay and a review each have a feed.
        for _ in 0..4 {
            for feed in join_all(group.members.iter().map(|member| server.follow(member, &group))).await {
                tokio::spawn(drain(feed));
            }
        }
        let event = server.event(&group, crate::support::with(request.clone(), json!({ "rounds": ROUNDS }))).await;
        let mut counts = BTreeMap::<String, usize>::new();
        for _ in 0..ROUNDS {
            server.direct(&group, &event, "rounds").await;
            let played = join_all(group.members.iter().map(|member| play(&server, &event, member))).await;
            tokio::time::sleep(ROUND_TIME).await;
            server.call(&group.host, &format!("POST {event}/end-round"), Value::Null).await;
            let looked = join_all(group.members.iter().map(|member| look_back(&server, &group, &event, member))).await;
            for answer in played.into_iter().chain(looked).flatten() {
                *counts.entry(answer).or_default() += 1;
            }
        }
        println!("{}: {counts:?}", request["format"]);
    }
    Ok(())
}

async fn drain(mut socket: Client) {
    while futures_util::StreamExt::next(&mut socket.socket).await.is_some() {}
}

async fn get(server: &Server, player: &Player, path: &str) -> String {
    let response =
        server.request(Method::GET, &format!("/api/{path}")).bearer_auth(&player.token).send().await.unwrap();
    let status = response.status();
    response.bytes().await.unwrap();
    status.to_string()
}

async fn play(server: &Server, event: &str, player: &Player) -> Answers {
    let (status, report) = server.call(player, &format!("GET {event}"), Value::Null).await;
    let Some(room) = report["room"].as_str() else { return vec![format!("report: {status}")] };
    let (mut seat, answer) = server.try_sit(player, room).await;
    if answer["type"] == "seated" {
        seat.wait_for("snapshot").await;
        seat.begin(bare("end_turn")).await;
        tokio::spawn(async move { tokio::time::timeout(ROUND_TIME, drain(seat)).await });
    }
    vec![text(&answer["type"])]
}

async fn look_back(server: &Server, group: &Group, event: &str, player: &Player) -> Answers {
    let (status, report) = server.call(player, &format!("GET {event}"), Value::Null).await;
    let Some(room) = report["room"].as_str() else { return vec![format!("report: {status}")] };
    let mut answers = Vec::new();
    for path in [
        "me".to_owned(),
        "me/groups".to_owned(),
        format!("groups/{}/records", group.id),
        format!("codes/{}/qr?http://school", group.code),
        format!("rooms/{room}"),
        format!("rooms/{room}/replay"),
        format!("rooms/{room}/review"),
    ] {
        answers.push(get(server, player, &path).await);
    }
    answers
}
