//! Hints and reviews.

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
