//! Swiss tournaments.

use std::collections::BTreeSet;

use rustix::process::Signal;
use serde_json::{Value, json};

use crate::support::*;

for_both!(nobody_who_is_late_absent_or_gone_stalls_a_round, a_host_sets_a_result_and_a_rated_game_counts);

fn swiss(rounds: usize) -> Value {
    json!({ "format": "swiss", "game": "chain", "rounds": rounds, "turn_seconds": 600 })
}

fn standing<'a>(event: &'a Value, player: &Player) -> &'a Value {
    event["standings"].as_array().unwrap().iter().find(|row| row["player"] == player.id).unwrap()
}

/// Through whatever refusals and closed sockets the loss of a node brings.
async fn resign(node: &Server, player: &Player, room: &str) {
    until("the resignation", async || {
        let (mut client, answer) = node.try_sit(player, room).await;
        client.send(json!({ "type": "command", "id": "resign", "command": bare("resign") })).await;
        while answer["type"] == "seated"
            && let Some(frame) = client.try_next().await
        {
            if frame["id"] == "resign" {
                return frame["type"] == "accepted";
            }
        }
        false
    })
    .await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL and NATS; scripts/test --all runs this"]
async fn eleven_play_to_the_end_on_a_cluster_that_loses_a_node() {
    let cluster = Cluster::start().await;
    let (mut doomed, other) = tokio::join!(cluster.node("--lease 2s"), cluster.node("--lease 80s"));
    let group = doomed.group(&["A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K"]).await;
    let event = doomed
        .event(
            &group,
            json!({ "format": "swiss", "game": "ingstr", "rounds": 4, "turn_seconds": 600, "break_seconds": 1 }),
        )
        .await;
    let mut feed = other.follow(&group.host, &group).await;
    doomed.direct(&group, &event, "rounds").await;
    for round in 1..=4 {
        let now = feed.wait_until(|frame| frame["round"] == round && frame["phase"] == "playing").await;
        // Whoever joined earlier always wins.
        let mut losers = Vec::new();
        for (index, player) in group.members.iter().enumerate() {
            let result = &standing(&now, player)["results"][0];
            if group.members[..index].iter().any(|earlier| result["opponent"] == earlier.id) {
                losers.push((player, text(&result["room"])));
            }
        }
        assert_eq!(losers.len(), 5);
        if round == 2 {
            let mut seats = Vec::new();
            for (player, room) in &losers {
                seats.push(doomed.sit(player, room).await);
            }
            assert_eq!(seats[0].last("snapshot")["deal"], "balanced");
            seats[0].play(bare("resign")).await;
            losers.remove(0);
            doomed.stop(Signal::KILL).await;
        }
        for (index, (player, room)) in losers.iter().enumerate() {
            resign(if round == 1 && index % 2 == 0 { &doomed } else { &other }, player, room).await;
        }
    }
    feed.wait_until(|frame| frame["phase"] == "over").await;

    let end = other.read(&group.members[0], &event).await;
    let rows = end["standings"].as_array().unwrap();
    assert_eq!(points_by_name(&end)[0], "1 A 4");
    assert_eq!(rows.iter().map(|row| row["points"].as_u64().unwrap()).sum::<u64>(), 4 * 6);
    for row in rows {
        let results = row["results"].as_array().unwrap();
        // A bye has no opponent, so a second bye would be a repeat too.
        assert_eq!(BTreeSet::from_iter(results.iter().map(|result| result["opponent"].to_string())).len(), 4, "{row}");
        let opponents = rows.iter().filter(|other| results.iter().any(|result| result["opponent"] == other["player"]));
        let for_bye = results.iter().filter(|result| result["note"] == "bye").map(|_| row);
        assert_eq!(
            row["buchholz"],
            opponents.chain(for_bye).map(|other| other["points"].as_u64().unwrap()).sum::<u64>()
        );
        assert!((1..=3).contains(&results.iter().filter(|result| result["first"] == true).count()), "{row}");
    }
    let order: Vec<_> = rows.iter().map(|row| (row["points"].as_u64(), row["buchholz"].as_u64())).collect();
    assert!(order.is_sorted_by(|a, b| a >= b), "{order:?}");
    let replay = format!("rooms/{}/replay", text(&rows[0]["results"][3]["room"]));
    assert!(other.read(&group.members[10], &replay).await["updates"].is_array());
}

async fn nobody_who_is_late_absent_or_gone_stalls_a_round(database: &str) {
    let server = Server::start(&format!("{database} --no-show-after 30s")).await;
    let group = server.group(&["Ada", "Bo", "Cy", "Di"]).await;
    let ada = &group.members[0];
    let create = format!("POST groups/{}/events", group.id);
    assert_eq!(server.outcome(&group.host, &create, swiss(4)).await, "400 too_many_rounds");
    let event = server.event(&group, swiss(3)).await;
    let mut feed = server.follow(ada, &group).await;
    server.direct(&group, &event, "rounds").await;
    let mut seat = server.sit_in(&event, ada).await;
    let late = server.new_member(&group, "Late").await;
    assert_eq!(server.read(&late, &event).await.get("room"), Some(&Value::Null));
    server.skip(30).await;
    assert_eq!(seat.wait_for_event("game_over").await["reason"], "no_show");
    feed.wait_until(|frame| frame["phase"] == "waiting" && frame["round"] == 1).await;
    let after = server.read(ada, &event).await;
    assert_eq!(points_by_name(&after)[0], "1 Ada 1");
    for absent in &group.members[1..] {
        assert_eq!(standing(&after, absent)["results"][0]["note"], "no_show");
    }

    // Those who did not turn up are not paired again until they ask to be.
    server.direct(&group, &event, "rounds").await;
    let second = server.read(ada, &event).await;
    assert_eq!(
        (&second["seated_count"], &standing(&second, ada)["results"][1]["opponent"]),
        (&json!(2), &json!(late.id))
    );
    let _seats = [server.sit_in(&event, ada).await, server.sit_in(&event, &late).await];
    server.direct(&group, &event, "end-round").await;
    assert_eq!(server.outcome(&group.host, &format!("POST {event}/rounds"), Value::Null).await, "409 no_pairs_left");
    server.ok(&late, &format!("DELETE groups/{}/members/{}", group.id, late.id), Value::Null).await;
    server.direct(&group, &event, "end").await;
    assert_eq!(points_by_name(&server.read(ada, &event).await)[..2], ["1 Ada 1.5", "2 Late 0.5"]);
}

async fn a_host_sets_a_result_and_a_rated_game_counts(database: &str) {
    let server = Server::start(database).await;
    let group = server.group(&["Ada", "Bo", "Cy"]).await;
    let event = server.event(&group, with(swiss(2), json!({ "rated": true }))).await;
    server.direct(&group, &event, "rounds").await;
    let now = server.read(&group.host, &event).await;
    let mut players: Vec<&Player> = group.members.iter().collect();
    players.sort_by_key(|player| {
        let result = &standing(&now, player)["results"][0];
        (result["note"] == "bye", result["first"] != true)
    });
    let [first, second, resting] = players[..] else { unreachable!() };
    let room = server.room_in(&event, first).await;
    assert_eq!(now["games"], json!([{ "room": room, "names": [first.name, second.name] }]));
    assert_eq!(server.try_sit(resting, &room).await.1["code"], "room_full");
    let petition = json!({ "seat": 0, "key": key_of("thief") });
    assert_eq!(server.outcome(resting, &format!("POST rooms/{room}/petitions"), petition).await, "409 cannot_petition");
    let mut watcher = server.socket_as(resting, &format!("{room}/watch")).await;
    watcher.wait_for("snapshot").await;

    let mut seats = [server.sit(first, &room).await, server.sit(second, &room).await];
    seats[0].send(json!({ "type": "chat", "text": "hello" })).await;
    watcher.wait_for("chat").await;
    server.ok(&group.host, &format!("PATCH groups/{}", group.id), json!({ "chat": false })).await;
    seats[0].send(json!({ "type": "chat", "text": "hello?" })).await;
    assert_eq!(seats[0].wait_for("refused").await["code"], "chat_off");
    seats[0].play(word("cat")).await;
    seats[1].play(word("tiger")).await;
    seats[1].play(bare("resign")).await;
    assert_eq!(server.read(first, "me").await["ratings"]["chain"]["games"], 1);

    let rule = async |round: usize, player: &Player, result: &str| {
        let ruling = json!({ "round": round, "player": player.id, "result": result });
        server.outcome(&group.host, &format!("POST {event}/results"), ruling).await
    };
    assert_eq!([rule(1, second, "tied").await, rule(1, resting, "lost").await], ["ok", "404 no_such_game"]);
    let ruled = server.read(resting, &event).await;
    assert_eq!(
        (&standing(&ruled, first)["points"], &standing(&ruled, first)["results"][0]["note"]),
        (&json!(0.5), &json!("set_by_host"))
    );

    server.direct(&group, &event, "rounds").await;
    let mut seat = server.sit_in(&event, resting).await;
    assert_eq!(seat.last("snapshot")["chat"], Value::Null);
    assert_eq!(rule(2, resting, "won").await, "ok");
    seat.wait_for_event("game_over").await;
    let end = server.read(resting, &event).await;
    assert_eq!((&end["phase"], &standing(&end, resting)["points"]), (&json!("over"), &json!(2)));
}

#[tokio::test]
async fn an_absence_that_the_clock_finds_first_is_a_no_show_too() {
    let server = Server::start("--no-show-after 1h").await;
    let group = server.group(&["Ada", "Away"]).await;
    let event = server.event(&group, with(swiss(1), json!({ "turn_seconds": 60 }))).await;
    server.direct(&group, &event, "rounds").await;
    let mut seat = server.sit_in(&event, &group.members[0]).await;
    // Refused if the first turn is the other's.
    seat.attempt(word("cat")).await;
    // A first mover who is away has a moment to connect before their clock runs.
    server.skip(20).await;
    let room = format!("rooms/{}", server.room_in(&event, &group.members[0]).await);
    until("the clock to run", async || server.read(&group.host, &room).await["clock"]["running"] == true).await;
    server.skip(60).await;
    assert_eq!(seat.wait_for_event("game_over").await["reason"], "no_show");
}

#[tokio::test]
async fn a_sleeping_phone_is_still_paired_and_one_who_leaves_forfeits() {
    let server = Server::start("").await;
    let group = server.group(&["Ada", "Bo", "Cy", "Di", "Absent"]).await;
    let mut feeds = Vec::new();
    for member in &group.members[..4] {
        feeds.push(server.follow(member, &group).await);
    }
    let mut host = server.follow(&group.host, &group).await;
    host.wait_until(|frame| frame["online_count"] == 4).await;
    let event = server.event(&group, with(swiss(2), json!({ "online_only": true }))).await;
    server.direct(&group, &event, "rounds").await;
    feeds.clear();
    host.wait_until(|frame| frame["online_count"] == 0).await;
    server.direct(&group, &event, "end-round").await;
    server.direct(&group, &event, "rounds").await;

    let ada = &group.members[0];
    let own_row = format!("groups/{}/members/{}", group.id, ada.id);
    server.ok(ada, &format!("DELETE {own_row}"), Value::Null).await;
    let now = server.read(&group.host, &event).await;
    assert_eq!((&now["seated_count"], &now["finished_count"]), (&json!(4), &json!(2)));
    server.ok(ada, "POST groups/join", json!({ "code": group.code, "name": "Rude" })).await;
    server.ok(ada, &format!("DELETE {own_row}"), Value::Null).await;
    assert_eq!(server.read(&group.host, &format!("groups/{}", group.id)).await["left"][0]["name"], "Ada");
}
