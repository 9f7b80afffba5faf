//! A sprint for the largest group: how soon a round, and then a claim, reaches every member's feed.

use std::time::{Duration, Instant};

use anyhow::Result;
use futures_util::{StreamExt, future::join_all};
use serde_json::json;
use shared::protocol::GroupView;
use tokio_tungstenite::tungstenite::Message;

use crate::support::{Client, Postgres, Server, nth_word, text};

const ROUNDS: usize = 5;
/// Lets the frames of one step arrive before the next is timed.
const SETTLE: Duration = Duration::from_secs(2);

/// The first frame with this text. Parsing every frame would cost the generator more than it costs the server.
async fn first_with(feed: &mut Client, wanted: &str) -> String {
    loop {
        if let Message::Text(frame) = feed.socket.next().await.unwrap().unwrap()
            && frame.contains(wanted)
        {
            return frame.to_string();
        }
    }
}

/// With the default limits, and everybody behind one address.
pub async fn run(on_postgres: bool) -> Result<()> {
    let postgres = if on_postgres { Some(Postgres::start().await) } else { None };
    let database = postgres.as_ref().map(|postgres| format!("--database {}", postgres.url())).unwrap_or_default();
    let server = Server::start(&format!("--log warn {database}")).await;
    let names: Vec<String> = (1..=GroupView::MOST_MEMBERS).map(|number| format!("Pupil {number}")).collect();
    let group = server.group(&names.iter().map(String::as_str).collect::<Vec<_>>()).await;
    let mut feeds = join_all(group.members.iter().map(|member| server.follow(member, &group))).await;
    join_all(feeds.iter_mut().map(|feed| first_with(feed, r#""online_count":500"#))).await;
    let words: Vec<String> = (0..60).map(|number| nth_word(number * 1237)).collect();
    let request = json!({ "format": "sprint", "rounds": ROUNDS, "online_only": true, "words": words });
    let event = server.event(&group, request).await;

    let mut total = 0;
    for round in 1..=ROUNDS {
        // As in a lesson, there is time for the rate limits to refill.
        tokio::time::sleep(10 * SETTLE).await;
        let is_started = format!(r#""phase":"playing","round":{round},"#);
        let began = Instant::now();
        let arriving = join_all(feeds.iter_mut().map(|feed| first_with(feed, &is_started)));
        let ((), frames) = tokio::join!(server.direct(&group, &event, "rounds"), arriving);
        let on_feeds = began.elapsed();
        let rooms: Vec<String> = frames
            .iter()
            .map(|frame| text(&serde_json::from_str::<serde_json::Value>(frame).unwrap()["room"]))
            .collect();
        let mut seats = join_all(group.members.iter().zip(&rooms).map(|(member, room)| server.sit(member, room))).await;
        let on_boards = began.elapsed();

        tokio::time::sleep(SETTLE).await;
        let began = Instant::now();
        total += seats[0].claim_any(&words).await.len();
        let has_scored = format!(r#""name":"Pupil 1","points":{total},"#);
        join_all(feeds.iter_mut().map(|feed| first_with(feed, &has_scored))).await;
        let after_claim = began.elapsed();

        let began = Instant::now();
        let claims = join_all(seats[1..].iter_mut().map(|seat| seat.claim_any(&words)));
        let points: Vec<usize> = claims.await.iter().map(String::len).collect();
        let claiming = began.elapsed();
        let began = Instant::now();
        let has_scored: Vec<String> = (2..)
            .zip(points)
            .map(|(number, points)| format!(r#""name":"Pupil {number}","points":{},"#, points * round))
            .collect();
        join_all(feeds[1..].iter_mut().zip(&has_scored).map(|(feed, wanted)| first_with(feed, wanted))).await;
        println!(
            "round {round}: on every feed {on_feeds:.0?} after Start, every board open after {on_boards:.0?}; \
             one claim on every feed after {after_claim:.0?}; 499 claims in {claiming:.0?}, on every feed {:.0?} later",
            began.elapsed()
        );
        server.direct(&group, &event, "end-round").await;
    }
    Ok(())
}
