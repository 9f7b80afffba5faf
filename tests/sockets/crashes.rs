use futures_util::future::join_all;
use rand::{RngExt, SeedableRng, rngs::StdRng};
use rustix::process::Signal;
use serde_json::json;
use tokio::sync::Semaphore;

use crate::support::*;

const ROOMS: usize = 12;
const KILLS: usize = 20;
/// Commands in flight in each room.
const WINDOW: usize = 4;

/// Plays words from number `accepted` on until the server dies, like a client that repeats what was not answered.
async fn play_until_killed(ada: &mut Client, accepted: &mut usize, progress: &Semaphore) {
    let mut sent = *accepted;
    loop {
        while sent < *accepted + WINDOW {
            ada.send(json!({ "type": "command", "id": sent.to_string(), "command": word(&nth_word(sent)) })).await;
            sent += 1;
        }
        let Some(frame) = ada.try_next().await else { return };
        if frame["type"] != "update" {
            assert_eq!(frame, json!({ "type": "accepted", "id": accepted.to_string(), "rev": *accepted + 2 }));
            *accepted += 1;
            progress.add_permits(1);
        }
    }
}

#[tokio::test]
async fn kill_9_under_load_loses_no_accepted_command_and_doubles_none() {
    let mut random = StdRng::seed_from_u64(9);
    let mut server = Server::start("--rate-limits off").await;
    let rooms = join_all((0..ROOMS).map(|_| server.create(solo_chain()))).await;
    let (mut accepted, mut heard_of) = ([0; ROOMS], [0; ROOMS]);
    for _ in 0..=KILLS {
        let mut players = join_all(rooms.iter().map(|room| server.join(room, "Ada"))).await;
        for (room, ada) in players.iter().enumerate() {
            let stored = ada.last("snapshot")["history"].as_array().unwrap();
            assert!(stored.len() >= accepted[room] && ada.rev >= heard_of[room], "room {room} lost a move");
            assert!(stored.iter().enumerate().all(|(number, event)| event["word"] == nth_word(number)));
        }
        let (progress, enough) = (Semaphore::new(0), random.random_range(20..200));
        let load = join_all(
            players.iter_mut().zip(&mut accepted).map(|(ada, count)| play_until_killed(ada, count, &progress)),
        );
        tokio::join!(load, async {
            progress.acquire_many(enough).await.unwrap().forget();
            server.stop(Signal::KILL).await
        });
        heard_of = std::array::from_fn(|room| players[room].rev);
        server.resume().await;
    }
    assert!(accepted.iter().sum::<usize>() >= 20 * KILLS);
}
