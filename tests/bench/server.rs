//! The figures in `docs/performance.md` that concern the server: `cargo bench --bench server`.

#[path = "../sockets/support/mod.rs"]
#[allow(dead_code, unused_imports, unused_macros, reason = "the tests use the rest")]
mod support;
mod timing;

use std::{
    fs,
    time::{Duration, Instant},
};

use futures_util::future::join_all;
use rand::{RngExt, SeedableRng, rngs::StdRng};
use serde_json::json;
use support::*;
use timing::{median, start_up};

/// Two rooms take turns, so that changes in the disk's speed affect both alike.
async fn chain_moves() -> [Duration; 2] {
    let server = Server::start("--rate-limits off").await;
    let mut players = Vec::new();
    for length in [5, 5000] {
        let (_, mut ada) = server.solo(solo_chain()).await;
        for number in 0..length {
            ada.play(word(&nth_word(number))).await;
        }
        players.push(ada);
    }
    let mut times = [Vec::new(), Vec::new()];
    for _ in 0..1000 {
        for (ada, times) in players.iter_mut().zip(&mut times) {
            let began = Instant::now();
            ada.play(word("again")).await;
            times.push(began.elapsed());
            ada.play(bare("undo")).await;
        }
    }
    times.map(median)
}

/// The median and the 99th percentile of a person's moves, over ten seconds beside this many games between hard
/// bots, each replaced as it ends.
async fn moves_beside_bots(games: usize) -> [Duration; 2] {
    let server = Server::start("--rate-limits off").await;
    let (_, mut ada) = server.solo(solo_chain()).await;
    let keep_one_going = async || {
        loop {
            let room = server.create(json!({ "game": "ingstr", "humans": 0, "bots": ["hard", "hard"] })).await;
            let mut watcher = server.watch(&room).await;
            if watcher.last("snapshot")["phase"] != "over" {
                watcher.wait_for_event("game_over").await;
            }
        }
    };
    let mut times = Vec::new();
    let play = async {
        for number in 0..1000 {
            tokio::time::sleep(Duration::from_millis(10)).await;
            let began = Instant::now();
            ada.play(word(&nth_word(number))).await;
            times.push(began.elapsed());
        }
    };
    tokio::select! {
        () = play => {}
        _ = join_all((0..games).map(|_| keep_one_going())), if games > 0 => {}
    }
    times.sort();
    [times[500], times[990]]
}

#[tokio::main]
async fn main() {
    for language in fs::read_dir(concat!(env!("OUT_DIR"), "/data")).unwrap() {
        let language = language.unwrap();
        let sets = fs::read_dir(language.path()).unwrap();
        let bytes: u64 = sets.map(|set| set.unwrap().metadata().unwrap().len()).sum();
        println!("{} in the binary: {bytes} bytes", language.file_name().display());
    }
    println!("whole start-up with them: {:.1?}", start_up(&mut Server::start("").await, 21).await);

    let mut random = StdRng::seed_from_u64(1);
    let mut line =
        |_| (0..random.random_range(7..14)).map(|_| random.random_range('a'..='z')).chain(['\n']).collect::<String>();
    let million: String = (0..1_000_000).map(&mut line).collect();
    let mut server = Server::with("--words list").file("list", million).start().await;
    println!("whole start-up with a million random words: {:.2?}", start_up(&mut server, 5).await);

    let [short, long] = chain_moves().await;
    println!("a chain move, from sending to accepted: {short:.0?} after 5 words, {long:.0?} after 5,000");

    for games in [0, 50] {
        let [median, slow] = moves_beside_bots(games).await;
        println!("a move beside {games} games of hard bots: median {median:.1?}, 99th percentile {slow:.1?}");
    }
}
