//! Hints, reviews and the daily puzzle.

use reqwest::Method;
use serde_json::json;

use crate::support::*;

#[tokio::test]
async fn hints_and_reviews_give_nothing_away_during_a_game_between_people() {
    let server = Server::start("").await;
    let (room, mut ada, _bo) = server.duel(ingstr_with("QESROHQ")).await;
    let ask = async |what: &str| server.get(&format!("/api/rooms/{room}/{what}")).await;
    for (what, status, code) in [("hint", 403, "only_in_practice"), ("review", 409, "not_over")] {
        let (given, answer) = ask(what).await;
        assert_eq!((given, &answer["code"]), (status, &json!(code)));
    }
    ada.play(bare("resign")).await;
    let turn = &ask("review").await.1["turns"][0];
    assert_eq!((&turn["played"]["words"], &turn["best"]["words"]), (&json!([]), &json!(["HORSE"])));
}

#[tokio::test]
async fn the_daily_puzzle_is_one_deal_whose_solution_comes_afterwards_and_reaches_the_target() {
    let mut server = Server::start("").await;
    let attempt = async |server: &Server| {
        let (_, created) = Server::answer(server.request(Method::POST, "/api/daily")).await;
        let room = created["room"].as_str().unwrap().to_owned();
        (server.join(&room, "Ada").await, room)
    };
    let (mut ada, room) = attempt(&server).await;
    let options = ada.last("snapshot")["options"].clone();
    let refusal = async |what: &str| server.get(&format!("/api/rooms/{room}/{what}")).await.1["code"].clone();
    assert_eq!([refusal("hint").await, refusal("review").await], ["only_in_practice", "not_over"]);
    ada.play(reverse(0)).await;
    assert_eq!(ada.attempt(bare("undo")).await, "only_in_practice");
    for _ in 0..3 {
        ada.play(bare("end_turn")).await;
    }
    assert_eq!(server.snapshot(&room).await["outcome"]["reason"], "turns_used");
    let solution = server.get(&format!("/api/rooms/{room}/review")).await.1["solution"].take();

    server.crash_and_resume().await;
    let (mut again, _) = attempt(&server).await;
    // The two attempts differ only if midnight fell between them.
    if again.last("snapshot")["options"]["daily"]["day"] == options["daily"]["day"] {
        assert_eq!(again.last("snapshot")["options"], options);
        for command in solution["commands"].as_array().unwrap() {
            again.play(command.clone()).await;
        }
        let words = &again.last("update")["state"]["inventories"][0];
        let letters: usize = words.as_array().unwrap().iter().map(|word| word.as_str().unwrap().len()).sum();
        assert_eq!((words, &json!(letters)), (&solution["words"], &options["daily"]["target"]));
    }
}
