//! Nobody pays for downtime, or gains by it.

use serde_json::{Value, json};

use crate::support::*;

for_both!(a_host_adds_time_and_plays_a_round_again, a_restart_moves_an_event_s_deadline_and_a_long_clock_runs_on);

const HOUR: u64 = 3600;

fn day_a_turn() -> Value {
    json!({ "game": "chain", "first": 0, "turn_seconds": 86_400 })
}

fn left_ms(of: &Value) -> u64 {
    of["left_ms"].as_u64().unwrap()
}

#[tokio::test]
async fn a_sprint_gets_an_outage_back_and_no_time_is_charged_for_it() {
    let mut server = Server::start("").await;
    let group = server.group(&["Ada", "Bo"]).await;
    let event = server.event(&group, json!({ "format": "sprint", "round_seconds": 600, "words": ["cat"] })).await;
    server.direct(&group, &event, "rounds").await;
    server.skip(300).await;
    server.be_down_for(HOUR).await;
    let now = server.read(&group.host, &event).await;
    assert_eq!(now["phase"], "playing");
    assert!((240_000..=330_000).contains(&left_ms(&now)), "{now}");

    server.sit_in(&event, &group.members[0]).await.claim_any(&["cat"]).await;
    let ms = server.read(&group.host, &event).await["standings"][0]["effort"]["ms"].as_u64().unwrap();
    assert!((290_000..400_000).contains(&ms), "{ms}");
}

#[tokio::test]
async fn a_day_s_clock_gets_back_only_the_outage_and_runs_out_unwatched() {
    let mut server = Server::start("").await;
    let (room, ..) = server.duel(day_a_turn()).await;
    server.skip(20 * HOUR).await;
    server.be_down_for(10 * HOUR).await;
    let clock = server.snapshot(&room).await["clock"].take();
    assert_eq!(clock["running"], true);
    assert!((left_ms(&clock) / 1000).abs_diff(4 * HOUR) < HOUR / 10, "{clock}");

    server.crash_and_resume().await;
    server.skip(5 * HOUR).await;
    // A summary does not load the room.
    until("the timeout", async || server.summary(&room).await["phase"] == "over").await;
    assert_eq!(server.snapshot(&room).await["outcome"], json!({ "winners": [1], "reason": "timeout" }));
}

async fn a_restart_moves_an_event_s_deadline_and_a_long_clock_runs_on(database: &str) {
    let mut server = Server::start(database).await;
    let (room, ..) = server.duel(day_a_turn()).await;
    let group = server.group(&["Ada"]).await;
    let event = server.event(&group, json!({ "format": "sprint", "round_seconds": 600, "words": ["cat"] })).await;
    server.direct(&group, &event, "rounds").await;
    server.crash_and_resume().await;
    assert!(left_ms(&server.read(&group.host, &event).await) > 600_000, "there is time to reconnect");
    assert_eq!(server.snapshot(&room).await["clock"]["running"], true);
}

async fn a_host_adds_time_and_plays_a_round_again(database: &str) {
    let server = Server::start(database).await;
    let group = server.group(&["Ada", "Bo"]).await;
    let ada = &group.members[0];
    let event =
        server.event(&group, json!({ "format": "sprint", "rounds": 1, "round_seconds": 60, "words": ["cat"] })).await;
    let ask = async |player: &Player, action: &str, body: Value| {
        server.outcome(player, &format!("POST {event}/{action}"), body).await
    };
    let more = json!({ "seconds": 600, "round": 1 });
    let again = json!({ "round": 1 });
    assert_eq!(ask(&group.host, "add-time", more.clone()).await, "409 no_round_running");
    server.direct(&group, &event, "rounds").await;
    assert_eq!(ask(ada, "add-time", more.clone()).await, "403 not_group_host");
    assert_eq!(ask(&group.host, "add-time", more).await, "ok");
    assert!(left_ms(&server.read(ada, &event).await) > 500_000);

    let first_room = server.room_in(&event, ada).await;
    server.sit(ada, &first_room).await.claim_any(&["cat"]).await;
    assert_eq!(ask(&group.host, "replay-round", again.clone()).await, "409 round_running");
    server.direct(&group, &event, "end-round").await;
    assert_eq!(ask(ada, "replay-round", again.clone()).await, "403 not_group_host");
    assert_eq!(ask(&group.host, "replay-round", again.clone()).await, "ok");
    assert_eq!(ask(&group.host, "replay-round", again.clone()).await, "409 wrong_round");

    server.direct(&group, &event, "rounds").await;
    server.sit_in(&event, &group.members[1]).await.claim_any(&["cat"]).await;
    server.direct(&group, &event, "end-round").await;
    assert_eq!(points_by_name(&server.read(&group.host, &event).await), ["1 Bo 3", "2 Ada 0"]);
    assert_eq!(server.read(ada, &format!("rooms/{first_room}")).await["phase"], "over");
    server.event(&group, json!({ "format": "sprint" })).await;
    assert_eq!(ask(&group.host, "replay-round", again).await, "409 event_over");
}
