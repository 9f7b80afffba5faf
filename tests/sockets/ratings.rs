//! Which games are rated, and that each counts exactly once.

use futures_util::future::join_all;
use rustix::process::Signal;
use serde_json::{Value, json};

use crate::support::*;

for_both!(a_rated_game_counts_once_and_so_does_its_rematch, a_quick_match_is_rated_only_between_players);

async fn rating(server: &Server, player: &Player) -> (i64, u64) {
    let chain = server.read(player, "me").await["ratings"]["chain"].take();
    (chain["rating"].as_f64().unwrap().round() as i64, chain["games"].as_u64().unwrap())
}

async fn a_rated_game_counts_once_and_so_does_its_rematch(database: &str) {
    let mut server = Server::start(database).await;
    let [ada, bo] = server.players(["Ada", "Bo"]).await;
    let early = server.create(rated_chain()).await;
    let mut seats = [server.sit(&ada, &early).await, server.sit(&bo, &early).await];
    seats[0].play(word("cat")).await;
    seats[1].play(bare("resign")).await;
    assert_eq!(
        (rating(&server, &ada).await, server.read(&ada, &format!("rooms/{early}/ratings")).await),
        ((1500, 0), json!([]))
    );

    let room = server.beat(with(rated_chain(), json!({ "public": true })), &ada, &bo).await;
    server.crash_and_resume().await;
    assert_eq!(
        join_all([&ada, &bo, &ada].map(|player| rating(&server, player))).await,
        [(1662, 1), (1338, 1), (1662, 1)]
    );
    let changes = server.get(&format!("/api/rooms/{room}/ratings")).await.1;
    assert_eq!(
        json!([changes[0]["change"], changes[1]["change"], changes[0]["provisional"]]),
        json!([162, -162, true])
    );

    let mut seats = [server.sit(&ada, &room).await, server.sit(&bo, &room).await];
    for seat in &mut seats {
        seat.play(bare("rematch")).await;
    }
    let next = seats[1].wait_for_event("rematched").await["room"].as_str().unwrap().to_owned();
    let mut seats = [server.sit(&ada, &next).await, server.sit(&bo, &next).await];
    seats[1].play(word("cat")).await;
    seats[0].play(word("tiger")).await;
    seats[0].play(bare("resign")).await;
    assert_eq!([rating(&server, &ada).await, rating(&server, &bo).await], [(1433, 2), (1567, 2)]);
    assert_eq!(server.read(&bo, "me/profile").await["games"]["chain"]["rating_history"], json!([1338, 1567]));
    let leaders = server.read(&ada, "leaderboard/chain").await["players"].take();
    assert_eq!(json!([leaders[0]["name"], leaders[0]["you"], leaders[1]["you"]]), json!(["Bo", false, true]));
}

async fn quick_match(server: &Server, ada: &Player, other: Option<&Player>) -> Value {
    let second = match other {
        Some(other) => server.socket_as(other, "match").await,
        None => server.socket_with("match", &[]).await,
    };
    let mut seekers = [server.socket_as(ada, "match").await, second];
    for (seeker, name) in seekers.iter_mut().zip(["Ada", "Bo"]) {
        seeker.send(json!({ "type": "seek", "game": "chain", "name": name, "key": key_of(name) })).await;
    }
    let matched = join_all(seekers.iter_mut().map(|seeker| seeker.wait_for("matched"))).await;
    server.sit(ada, matched[0]["room"].as_str().unwrap()).await.last("snapshot").clone()
}

async fn a_quick_match_is_rated_only_between_players(database: &str) {
    let server = Server::start(database).await;
    let [ada, bo] = server.players(["Ada", "Bo"]).await;
    assert_eq!(quick_match(&server, &ada, None).await["rated"], Value::Null);
    // They are then 324 apart, which takes a wait.
    server.beat(rated_chain(), &ada, &bo).await;
    assert_eq!(rating(&server, &bo).await, (1338, 1));
    let room = quick_match(&server, &ada, Some(&bo)).await;
    assert_eq!(json!([room["rated"], room["options"]["undo_depth"]]), json!([true, 0]));
}

#[tokio::test]
async fn a_rated_room_is_fair_and_only_for_players() {
    let server = Server::start("--lobby off").await;
    let ingstr = json!({ "game": "ingstr", "deal": "balanced", "turn_seconds": 60, "rated": true });
    for (request, change, code) in [
        (&ingstr, json!({ "deal": "classic" }), "rated_needs_balanced_deal"),
        (&ingstr, json!({ "turn_seconds": null }), "rated_needs_clock"),
        (&ingstr, json!({ "options": { "field": ["CAT"] } }), "bad_option"),
        (&ingstr, json!({ "humans": 3 }), "rated_needs_two_players"),
        (&ingstr, json!({ "humans": 1, "bots": ["easy"] }), "rated_needs_two_players"),
        (&rated_chain(), json!({ "options": { "undo_depth": 1 } }), "rated_has_no_undo"),
        (&json!({ "game": "interplayer", "rated": true }), json!({ "humans": 2 }), "no_such_rule"),
    ] {
        assert_eq!(server.try_create(&with(request.clone(), change)).await.1["code"], code);
    }
    let room = server.create(ingstr).await;
    let mut by_key = server.socket(&room, "play").await;
    by_key.send(json!({ "type": "join", "name": "Cy", "key": key_of("Cy") })).await;
    assert_eq!(by_key.next().await["code"], "player_needed");
    let mut ada = server.sit(&server.player("Ada").await, &room).await;
    for command in [json!({ "type": "add_bot", "level": "easy" }), bare("start")] {
        assert_eq!(ada.attempt(command).await, "rated_needs_two_players");
    }
    assert_eq!(server.get("/api/leaderboard/ingstr").await.1["code"], "lobby_off");
}

#[tokio::test]
#[ignore = "needs PostgreSQL and NATS; scripts/test --all runs this"]
async fn games_that_end_together_on_a_cluster_each_count_once_though_a_node_is_killed() {
    const GAMES: u64 = 12;
    let cluster = Cluster::start().await;
    let mut nodes = [cluster.node("").await, cluster.node("").await, cluster.node("").await];
    let [ada, bo] = nodes[0].players(["Ada", "Bo"]).await;
    let mut games = Vec::new();
    for game in 0..GAMES as usize {
        games.push(nodes[game % 3].begin_chain(rated_chain(), [&ada, &bo]).await.1);
    }
    join_all(games.iter_mut().enumerate().map(|(game, seats)| seats[game % 2].play(bare("resign")))).await;
    nodes[0].stop(Signal::KILL).await;
    until("every game to count", async || {
        let reads = [&nodes[1], &nodes[2]].map(|node| rating(node, &ada));
        join_all(reads).await.iter().all(|&(_, games)| games >= GAMES)
    })
    .await;
    for player in [&ada, &bo] {
        let record = nodes[1].read(player, "me/profile").await["games"]["chain"].take();
        let changes = nodes[2].read(player, "me/games").await["games"].take();
        let sum: i64 = changes.as_array().unwrap().iter().map(|game| game["rating_change"].as_i64().unwrap()).sum();
        assert_eq!((rating(&nodes[1], player).await, &record["won"]), ((1500 + sum, GAMES), &json!(GAMES / 2)));
    }
}
