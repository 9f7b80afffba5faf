//! The daily puzzle, as the server counts it.

use serde_json::{Value, json};

use crate::support::*;

for_both!(a_player_has_one_attempt_and_sees_the_solution_only_after_it);

async fn attempt(server: &Server, player: &Player) -> String {
    server.ok(player, "POST daily", Value::Null).await["room"].as_str().unwrap().to_owned()
}

async fn finish(server: &Server, player: &Player, room: &str) {
    server.sit(player, room).await.play(bare("resign")).await;
}

async fn a_player_has_one_attempt_and_sees_the_solution_only_after_it(database: &str) {
    let server = Server::start(database).await;
    let [ada, bo] = server.players(["Ada", "Bo"]).await;
    let phone = server.add_device(&ada).await;
    let (room, again) = tokio::join!(attempt(&server, &ada), attempt(&server, &phone));
    assert_eq!(room, again);
    assert_eq!(server.read(&ada, "me/games").await["games"].as_array().unwrap().len(), 1);
    assert_eq!(server.try_sit(&bo, &room).await.1["code"], "room_full");
    finish(&server, &phone, &room).await;

    let review = format!("rooms/{room}/review");
    let record = server.read(&ada, "daily/record").await;
    let practise = format!("POST daily/{}/practice", record["today"]);
    assert_eq!(json!([record["streak"], record["scores"], record["days"][0]["room"]]), json!([1, [1], room]));
    assert_eq!(server.get(&format!("/api/{review}")).await.1["code"], "daily_unplayed");
    let own = attempt(&server, &bo).await;
    for route in [&format!("GET {review}"), &practise] {
        assert_eq!(server.call(&bo, route, Value::Null).await.1["code"], "daily_unplayed");
    }

    // Bo plays the solution that Ada has been shown.
    let solution = server.read(&ada, &review).await["solution"].take();
    let mut at_bo = server.sit(&bo, &own).await;
    for command in solution["commands"].as_array().unwrap() {
        at_bo.play(command.clone()).await;
    }
    at_bo.attempt(bare("resign")).await;
    let record = server.read(&bo, "daily/record").await;
    let target = record["days"][0]["target"].as_u64().unwrap() as usize;
    assert_eq!(
        json!([record["days"][0]["score"], record["scores"][0], record["scores"][target]]),
        json!([target, 1, 1])
    );
    assert_eq!(server.read(&bo, &review).await["solution"], solution);
    server.ok(&bo, &practise, Value::Null).await;
    assert_eq!(attempt(&server, &bo).await, own);
}

#[tokio::test]
async fn midnight_brings_a_new_puzzle_and_a_missed_day_ends_a_streak() {
    let server = Server::start("").await;
    server.set_time("2100-01-01T23:30:00Z").await;
    let [ada, late] = server.players(["Ada", "Bo"]).await;
    let streaks = async |player| {
        let record = server.read(player, "daily/record").await;
        json!([record["streak"], record["best_streak"]])
    };
    let first_day = server.get("/api/daily").await.1["day"].as_u64().unwrap();
    let (first, lates) = (attempt(&server, &ada).await, attempt(&server, &late).await);

    server.set_time("2100-01-02T00:00:00Z").await;
    finish(&server, &ada, &first).await;
    assert_eq!(streaks(&ada).await, json!([1, 1]));
    let second = attempt(&server, &ada).await;
    let options = [server.snapshot(&first).await["options"].take(), server.snapshot(&second).await["options"].take()];
    assert_eq!(
        options.each_ref().map(|options| options["daily"]["day"].as_u64()),
        [Some(first_day), Some(first_day + 1)]
    );
    assert_ne!(options[0]["field"], options[1]["field"]);
    finish(&server, &ada, &second).await;
    assert_eq!(streaks(&ada).await, json!([2, 2]));

    server.set_time("2100-01-02T01:00:01Z").await;
    finish(&server, &late, &lates).await;
    assert_eq!(streaks(&late).await, json!([0, 0]));
    let practice = server.post(&format!("/api/daily/{first_day}/practice"), Value::Null).await.1["room"].take();
    let practice = server.snapshot(practice.as_str().unwrap()).await["options"].take();
    assert_eq!((&practice["field"], &practice["daily"]), (&options[0]["field"], &Value::Null));

    server.set_time("2100-01-03T23:55:00Z").await;
    assert_eq!(streaks(&ada).await, json!([2, 2]));
    server.set_time("2100-01-04T00:00:00Z").await;
    assert_eq!(streaks(&ada).await, json!([0, 2]));
}
