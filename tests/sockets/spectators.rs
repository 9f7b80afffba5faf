use futures_util::future::join_all;
use serde_json::json;

use crate::support::*;

#[tokio::test]
async fn a_spectator_cannot_act_even_with_a_key() {
    let server = Server::start("").await;
    let (room, _ada, _bo) = server.duel(ingstr_with("ABC")).await;
    let before = server.snapshot(&room).await;
    let mut eve = server.socket(&room, "watch").await;
    eve.send(json!({ "type": "join", "name": "Ada", "key": key_of("Ada") })).await;
    assert_eq!(eve.next().await, before);
    assert_eq!(eve.next().await["code"], "read_only");
    assert_eq!(eve.attempt(bare("resign")).await, "read_only");
    assert_eq!(server.snapshot(&room).await, before);
}

#[tokio::test]
async fn a_hundred_who_join_during_fast_play_see_no_gap_or_repeat() {
    const LAST_REV: u64 = 601;
    let server = Server::start("--rate-limits off").await;
    let (room, mut ada) = server.solo(solo_chain()).await;
    let (progress, played) = tokio::sync::watch::channel(0);
    let play = async {
        for number in 0..LAST_REV as usize - 1 {
            ada.play(word(&nth_word(number))).await;
            progress.send_replace(number);
        }
    };
    let spectators = join_all((0..100).map(async |spectator| {
        played.clone().wait_for(|&number| number >= spectator * 3).await.unwrap();
        let mut eve = server.watch(&room).await;
        let came_at = eve.rev;
        assert_eq!(eve.received[0]["history"].as_array().unwrap().len() as u64, came_at - 1);
        while eve.rev < LAST_REV {
            eve.next().await;
        }
        came_at
    }));
    let ((), arrivals) = tokio::join!(play, spectators);
    assert!(arrivals.iter().any(|&rev| rev < LAST_REV));
}

#[tokio::test]
async fn one_who_stops_reading_is_dropped_and_play_goes_on() {
    // On a slow machine, unanswered pings would drop it before its buffers fill.
    let server = Server::start("--rate-limits off --max-log-entries 1000000 --heartbeat 1h").await;
    let (room, mut ada) = server.solo(solo_chain()).await;
    let mut asleep = server.watch(&room).await;
    let long_word = "𐐨".repeat(64);
    while server.metric("slow_readers_total").await == 0 {
        for command in std::iter::repeat_n([word(&long_word), bare("undo")], 50).flatten() {
            ada.play(command).await;
        }
        assert!(ada.rev < 100_000, "the server is holding all that was not read");
    }
    ada.play(word("awake")).await;
    asleep.wait_for_close().await;
    assert!(asleep.rev < ada.rev);
    assert_eq!(server.watch(&room).await.rev, ada.rev);
}
