//! Sprints, from the first round to the report.

use std::collections::BTreeSet;

use futures_util::future::join_all;
use reqwest::Method;
use rustix::process::Signal;
use serde_json::{Value, json};

use crate::support::*;

for_both!(
    a_sprint_goes_through_the_list_and_reports_who_found_what,
    rounds_end_on_time_and_follow_by_themselves_through_a_crash,
    a_round_starts_once_however_often_it_is_asked_for_and_whenever_the_server_dies
);

const WORDS: [&str; 8] = ["zorb", "quiv", "flump", "snerg", "кошка", "жёлудь", "wyxth", "djack"];

fn planted(event: &Value, round: usize) -> Vec<String> {
    event["puzzles"][round]["words"].as_array().unwrap().iter().map(|word| text(&word["tiles"])).collect()
}

async fn csv(server: &Server, group: &Group, path: &str) -> String {
    let response =
        server.request(Method::GET, &format!("/api/{path}")).bearer_auth(&group.host.token).send().await.unwrap();
    assert_eq!(response.headers()["content-type"], "text/csv; charset=utf-8");
    String::from_utf8(response.bytes().await.unwrap().into()).unwrap()
}

async fn a_sprint_goes_through_the_list_and_reports_who_found_what(database: &str) {
    let server = Server::start(database).await;
    let group = server.group(&["=1+1", "Зоя, \"Z\"", "Cy"]).await;
    let [ada, bo, cy] = &group.members[..] else { unreachable!() };
    let request =
        json!({ "format": "sprint", "game": "ingstr", "rounds": 2, "words": WORDS, "options": { "turns": 4 } });
    let event = server.event(&group, request.clone()).await;
    assert_eq!(
        server.outcome(&group.host, &format!("POST groups/{}/events", group.id), request).await,
        "409 event_under_way"
    );
    let before = server.read(ada, &event).await;
    assert_eq!((&before["phase"], &before["room"]), (&json!("waiting"), &Value::Null));
    let mut feed = server.follow(bo, &group).await;
    let (_, mut screen) = server.big_screen(&group).await;

    server.direct(&group, &event, "rounds").await;
    let room = text(&feed.wait_until(|frame| frame["phase"] == "playing").await["room"]);
    let as_host = server.read(&group.host, &event).await;
    assert_eq!((&as_host["round"], &as_host["room"]), (&json!(1), &Value::Null));
    let words = planted(&as_host, 0);
    let mut seats = [server.sit_in(&event, ada).await, server.sit(bo, &room).await, server.sit_in(&event, cy).await];
    let [field, others @ ..] = seats.each_ref().map(|seat| text(&seat.state()["field"][0]));
    assert!(!field.is_empty() && !words.is_empty() && others.iter().all(|other| *other == field), "{field} {others:?}");
    assert!(seats.iter().all(|seat| seat.state()["field"].as_array().unwrap().len() == 1));
    let mut letters = 0;
    for _ in 0..4 {
        letters += seats[0].claim_any(&words).await.chars().count();
    }
    assert_eq!((&seats[0].state()["field"], &seats[0].state()["planted"]), (&json!([]), &Value::Null));
    assert_eq!(seats[0].attempt(bare("rematch")).await, "no_rematch");
    for follower in [&mut feed, &mut screen] {
        follower.wait_until(|frame| frame["standings"][0]["points"] == letters && frame["finished_count"] == 1).await;
        let shown = json!([follower.received, server.read(bo, &event).await]).to_string().to_uppercase();
        assert!(words.iter().all(|word| !shown.contains(word)), "{shown}");
    }

    let late = server.new_member(&group, "Late").await;
    let mut late_seat = server.sit_in(&event, &late).await;
    assert_eq!(late_seat.state()["field"], seats[1].state()["field"]);
    let first = seats[1].claim_any(&words).await;
    late_seat.claim_any(&[&first]).await;
    assert_eq!(seats[2].attempt(bare("undo")).await, "only_in_practice");
    for seat in seats[1..].iter_mut().chain([&mut late_seat]) {
        seat.play(bare("resign")).await;
    }
    let between = screen.wait_until(|frame| frame["phase"] == "waiting" && frame["round"] == 1).await;
    let one = first.chars().count();
    assert_eq!(
        points_by_name(&between),
        [format!("1 =1+1 {letters}"), format!("2 Зоя, \"Z\" {one}"), format!("2 Late {one}")]
    );
    assert_eq!(planted(&between, 0), words);

    server.direct(&group, &event, "rounds").await;
    let mut unfinished = server.sit_in(&event, cy).await;
    server.direct(&group, &event, "end-round").await;
    assert_eq!(unfinished.wait_for_event("game_over").await["reason"], "round_ended");
    let end = server.read(ada, &event).await;
    assert_eq!(end["phase"], "over");
    assert_eq!(BTreeSet::from_iter([planted(&end, 0), planted(&end, 1)].concat()).len(), WORDS.len());
    assert_eq!(server.outcome(&group.host, &format!("POST {event}/rounds"), Value::Null).await, "409 event_over");

    let report = csv(&server, &group, &format!("{event}/results.csv")).await;
    let lines: Vec<&str> = report.strip_prefix('\u{feff}').unwrap().split_terminator("\r\n").collect();
    assert!(lines[0].starts_with("Rank,Name,Points,Round 1,") && lines[0].matches("(nobody)").count() == 4, "{report}");
    assert_eq!(lines[1], format!("1,'=1+1,{letters},{letters},1,1,1,1,,0,0,0,0,0,"));
    assert!(lines[2].starts_with("2,\"Зоя, \"\"Z\"\"\",") && lines.len() == 5, "{report}");
    assert!(csv(&server, &group, &format!("{event}/results.csv?ru")).await.starts_with("\u{feff}Место;Имя;Очки;"));
}

async fn rounds_end_on_time_and_follow_by_themselves_through_a_crash(database: &str) {
    let mut server = Server::start(database).await;
    let group = server.group(&["Ada", "Bo"]).await;
    let request = json!({ "format": "sprint", "rounds": 3, "round_seconds": 60, "break_seconds": 60 });
    let event = server.event(&group, request).await;
    server.direct(&group, &event, "rounds").await;
    server.crash_and_resume().await;
    let mut feed = server.follow(&group.host, &group).await;
    server.skip_until(&group, &event, |event| event["phase"] == "over").await;
    let end = feed.wait_until(|frame| frame["phase"] == "over").await;
    assert_eq!((&end["round"], planted(&end, 2).len()), (&json!(3), 6));
    assert_eq!(server.read(&group.members[0], "me/games").await["games"].as_array().unwrap().len(), 3);
}

async fn a_round_starts_once_however_often_it_is_asked_for_and_whenever_the_server_dies(database: &str) {
    const ROUNDS: usize = 8;
    let mut server = Server::start(database).await;
    let group = server.group(&["Ada", "Bo", "Cy"]).await;
    let ada = &group.members[0];
    let event = server.event(&group, json!({ "format": "sprint", "rounds": ROUNDS, "words": ["cat"] })).await;
    for round in 1..=ROUNDS {
        for action in ["rounds", "end-round"] {
            let route = format!("POST {event}/{action}");
            let body = json!({ "round": round });
            let url = format!("/api/{event}/{action}");
            let doomed =
                tokio::spawn(server.request(Method::POST, &url).bearer_auth(&group.host.token).json(&body).send());
            // Not a wait for anything: it moves the moment of the crash through the request.
            tokio::time::sleep(std::time::Duration::from_millis(3 * round as u64)).await;
            server.crash_and_resume().await;
            doomed.abort();
            let statuses = join_all((0..3).map(|_| server.call(&group.host, &route, body.clone()))).await;
            assert!(statuses.iter().all(|(status, _)| [201, 204, 409].contains(status)), "{statuses:?}");
            assert!(statuses.iter().filter(|(status, _)| *status == 201).count() <= 1);
            if action == "rounds" {
                server.sit_in(&event, ada).await.claim_any(&["cat"]).await;
            }
        }
    }
    let end = server.read(&group.host, &event).await;
    assert_eq!(
        (&end["phase"], points_by_name(&end)),
        (&json!("over"), ["1 Ada 24", "2 Bo 0", "2 Cy 0"].map(String::from).into())
    );
    assert_eq!(server.read(&group.members[1], "me/games").await["games"].as_array().unwrap().len(), ROUNDS);
}

#[tokio::test]
async fn stages_are_ranked_by_clearing_then_steps_then_time() {
    let server = Server::start("").await;
    let group = server.group(&["Stuck", "Roundabout", "Second", "First"]).await;
    let event =
        server.event(&group, json!({ "format": "sprint", "game": "interplayer", "stages": ["echo", "double"] })).await;
    server.direct(&group, &event, "rounds").await;
    let hint_for = async |player| server.read(player, "stages/echo").await["stage"]["hint"].take();
    assert_eq!([hint_for(&group.members[0]).await, hint_for(&group.host).await], [json!(""), Value::Null]);
    let own_room = server
        .ok(&group.members[0], "POST rooms", json!({ "game": "interplayer", "options": { "stage": "echo" } }))
        .await;
    assert_eq!(server.snapshot(&text(&own_room["room"])).await["options"]["puzzle"]["hint"], "");
    for (member, route) in [(1, "RLRRRDR"), (3, "RRRDR"), (2, "RRRDR")] {
        let mut seat = server.sit_in(&event, &group.members[member]).await;
        for letter in route.chars() {
            let direction =
                ["right", "left", "down"].into_iter().find(|name| name.starts_with(letter.to_ascii_lowercase()));
            seat.play(json!({ "type": "move", "direction": direction })).await;
        }
        seat.play(bare("run")).await;
    }
    server.direct(&group, &event, "end-round").await;
    assert_eq!(
        points_by_name(&server.read(&group.host, &event).await),
        ["1 First 1", "2 Second 1", "3 Roundabout 1", "4 Stuck 0"]
    );
    server.direct(&group, &event, "rounds").await;
    assert_eq!(server.read(&group.host, &event).await["puzzles"][1]["stage"]["id"], "double");
}

#[tokio::test]
async fn a_round_can_leave_out_those_who_are_away_and_take_in_a_host() {
    let server = Server::start("").await;
    let group = server.group(&["Here", "Away"]).await;
    let event = server.event(&group, json!({ "format": "sprint", "online_only": true, "words": ["cat"] })).await;
    assert_eq!(server.outcome(&group.host, &format!("POST {event}/rounds"), Value::Null).await, "409 too_few_entrants");
    let mut feed = server.follow(&group.members[0], &group).await;
    feed.wait_until(|frame| frame["online_count"] == 1).await;
    server.direct(&group, &event, "rounds").await;
    assert_eq!(points_by_name(&server.read(&group.host, &event).await), ["1 Here 0"]);
    for player in [&group.members[1], &group.host, &group.host] {
        server.ok(player, &format!("POST {event}/entry"), Value::Null).await;
    }
    let as_host = server.read(&group.host, &event).await;
    assert_eq!((&as_host["seated_count"], planted(&as_host, 0).len()), (&json!(3), 0));
}

#[tokio::test]
async fn a_request_that_makes_no_sense_is_refused_with_the_cause() {
    let server = Server::start("").await;
    let group = server.group(&[]).await;
    for (request, refusal) in [
        (json!({ "format": "sprint", "game": "chain" }), "400 bad_option"),
        (json!({ "format": "sprint", "rounds": 0 }), "400 out_of_range"),
        (json!({ "format": "sprint", "round": 3 }), "400 bad_request"),
        (json!({ "format": "sprint", "public": true }), "400 not_in_this_event"),
        (json!({ "format": "sprint", "words": ["a"] }), "400 no_playable_words"),
        (json!({ "format": "swiss", "bots": ["easy"] }), "400 not_in_this_event"),
        (json!({ "format": "relay" }), "400 bad_request"),
    ] {
        assert_eq!(
            server.outcome(&group.host, &format!("POST groups/{}/events", group.id), request.clone()).await,
            refusal,
            "{request}"
        );
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL and NATS; scripts/test --all runs this"]
async fn in_a_cluster_a_round_outlives_the_node_that_started_it() {
    let cluster = Cluster::start().await;
    let (mut doomed, other) = tokio::join!(cluster.node("--lease 2s"), cluster.node("--lease 80s"));
    let group = doomed.group(&["Ada", "Bo"]).await;
    let [ada, bo] = &group.members[..] else { unreachable!() };
    let mut feed = other.follow(&group.host, &group).await;
    let _far_away = doomed.follow(ada, &group).await;
    feed.wait_until(|frame| frame["online_count"] == 1).await;
    let event = doomed.event(&group, json!({ "format": "sprint", "rounds": 1, "words": ["cat", "bird"] })).await;
    doomed.direct(&group, &event, "rounds").await;
    let mut seat = doomed.sit_in(&event, ada).await;
    let letters = seat.claim_any(&["cat", "bird"]).await.len();
    feed.wait_until(|frame| frame["standings"][0]["points"] == letters).await;
    doomed.stop(Signal::KILL).await;

    let mut seat = other.sit_in(&event, bo).await;
    seat.claim_any(&["cat", "bird"]).await;
    seat.claim_any(&["cat", "bird"]).await;
    until("the round to end", async || {
        other.call(&group.host, &format!("POST {event}/end-round"), Value::Null).await.0 == 204
    })
    .await;
    let end = feed.wait_until(|frame| frame["phase"] == "over").await;
    assert_eq!(points_by_name(&end), ["1 Bo 7".to_owned(), format!("2 Ada {letters}")]);
}
