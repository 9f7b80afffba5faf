//! Several nodes on one PostgreSQL and one NATS. The node that a room is made on owns it.

use std::fs;

use futures_util::future::join_all;
use rustix::process::Signal;
use serde_json::{Value, json};

use crate::support::*;

/// For tests in which no node dies, so that a busy machine does not look like one that has.
const STEADY: &str = "--lease 80s";

fn two_seat_chain() -> Value {
    json!({ "game": "chain", "first": 0 })
}

fn nth_command(number: usize) -> Value {
    json!({ "type": "command", "id": number.to_string(), "command": word(&nth_word(number)) })
}

#[track_caller]
fn assert_chain_is(snapshot: &Value, length: usize) {
    let words: Vec<_> = snapshot["history"].as_array().unwrap().iter().map(|event| event["word"].clone()).collect();
    assert_eq!(json!(words), json!((0..length).map(nth_word).collect::<Vec<_>>()));
}

/// Sends a word until it is accepted, through whatever refusals and closed sockets come first.
async fn send_until_accepted(node: &Server, room: &str, name: &str, client: &mut Client, number: usize) {
    until("the word to be accepted", async || {
        client.send(nth_command(number)).await;
        loop {
            match client.try_next().await {
                Some(frame) if frame["id"] == nth_command(number)["id"] => return frame["type"] == "accepted",
                Some(_) => {}
                None => break,
            }
        }
        *client = node.rejoin(room, name).await;
        false
    })
    .await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL and NATS; scripts/test --all runs this"]
async fn players_and_a_spectator_on_different_nodes_play_a_whole_game() {
    let cluster = Cluster::start().await;
    let (one, two, three) = tokio::join!(cluster.node(STEADY), cluster.node(STEADY), cluster.node(STEADY));
    let room = three.create(with(ingstr_with("TAC DOG"), json!({ "public": true, "turn_seconds": 600 }))).await;
    let mut ada = one.join(&room, "Ada").await;
    until("the room to be listed everywhere", async || two.get("/api/lobby").await.1["open"][0]["room"] == room).await;
    let (mut bo, mut eve) = (two.join(&room, "Bo").await, three.watch(&room).await);
    assert_eq!(bo.attempt(reverse(0)).await, "not_your_turn");
    for command in [reverse(0), identify(0), bare("end_turn")] {
        ada.play(command).await;
    }
    ada.send(json!({ "type": "chat", "text": "your move" })).await;
    assert_eq!(bo.wait_for("chat").await["text"], "your move");
    drop(ada);
    bo.wait_until(|frame| frame["seats"][0]["online"] == false).await;
    let mut ada = two.join(&room, "Ada").await;
    bo.play(identify(0)).await;
    assert_eq!(eve.wait_for_event("game_over").await["winners"], json!([0, 1]));

    ada.play(bare("rematch")).await;
    bo.play(bare("rematch")).await;
    let next = eve.wait_for_event("rematched").await["room"].take();
    assert_eq!(one.snapshot(next.as_str().unwrap()).await["state"]["turn"]["seat"], 1);
    assert_eq!(one.get("/api/rooms/2222222222").await.0, 404);
}

#[tokio::test]
#[ignore = "needs PostgreSQL and NATS; scripts/test --all runs this"]
async fn an_update_crosses_to_a_node_once_and_a_long_snapshot_crosses_whole() {
    let cluster = Cluster::start().await;
    let (owner, other) = tokio::join!(cluster.node(STEADY), cluster.node(STEADY));
    let (room, mut ada) = owner.solo(solo_chain()).await;
    let mut crowd = join_all((0..30).map(|_| other.watch(&room))).await;
    while ada.try_next().await.unwrap()["count"] != 30 {}
    let before = owner.metric("letters_total").await;
    ada.play(word("again")).await;
    join_all(crowd.iter_mut().map(|watcher| watcher.wait_for("update"))).await;
    assert_eq!(owner.metric("letters_total").await - before, 1);

    drop(crowd);
    // Each of these letters takes four bytes.
    let padding = "𐐨".repeat(56);
    for number in 0..1200 {
        ada.play(word(&format!("n{padding}{}n", &nth_word(number)[1..6]))).await;
    }
    assert_eq!(other.snapshot(&room).await, owner.snapshot(&room).await);
}

#[tokio::test]
#[ignore = "needs PostgreSQL and NATS; scripts/test --all runs this"]
async fn quick_match_bots_clocks_and_the_daily_puzzle_are_the_same_on_all_nodes() {
    let cluster = Cluster::start().await;
    let (one, two) = tokio::join!(cluster.node(STEADY), cluster.node(STEADY));
    let seek = async |node: &Server, name: &str| {
        let mut client = Client::connect(format!("ws://{}/ws/match", node.address())).await;
        client.send(json!({ "type": "seek", "game": "ingstr", "name": name, "key": key_of(name) })).await;
        client.wait_for("matched").await
    };
    let (ada, bo) = tokio::join!(seek(&one, "Ada"), seek(&two, "Bo"));
    assert_eq!(ada, bo);

    let room =
        one.create(with(ingstr_with("QCATQ QQQ"), json!({ "humans": 1, "bots": ["hard"], "turn_seconds": 2 }))).await;
    let mut ada = two.join(&room, "Ada").await;
    ada.wait_for_event("timed_out").await;
    assert_eq!(ada.wait_for_event("word_claimed").await["seat"], 1);

    let (here, there) = tokio::join!(one.daily_puzzle(""), two.daily_puzzle(""));
    assert!(here == there || here.0 != there.0);
}

#[tokio::test]
#[ignore = "needs PostgreSQL and NATS; scripts/test --all runs this"]
async fn play_resumes_elsewhere_when_the_owner_is_killed_in_mid_stream() {
    let cluster = Cluster::start().await;
    let (mut owner, other) = tokio::join!(cluster.node("--lease 2s"), cluster.node(STEADY));
    let room = owner.create(solo_chain()).await;
    let mut ada = other.rejoin(&room, "Ada").await;
    for number in 0..40 {
        ada.send(nth_command(number)).await;
    }
    while ada.try_next().await.is_some_and(|frame| frame["id"] != "9") {}
    owner.stop(Signal::KILL).await;
    ada.wait_for_close().await;
    let accepted = ada.received.iter().filter(|frame| frame["type"] == "accepted").count();

    let mut ada = other.rejoin(&room, "Ada").await;
    assert!(ada.last("snapshot")["history"].as_array().unwrap().len() >= accepted);
    for number in 0..41 {
        send_until_accepted(&other, &room, "Ada", &mut ada, number).await;
    }
    assert_chain_is(&other.snapshot(&room).await, 41);
}

#[tokio::test]
#[ignore = "needs PostgreSQL and NATS; scripts/test --all runs this"]
async fn a_frozen_owner_that_wakes_cannot_fork_the_game() {
    let cluster = Cluster::start().await;
    let (frozen, other) = tokio::join!(cluster.node("--lease 2s"), cluster.node(STEADY));
    // The old owner's move is for a `rev` that the new owner has filled in one room, and has not in the other.
    let (rooms, mut stranded) = ([frozen.create(solo_chain()).await, frozen.create(solo_chain()).await], Vec::new());
    for room in &rooms {
        stranded.push(frozen.rejoin(room, "Ada").await);
    }
    let (chat_room, mut chatty) = frozen.solo(solo_chain()).await;
    frozen.program.signal(Signal::STOP);
    let mut moved = [other.rejoin(&rooms[0], "Ada").await, other.rejoin(&rooms[1], "Ada").await];
    send_until_accepted(&other, &rooms[0], "Ada", &mut moved[0], 0).await;
    other.rejoin(&chat_room, "Ada").await;
    chatty.send(json!({ "type": "chat", "text": "fork" })).await;
    for client in &mut stranded {
        client.send(json!({ "type": "command", "id": "fork", "command": word("aforka") })).await;
    }
    stranded.push(chatty);
    frozen.program.signal(Signal::CONT);
    for client in &mut stranded {
        client.wait_for_close().await;
        assert!(!json!(client.received).to_string().contains("fork"), "{:?}", client.received);
    }
    for (room, length) in rooms.iter().zip([1, 0]) {
        let mut ada = frozen.rejoin(room, "Ada").await;
        send_until_accepted(&frozen, room, "Ada", &mut ada, length).await;
        assert_chain_is(&other.snapshot(room).await, length + 1);
    }
}

async fn an_outage_refuses_moves_and_loses_nothing(of_nats: bool, code: &str) {
    let mut cluster = Cluster::start().await;
    let (owner, other) = tokio::join!(cluster.node(STEADY), cluster.node(STEADY));
    let room = owner.create(two_seat_chain()).await;
    let (mut ada, mut bo) = (owner.join(&room, "Ada").await, other.join(&room, "Bo").await);
    for (turn, (node, name)) in [(&owner, "Ada"), (&other, "Bo")].into_iter().enumerate() {
        if of_nats {
            cluster.nats.stop().await
        } else {
            cluster.postgres.stop().await
        }
        for node in [&owner, &other] {
            until("the outage to be noticed", async || node.get("/healthz").await.0 == 503).await;
        }
        let mover = if turn == 0 { &mut ada } else { &mut bo };
        assert_eq!(mover.attempt(word("arefuseda")).await, code);
        if of_nats {
            cluster.nats.resume().await
        } else {
            cluster.postgres.resume().await
        }
        for node in [&owner, &other] {
            until("the recovery", async || node.get("/healthz").await.0 == 200).await;
        }
        send_until_accepted(node, &room, name, mover, turn).await;
        // A socket that missed something is closed, so the next round starts from one that has not.
        bo = other.rejoin(&room, "Bo").await;
    }
    assert_chain_is(&other.snapshot(&room).await, 2);
}

#[tokio::test]
#[ignore = "needs PostgreSQL and NATS; scripts/test --all runs this"]
async fn a_restart_of_postgres_refuses_moves_and_loses_nothing() {
    an_outage_refuses_moves_and_loses_nothing(false, "storage_unavailable").await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL and NATS; scripts/test --all runs this"]
async fn a_restart_of_nats_refuses_moves_and_loses_nothing() {
    an_outage_refuses_moves_and_loses_nothing(true, "cluster_unavailable").await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL and NATS; scripts/test --all runs this"]
async fn a_node_that_alone_loses_nats_sends_its_sockets_to_the_others() {
    let (cluster, mut own_nats) = (Cluster::start().await, Nats::start().await);
    let cut_off =
        Server::start(&format!("--database {} --nats {} --lease 1s", cluster.postgres.url(), own_nats.url())).await;
    let (room, other) = (cut_off.create(solo_chain()).await, cluster.node(STEADY).await);
    let mut ada = cut_off.rejoin(&room, "Ada").await;
    own_nats.stop().await;
    ada.wait_for_close().await;
    other.rejoin(&room, "Ada").await.play(word("apple")).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL and NATS; scripts/test --all runs this"]
async fn a_lone_server_and_a_node_refuse_each_other() {
    let cluster = Cluster::start().await;
    let alone = format!("--database {}", cluster.postgres.url());
    for (first, second) in [(&alone, &cluster.flags()), (&cluster.flags(), &alone)] {
        let mut running = Server::start(first).await;
        assert!(Server::with(second).startup_error().await.contains("only if each of them has --nats"));
        running.stop(Signal::TERM).await;
    }
}

#[tokio::test]
async fn a_database_or_nats_that_cannot_be_used_gets_one_line_and_no_password() {
    for (flags, cause) in [
        ("--nats nats://127.0.0.1:1", "needs a database that nodes can share"),
        ("--database postgres://ada:hunter2@127.0.0.1:1/games", "cannot use the PostgreSQL database"),
        ("--database postgres://ada:hunter2@127.0.0.1:port/games", "should look like"),
        ("--database mysql://ada:hunter2@127.0.0.1/games", "or a postgres:// URL"),
    ] {
        let error = Server::with(flags).startup_error().await;
        assert!(error.contains(cause) && !error.contains("hunter2"), "{error}");
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL and NATS; scripts/test --all runs this"]
async fn a_sqlite_database_is_copied_into_postgres_whole_and_twice_does_no_harm() {
    let postgres = Postgres::start().await;
    let mut old = Server::with("--database old.db")
        .file("old.db", fs::read("../tests/fixtures/format-1/ingstr.db").unwrap())
        .start()
        .await;
    let (chatty, mut ada) = old.solo(solo_chain()).await;
    ada.send(json!({ "type": "chat", "text": "hello" })).await;
    ada.wait_for("chat").await;
    let copy =
        async |old: &Server| run(&mut ingstr(old.home(), &["copy", &postgres.url(), "--database", "old.db"]), "").await;
    assert!(copy(&old).await.1.contains("another ingstr is serving it"));
    old.crash_and_resume().await;
    let listing = run(&mut ingstr(old.home(), &["rooms", "list", "--database", "old.db"]), "").await.1;
    let rooms: Vec<&str> = listing.lines().map(|line| &line[..10]).collect();
    let before = join_all(rooms.iter().map(|room| old.snapshot(room))).await;
    old.stop(Signal::TERM).await;
    for (copied, left) in [(rooms.len(), 0), (0, rooms.len())] {
        assert_eq!(
            copy(&old).await,
            (0, format!("Rooms copied: {copied}. There already, and left as they are: {left}.\n"))
        );
    }
    old.resume().await;
    old.join(&chatty, "Ada").await.play(word("newer")).await;
    old.stop(Signal::TERM).await;
    let (status, output) = copy(&old).await;
    assert!(status == 1 && output.contains("has changed since"), "{output}");
    let new = Server::start(&format!("--database {}", postgres.url())).await;
    assert_eq!(join_all(rooms.iter().map(|room| new.snapshot(room))).await, before);
    new.join(&chatty, "Ada").await.play(word("onward")).await;
}
