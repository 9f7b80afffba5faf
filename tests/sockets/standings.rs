//! Standings that are fair, and that stay as they were.

use reqwest::Method;
use serde_json::{Value, json};

use crate::support::*;

for_both!(days_that_only_a_browser_vouches_for_rank_nobody, a_no_show_is_told_at_once_and_can_come_back);

fn swiss() -> Value {
    json!({ "format": "swiss", "game": "chain", "rounds": 2, "turn_seconds": 600 })
}

async fn csv(server: &Server, group: &Group, event: &str) -> String {
    let request = server.request(Method::GET, &format!("/api/{event}/results.csv")).bearer_auth(&group.host.token);
    request.send().await.unwrap().text().await.unwrap()
}

async fn days_that_only_a_browser_vouches_for_rank_nobody(database: &str) {
    let server = Server::start(database).await;
    let group = server.group(&["Eve"]).await;
    let eve = &group.members[0];
    let today = server.read(eve, "daily/record").await["today"].as_u64().unwrap();
    let daily: Vec<Value> =
        (1..=30).map(|ago| json!({ "day": today - ago, "room": "bcdfghjkmn", "score": 60 })).collect();
    server.ok(eve, "POST me/import", json!({ "daily": daily })).await;
    assert_eq!(server.read(eve, "daily/record").await["best_streak"], 30);
    assert_eq!(server.read(eve, &format!("groups/{}/records", group.id)).await["month"], json!([]));
}

async fn a_no_show_is_told_at_once_and_can_come_back(database: &str) {
    let server = Server::start(&format!("{database} --no-show-after 30s")).await;
    let group = server.group(&["Ada", "Bo", "Cy", "Di"]).await;
    let event = server.event(&group, swiss()).await;
    server.direct(&group, &event, "rounds").await;
    let [away, present @ ..] = &group.members[..] else { unreachable!() };
    let _seats = futures_util::future::join_all(present.iter().map(|player| server.sit_in(&event, player))).await;
    let mut feed = server.follow(away, &group).await;
    server.skip(30).await;
    feed.wait_until(|frame| frame["you"]["entered"] == false).await;
    server.ok(away, &format!("POST {event}/entry"), Value::Null).await;
    server.direct(&group, &event, "end-round").await;

    let report = csv(&server, &group, &event).await;
    assert!(report.contains("Ada,0,0,0,(did not turn up)") && report.contains("Ada (won by forfeit)"), "{report}");
    server.direct(&group, &event, "rounds").await;
    assert_eq!(server.read(away, &event).await["seated_count"], 4);
}

#[tokio::test]
async fn ending_a_round_early_gives_a_no_show_nothing() {
    let server = Server::start("").await;
    let group = server.group(&["Away", "x;=1+1;"]).await;
    let event = server.event(&group, with(swiss(), json!({ "rounds": 1 }))).await;
    server.direct(&group, &event, "rounds").await;
    let _seat = server.sit_in(&event, &group.members[1]).await;
    server.direct(&group, &event, "end-round").await;
    assert_eq!(points_by_name(&server.read(&group.host, &event).await), ["1 x;=1+1; 1", "2 Away 0"]);
    let report = csv(&server, &group, &event).await;
    assert!(report.contains("x;'=1+1;") && !report.contains(";="), "{report}");
}

#[tokio::test]
async fn those_who_clear_a_sprint_rank_by_the_time_since_the_round_began() {
    let server = Server::start("").await;
    let group = server.group(&["Second", "First"]).await;
    let event = server.event(&group, json!({ "format": "sprint", "rounds": 1, "words": ["cat"] })).await;
    server.direct(&group, &event, "rounds").await;
    server.sit_in(&event, &group.members[1]).await.claim_any(&["cat"]).await;
    let mut slow = server.sit_in(&event, &group.members[0]).await;
    let _keeps_the_round_open = server.new_member(&group, "Idle").await;
    slow.claim_any(&["cat"]).await;
    let late = server.new_member(&group, "Late").await;
    server.sit_in(&event, &late).await.claim_any(&["cat"]).await;
    assert_eq!(
        points_by_name(&server.read(&group.host, &event).await),
        ["1 First 3", "2 Second 3", "3 Late 3", "4 Idle 0"]
    );
}

#[tokio::test]
async fn hints_reviews_and_practice_know_a_room_s_own_words() {
    let server = Server::start("").await;
    let words = json!({ "words": ["zorb", "flump"], "meanings": { "zorb": "a ball" } });
    let (room, mut ada) = server.solo(with(ingstr_with("QZORBQ CAT"), words)).await;
    assert_eq!(server.get(&format!("/api/rooms/{room}/hint")).await.1["best"]["words"], json!(["ZORB", "CAT"]));
    ada.play(bare("resign")).await;
    let review = server.get(&format!("/api/rooms/{room}/review")).await.1;
    assert!(review["turns"][0]["best"]["words"].to_string().contains("ZORB"), "{review}");

    let practice = server.post(&format!("/api/rooms/{room}/review/0/practice"), Value::Null).await.1;
    let mut ada = server.join(&text(&practice["room"]), "Ada").await;
    ada.play(json!({ "type": "substring", "string": 0, "low": 1, "high": 4 })).await;
    assert!(ada.play(identify(2)).await.to_string().contains("a ball"));
    assert_eq!(server.post(&format!("/api/rooms/{room}/review/9/practice"), Value::Null).await.0, 404);
}

#[tokio::test]
async fn a_rating_becomes_provisional_again_after_years_away() {
    let server = Server::start("").await;
    let [ada, bo] = server.players(["Ada", "Bo"]).await;
    server.beat(with(rated_chain(), json!({ "public": true })), &ada, &bo).await;
    server.read(&ada, "me").await;
    let settle_and_leave = format!(
        "UPDATE ratings SET deviation = 60; UPDATE ratings SET rated_at = rated_at - 2 * 365 * 86400000 WHERE player = '{}'",
        ada.id
    );
    rusqlite::Connection::open(server.database()).unwrap().execute_batch(&settle_and_leave).unwrap();
    let rating = server.read(&ada, "me").await["ratings"]["chain"].take();
    // The root of 60² + 146 × (0.06 × 173.7178)².
    assert_eq!((rating["deviation"].as_f64().unwrap().round(), &rating["provisional"]), (140.0, &json!(true)));
    let leaders = server.read(&ada, "leaderboard/chain").await.to_string();
    assert!(leaders.find("Bo") < leaders.find("Ada") && leaders.contains("Bo"), "{leaders}");
}
