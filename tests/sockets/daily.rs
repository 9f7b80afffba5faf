//! The daily puzzle, as the server counts it.

use serde_json::{Value, json};

use crate::support::*;

for_both!(a_player_has_one_attempt_and_practises_only_after_it, a_groups_feed_tells_of_each_new_score);

async fn attempt(server: &Server, player: &Player, query: &str) -> String {
    text(&server.ok(player, &format!("POST daily{query}"), Value::Null).await["room"])
}

async fn streaks(server: &Server, player: &Player, date: &str) -> Value {
    let record = server.read(player, &format!("daily/record?date={date}")).await;
    json!([record["streak"], record["best_streak"]])
}

async fn a_player_has_one_attempt_and_practises_only_after_it(database: &str) {
    let server = Server::start(database).await;
    server.set_time("2100-01-01T12:00:00Z").await;
    let [ada, bo] = server.players(["Ada", "Bo"]).await;
    let phone = server.add_device(&ada).await;
    let (room, again) = tokio::join!(attempt(&server, &ada, ""), attempt(&server, &phone, ""));
    assert_eq!(room, again);
    assert_eq!(server.read(&ada, "me/games").await["games"].as_array().unwrap().len(), 1);
    assert_eq!(server.try_sit(&bo, &room).await.1["code"], "room_full");
    let words = server.sit(&phone, &room).await.clear_puzzle().await;

    let record = server.read(&ada, "daily/record").await;
    assert_eq!(json!([record["streak"], record["scores"], record["days"][0]["room"]]), json!([1, [1], room]));
    let practise = format!("POST daily/{}/practice", record["today"]);
    let own = attempt(&server, &bo, "").await;
    assert_eq!(server.call(&bo, &practise, Value::Null).await.1["code"], "daily_unplayed");

    server.sit(&bo, &own).await.pull_words(&words).await;
    let record = server.read(&bo, "daily/record").await;
    let target = words.concat().len();
    let today = &record["days"][0];
    assert_eq!(
        json!([today["target"], today["score"], record["scores"][0], record["scores"][target]]),
        json!([target, target, 1, 1])
    );
    let practice = text(&server.ok(&bo, &practise, Value::Null).await["room"]);
    assert_eq!(server.sit(&bo, &practice).await.clear_puzzle().await, words);
    assert_eq!(server.read(&bo, "daily/record").await["days"][0], *today);
    assert_eq!(attempt(&server, &bo, "").await, own);
}

#[tokio::test]
async fn the_day_turns_at_the_players_own_midnight() {
    let server = Server::start("").await;
    server.set_time("2100-01-04T22:00:00Z").await;
    let ada = server.player("Ada").await;
    // In Los Angeles, Monday at 15:00 and Tuesday at 17:00. In UTC they are a Monday and a Wednesday.
    for (now, date) in [("2100-01-04T23:00:00Z", "2100-01-04"), ("2100-01-06T01:00:00Z", "2100-01-05")] {
        server.set_time(now).await;
        let room = attempt(&server, &ada, &format!("?date={date}")).await;
        server.sit(&ada, &room).await.clear_puzzle().await;
    }
    assert_eq!(streaks(&server, &ada, "2100-01-05").await, json!([2, 2]));

    for (date, code) in [
        ("2100-01-04", "wrong_date"),
        ("2100-01-07", "wrong_date"),
        ("2100-02-30", "bad_request"),
        ("tomorrow", "bad_request"),
    ] {
        let (status, refusal) = server.post(&format!("/api/daily?date={date}"), Value::Null).await;
        assert_eq!((status, &refusal["code"]), (400, &json!(code)), "{date}");
    }
    server.set_time("2100-01-07T07:00:00Z").await;
    assert_eq!(streaks(&server, &ada, "2100-01-06").await, json!([2, 2]));
    assert_eq!(streaks(&server, &ada, "2100-01-07").await, json!([0, 2]));
}

#[tokio::test]
async fn only_a_puzzle_that_is_cleared_in_time_keeps_a_streak() {
    let server = Server::start("").await;
    server.set_time("2100-01-01T23:30:00Z").await;
    let [in_time, late, resigned] = server.players(["Ada", "Bo", "Cy"]).await;
    let mut rooms = Vec::new();
    for player in [&in_time, &late, &resigned] {
        rooms.push(attempt(&server, player, "").await);
    }
    server.sit(&resigned, &rooms[2]).await.play(bare("resign")).await;
    // The first of January has just ended in the last time zone.
    server.set_time("2100-01-02T12:30:00Z").await;
    let practise = format!("POST daily/{}/practice", server.snapshot(&rooms[0]).await["options"]["daily"]["day"]);
    assert_eq!(server.outcome(&late, &practise, Value::Null).await, "403 daily_unplayed");
    server.ok(&resigned, &practise, Value::Null).await;
    server.sit(&in_time, &rooms[0]).await.clear_puzzle().await;
    server.set_time("2100-01-02T13:00:01Z").await;
    server.sit(&late, &rooms[1]).await.clear_puzzle().await;
    for (player, streak) in [(&in_time, 1), (&late, 0), (&resigned, 0)] {
        assert_eq!(streaks(&server, player, "2100-01-02").await, json!([streak, streak]), "{}", player.name);
    }
}

#[tokio::test]
async fn a_new_server_has_an_archive_and_no_puzzle_of_the_future() {
    let server = Server::start("").await;
    let record = server.get("/api/daily/record").await.1;
    assert_eq!(record["days"].as_array().unwrap().len(), 60);
    let oldest = &record["days"][59];
    let room = text(&server.post(&format!("/api/daily/{}/practice", oldest["day"]), Value::Null).await.1["room"]);
    assert_eq!(server.join(&room, "Ada").await.state()["theme"], text(&oldest["theme"]));
    let future = record["today"].as_u64().unwrap() + 3;
    assert_eq!(server.post(&format!("/api/daily/{future}/practice"), Value::Null).await.0, 404);
}

async fn a_groups_feed_tells_of_each_new_score(database: &str) {
    let server = Server::start(database).await;
    let group = server.group(&["Ada"]).await;
    let ada = &group.members[0];
    let mut feed = server.follow(&group.host, &group).await;
    let room = attempt(&server, ada, "").await;
    server.sit(ada, &room).await.clear_puzzle().await;
    feed.wait_until(|frame| frame["daily_results"] == 1).await;
}
