//! Parties: word chain at one table, game after game.

use serde_json::{Value, json};

use crate::support::*;

for_both!(games_follow_with_whoever_is_there_and_wins_add_up);

fn party() -> Value {
    json!({ "format": "party", "game": "chain", "turn_seconds": 600 })
}

async fn games_follow_with_whoever_is_there_and_wins_add_up(database: &str) {
    let server = Server::with(&format!("{database} --block-words block.txt")).file("block.txt", "turnip").start().await;
    let group = server.group(&["Ada", "Bo", "Cy"]).await;
    let [ada, bo, cy] = &group.members[..] else { unreachable!() };
    let event = server.event(&group, with(party(), json!({ "dictionary": "default" }))).await;
    server.direct(&group, &event, "rounds").await;
    let (screen, mut feed) = server.big_screen(&group).await;
    let room = text(&feed.wait_for("event").await["games"][0]["room"]);
    let mut television = server.socket_with(&format!("{room}/watch?screen={screen}"), &[]).await;
    let table = television.wait_for("snapshot").await;
    assert_eq!((&table["state"]["lives"], &table["speed_up"]), (&json!([3, 3, 3]), &json!(true)));

    let mut seats = [server.sit(ada, &room).await, server.sit(bo, &room).await, server.sit(cy, &room).await];
    let mover = seats.iter().position(|seat| seat.last("seated")["seat"] == table["state"]["turn"]["seat"]).unwrap();
    assert_eq!(seats[(mover + 1) % 3].attempt(word("heckle")).await, "not_your_turn");
    for (guess, code) in [("turnip", "not_a_word"), ("<b>", "invalid_character"), ("zorb", "not_a_word")] {
        assert_eq!(seats[mover].attempt(word(guess)).await, code);
    }
    assert_eq!(television.wait_for("wrong_guess").await["word"], "zorb");
    seats[1].play(bare("resign")).await;
    seats[2].play(bare("resign")).await;
    feed.wait_until(|frame| frame["phase"] == "waiting").await;

    let late = server.new_member(&group, "Late").await;
    server.ok(cy, &format!("DELETE {event}/entry"), Value::Null).await;
    server.direct(&group, &event, "rounds").await;
    assert_eq!(server.read(cy, &event).await["room"], Value::Null);
    for loser in [bo, &late] {
        server.sit_in(&event, loser).await.play(bare("resign")).await;
    }
    server.direct(&group, &event, "end").await;
    assert_eq!(points_by_name(&server.read(cy, &event).await), ["1 Ada 2", "2 Bo 0", "2 Cy 0", "2 Late 0"]);
}

#[tokio::test]
async fn people_get_the_sixteen_seats_before_bots_and_take_turns_to_sit_out() {
    let server = Server::start("").await;
    let names: Vec<String> = (1..=18).map(|number| format!("Guest {number}")).collect();
    let group = server.group(&names.iter().map(String::as_str).collect::<Vec<_>>()).await;
    let event = server.event(&group, with(party(), json!({ "rounds": 2, "bots": ["easy"] }))).await;
    for _ in 0..2 {
        server.direct(&group, &event, "rounds").await;
        let now = server.read(&group.host, &event).await;
        assert_eq!((&now["seated_count"], now["games"][0]["names"].as_array().unwrap().len()), (&json!(16), 16));
        server.direct(&group, &event, "end-round").await;
    }
    assert_eq!(server.read(&group.host, &event).await["standing_count"], 18);
}

#[tokio::test]
async fn bots_fill_seats_and_do_not_play_on_alone() {
    let server = Server::start("").await;
    let group = server.group(&["Ada"]).await;
    let event = server.event(&group, with(party(), json!({ "bots": ["hard", "hard"] }))).await;
    server.direct(&group, &event, "rounds").await;
    let mut seat = server.sit_in(&event, &group.members[0]).await;
    assert_eq!(seat.last("snapshot")["seats"].as_array().unwrap().len(), 3);
    seat.play(bare("resign")).await;
    assert_eq!(seat.wait_for_event("game_over").await["reason"], "round_ended");
}
