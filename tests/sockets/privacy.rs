//! Who may read a room's chat, a player's record, a sprint's results and the metrics.

use reqwest::Method;
use serde_json::{Value, json};

use crate::support::{Cluster, Player, Server, bare, for_both, key_of, points_by_name, rated_chain, text, with, word};

for_both!(
    earlier_chat_is_for_seats_and_hosts,
    only_public_games_are_listed_or_shown,
    a_member_sees_the_leaders_and_their_own_row
);

async fn check_earlier_chat(own_node: &Server, other_node: &Server) {
    let [ada, bo, eve] = own_node.players(["Ada", "Bo", "Eve"]).await;
    let said = json!([{ "seat": 0, "text": "a secret" }]);
    for (is_public, for_outsiders) in [(false, json!([])), (true, said.clone())] {
        let room = own_node.create(json!({ "game": "chain", "public": is_public })).await;
        let mut seat = own_node.sit(&ada, &room).await;
        own_node.try_key(Some(&bo), &room, &key_of("Bo")).await;
        seat.say("a secret").await;

        let mut watcher = other_node.watch(&room).await;
        let mut second_tab = other_node.sit(&ada, &room).await;
        let path = format!("rooms/{room}");
        assert_eq!(other_node.snapshot(&room).await["chat"], for_outsiders);
        assert_eq!(other_node.read(&eve, &path).await["chat"], for_outsiders);
        assert_eq!(other_node.read(&bo, &path).await["chat"], said);
        assert_eq!([&watcher.last("snapshot")["chat"], &second_tab.last("snapshot")["chat"]], [&for_outsiders, &said]);
        for part in ["replay", "transcript"] {
            assert!(!other_node.get(&format!("/api/{path}/{part}")).await.1.to_string().contains("secret"));
        }

        // An erasure sends everybody a new snapshot.
        own_node.post(&format!("/api/{path}/erase"), json!({ "key": key_of("Bo") })).await;
        assert_eq!(watcher.wait_for("snapshot").await["chat"], for_outsiders);
        assert_eq!(second_tab.wait_for("snapshot").await["chat"], said);
    }

    let group = own_node.group(&["Cy", "Di"]).await;
    let event = own_node.event(&group, json!({ "format": "party" })).await;
    own_node.direct(&group, &event, "rounds").await;
    own_node.sit_in(&event, &group.members[0]).await.say("a secret").await;
    let room = own_node.room_in(&event, &group.members[0]).await;
    let latecomer = own_node.new_member(&group, "Late").await;
    for (viewer, lines) in [(&group.host, 1), (&latecomer, 0)] {
        let by_socket = other_node.socket_as(viewer, &format!("{room}/watch")).await.next().await;
        for snapshot in [by_socket, other_node.read(viewer, &format!("rooms/{room}")).await] {
            assert_eq!(snapshot["chat"].as_array().unwrap().len(), lines);
        }
    }
}

async fn earlier_chat_is_for_seats_and_hosts(database: &str) {
    let server = Server::start(database).await;
    check_earlier_chat(&server, &server).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL and NATS; scripts/test --all runs this"]
async fn earlier_chat_is_kept_from_spectators_on_every_node_of_a_cluster() {
    let cluster = Cluster::start().await;
    check_earlier_chat(&cluster.node("").await, &cluster.node("").await).await;
}

async fn only_public_games_are_listed_or_shown(database: &str) {
    let server = Server::start(database).await;
    let group = server.group(&["Ada"]).await;
    let (ada, bo) = (&group.members[0], &Player::of("Bo", &server.post("/api/players", json!({})).await.1));
    server.ok(bo, "POST groups/join", json!({ "code": group.code, "name": "Bo Peep" })).await;
    let event = server.event(&group, json!({ "format": "swiss", "game": "chain", "rounds": 1, "rated": true })).await;
    server.direct(&group, &event, "rounds").await;
    let mut seats = [server.sit_in(&event, ada).await, server.sit_in(&event, bo).await];
    seats.sort_by_key(|seat| seat.last("seated")["seat"].as_u64());
    seats[0].play(word("cat")).await;
    seats[1].play(word("tiger")).await;
    seats[1].play(bare("resign")).await;
    server.ok(ada, "POST me/import", json!({ "stages": { "echo": 5 } })).await;

    let me = server.read(ada, "me").await;
    assert_eq!(me["ratings"]["chain"]["games"], 1);
    assert_eq!(server.read(ada, "me/profile").await["opponents"][0]["name"], "Bo Peep");
    assert_eq!(server.get("/api/leaderboard/chain").await.1["players"], json!([]));
    let profile = async || server.get(&format!("/api/profiles/{}", text(&me["profile"]))).await.1;
    let empty =
        json!({ "name": "Ada", "games": {}, "best_words": [], "opponents": [], "stages_cleared": 0, "streak": 0 });
    assert_eq!(profile().await, empty);

    let cy = server.player("Cy").await;
    server.beat(with(rated_chain(), json!({ "public": true })), ada, &cy).await;
    // The rating now rests on both games.
    let record = profile().await["games"]["chain"].take();
    assert_eq!(json!([record["won"], record["rating"], record["rating_history"]]), json!([1, null, []]));
    let leaders = server.get("/api/leaderboard/chain").await.1["players"].take();
    assert_eq!(Vec::from_iter(leaders.as_array().unwrap().iter().map(|leader| text(&leader["name"]))), ["Ada", "Cy"]);
}

async fn a_member_sees_the_leaders_and_their_own_row(database: &str) {
    let server = Server::start(database).await;
    let names: Vec<String> = (1..=14).map(|number| format!("Pupil {number}")).collect();
    let group = server.group(&Vec::from_iter(names.iter().map(String::as_str))).await;
    let last = &group.members[13];
    let event = server.event(&group, json!({ "format": "sprint", "words": ["cat"] })).await;
    server.direct(&group, &event, "rounds").await;
    server.sit_in(&event, &group.members[0]).await.claim_any(&["cat"]).await;
    assert_eq!(points_by_name(&server.read(last, &event).await), ["1 Pupil 1 3", "2 Pupil 14 0"]);
    for member in &group.members[1..12] {
        server.sit_in(&event, member).await.claim_any(&["cat"]).await;
    }
    server.direct(&group, &event, "end-round").await;

    let results_in = |view: &Value| {
        Vec::from_iter(view["standings"].as_array().unwrap().iter().map(|row| row["results"].as_array().unwrap().len()))
    };
    let on_feed = server.follow(last, &group).await.wait_for("event").await;
    for view in [server.read(last, &event).await, on_feed] {
        assert_eq!(results_in(&view), [vec![0; 10], vec![1]].concat());
        assert_eq!(points_by_name(&view)[10], "13 Pupil 14 0");
    }
    assert_eq!(results_in(&server.big_screen(&group).await.1.wait_for("event").await), [0; 10]);
    assert_eq!(results_in(&server.read(&group.host, &event).await), [1; 14]);
    let board = format!("GET rooms/{}/replay", server.room_in(&event, last).await);
    for (viewer, outcome) in [(last, "ok"), (&group.host, "ok"), (&group.members[0], "403 not_group_host")] {
        assert_eq!(server.outcome(viewer, &board, Value::Null).await, outcome);
    }
}

#[tokio::test]
async fn metrics_are_not_served_through_a_proxy_without_their_token() {
    let server = Server::start("").await;
    assert_eq!(server.get("/metrics").await.0, 200);
    for (name, value) in
        [("x-forwarded-for", "127.0.0.1"), ("forwarded", "for=x"), ("x-real-ip", "x"), ("host", "example.org")]
    {
        assert_eq!(Server::answer(server.request(Method::GET, "/metrics").header(name, value)).await.0, 401, "{name}");
    }
}

#[tokio::test]
async fn a_second_server_on_one_host_leaves_the_first_one_s_cookie_alone() {
    let servers = [Server::start("").await, Server::start("").await];
    let mut jar: Vec<String> = Vec::new();
    for server in &servers {
        let request = server.request(Method::POST, "/api/players").header("cookie", jar.join("; "));
        let response = request.json(&json!({ "name": server.address() })).send().await.unwrap();
        jar.push(response.headers()["set-cookie"].to_str().unwrap().split(';').next().unwrap().to_owned());
    }
    assert_ne!(jar[0].split('=').next(), jar[1].split('=').next());
    for server in &servers {
        let (_, me) = Server::answer(server.request(Method::GET, "/api/me").header("cookie", jar.join("; "))).await;
        assert_eq!(me["name"], server.address());
    }
}
