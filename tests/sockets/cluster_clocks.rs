//! Nobody runs out of time while their node is cut off. A room on a lone server, with the same clock, shows when the
//! turn would have ended.

use rustix::process::Signal;
use serde_json::{Value, json};

use crate::support::*;

fn timed_chain(seconds: u64) -> Value {
    json!({ "game": "chain", "first": 1, "turn_seconds": seconds })
}

/// Returns once a turn of this length, begun now, has timed out.
async fn outlast_a_turn(seconds: u64) {
    let server = Server::start("").await;
    let (_, mut ada, _bo) = server.duel(timed_chain(seconds)).await;
    ada.wait_for_event("game_over").await;
}

async fn plays_in_time(node: &Server, room: &str) {
    until("the word to be accepted", async || {
        let mut bo = node.rejoin(room, "Bo").await;
        assert_eq!(bo.last("snapshot")["phase"], "playing", "{}", bo.last("snapshot")["outcome"]);
        let id = bo.begin(word("apple")).await;
        while let Some(frame) = bo.try_next().await {
            if frame["id"] == id {
                break;
            }
        }
        bo.rev > 2
    })
    .await;
    assert_eq!(node.snapshot(room).await["history"][0]["word"], "apple");
}

#[tokio::test]
#[ignore = "needs PostgreSQL and NATS; scripts/test --all runs this"]
async fn the_mover_s_node_alone_loses_nats() {
    let cluster = Cluster::start().await;
    let proxy = Proxy::to(cluster.nats.port).await;
    let owner = cluster.node("--lease 80s").await;
    let flags = format!("--database {} --nats nats://127.0.0.1:{} --lease 80s", cluster.postgres.url(), proxy.port);
    let cut_off = Server::start(&flags).await;
    let room = owner.create(timed_chain(5)).await;
    let (_ada, _bo) = (owner.join(&room, "Ada").await, cut_off.join(&room, "Bo").await);
    proxy.set_open(false);
    outlast_a_turn(6).await;
    assert_eq!(owner.snapshot(&room).await["phase"], "playing");
    proxy.set_open(true);
    plays_in_time(&cut_off, &room).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL and NATS; scripts/test --all runs this"]
async fn the_mover_s_node_stops_in_good_order() {
    let cluster = Cluster::start().await;
    let (owner, mut other) = tokio::join!(cluster.node("--lease 80s"), cluster.node("--lease 80s"));
    let room = owner.create(timed_chain(3000)).await;
    let (mut ada, bo) = (owner.join(&room, "Ada").await, other.join(&room, "Bo").await);
    other.stop(Signal::TERM).await;
    drop(bo);
    ada.wait_until(|frame| frame["clock"] == json!({ "seat": 1, "left_ms": 3_000_000, "running": false })).await;
    plays_in_time(&owner, &room).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL and NATS; scripts/test --all runs this"]
async fn nats_hangs() {
    let cluster = Cluster::start().await;
    let (owner, other) = tokio::join!(cluster.node("--lease 80s"), cluster.node("--lease 80s"));
    let room = owner.create(timed_chain(3)).await;
    let (_ada, _bo) = (owner.join(&room, "Ada").await, other.join(&room, "Bo").await);
    cluster.nats.signal(Signal::STOP);
    outlast_a_turn(4).await;
    cluster.nats.signal(Signal::CONT);
    plays_in_time(&other, &room).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL and NATS; scripts/test --all runs this"]
async fn a_mover_whose_node_is_well_still_runs_out_of_time() {
    let cluster = Cluster::start().await;
    let (owner, other) = tokio::join!(cluster.node("--lease 80s"), cluster.node("--lease 80s"));
    let room = owner.create(timed_chain(1)).await;
    let (mut ada, _bo) = (owner.join(&room, "Ada").await, other.join(&room, "Bo").await);
    assert_eq!(ada.wait_for_event("game_over").await["reason"], "timeout");
}
