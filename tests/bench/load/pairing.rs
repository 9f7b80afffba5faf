//! A Swiss tournament of 200 with random results: how long Start takes to pair a round and make its rooms.

use std::time::Instant;

use anyhow::Result;
use serde_json::json;

use crate::{UNLIMITED, support::Server};

const PLAYERS: usize = 200;
const ROUNDS: usize = 9;

pub async fn run() -> Result<()> {
    let server = Server::start(UNLIMITED).await;
    let names: Vec<String> = (1..=PLAYERS).map(|number| format!("Player {number}")).collect();
    let group = server.group(&names.iter().map(String::as_str).collect::<Vec<_>>()).await;
    for game in ["chain", "ingstr"] {
        let event = server.event(&group, json!({ "format": "swiss", "game": game, "rounds": ROUNDS })).await;
        let mut times = Vec::new();
        for round in 1..=ROUNDS {
            let began = Instant::now();
            server.direct(&group, &event, "rounds").await;
            times.push(began.elapsed());
            for row in server.read(&group.host, &event).await["standings"].as_array().unwrap() {
                if row["results"][round - 1]["first"] == true {
                    let result = ["won", "lost", "tied"][rand::random_range(0..9_usize) / 4];
                    let ruling = json!({ "round": round, "player": row["player"], "result": result });
                    server.ok(&group.host, &format!("POST {event}/results"), ruling).await;
                }
            }
            // Reading it finishes the round.
            server.read(&group.host, &event).await;
        }
        println!("{game}, each round: {times:.0?}");
    }
    Ok(())
}
