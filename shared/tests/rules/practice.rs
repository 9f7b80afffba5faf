//! Undo, the limit on turns, and the review.

use serde_json::json;
use shared::{
    engine::Vocabulary,
    games::ingstr::{Ingstr, analysis::Review},
    room::{Replay, Room},
};

use crate::support::{Game, WORDS, setup, vocabulary};

/// Of a game with one player.
fn replay_of(game: &Game) -> Replay {
    let mut room = Room::new(game.room.setup().clone());
    room.apply(game.log[0].clone()).unwrap();
    let mut replay = Replay::new(room.snapshot());
    replay.updates = game.log[1..].iter().map(|entry| room.apply(entry.clone()).unwrap()).collect();
    replay
}

#[test]
fn undo_reaches_back_through_the_turn_and_no_further() {
    let mut game = Game::ingstr(1, "XCATQ DOG ZZZ");
    assert_eq!(game.refusal(0, "undo").code, "no_move_to_undo");
    let before = game.state();
    game.play(0, "substring 0 1 3; identify 3; undo");
    assert_eq!((game.field(), &game.state()["inventories"]), ("XQ DOG ZZZ CAT".into(), &json!([[]])));
    game.play(0, "identify 2; undo; undo");
    assert_eq!(game.state(), before);
    game.play(0, "reverse 0; reverse 1; reverse 2");
    assert_eq!(game.refusal(0, "undo").code, "no_move_to_undo");
}

#[test]
fn undo_is_only_for_practice() {
    assert_eq!(Game::ingstr(2, "CAT DOG").play(0, "reverse 0").refusal(0, "undo").code, "only_in_practice");
    let mut game =
        Game::new(json!({ "game": "ingstr", "humans": 1, "bots": ["easy"], "options": { "field": ["CAT", "DOG"] } }));
    game.play(0, "reverse 0; undo; reverse 0; end_turn").play(1, "reverse 1");
    assert_eq!(game.refusal(0, "undo").code, "not_your_turn");
}

#[test]
fn a_limit_on_turns_ends_the_game() {
    let mut game = Game::new(json!({ "game": "ingstr", "options": { "field": ["CAT", "DOGXXXXXXX"], "turns": 2 } }));
    game.play(0, "end_turn").play(1, "identify 0; end_turn").play(0, "end_turn");
    assert_eq!(game.state()["countdown"], json!({ "reason": "turns_used", "rounds_left": 1, "rounds": 2 }));
    assert_eq!(game.play(1, "end_turn").outcome(), json!({ "winners": [1], "reason": "turns_used" }));
    for options in [json!({ "turns": 0 }), json!({ "daily": { "day": 1, "target": 1 } })] {
        assert!(setup(json!({ "game": "ingstr", "options": options })).is_err());
    }
}

#[test]
fn a_review_sets_each_turn_beside_the_best() {
    let mut game = Game::ingstr(1, "XRATSQ DOG");
    game.play(0, "reverse 1; undo; identify 0; identify 1; end_turn; substring 0 1 3; identify 1; end");
    let replay = replay_of(&game);
    assert_eq!(replay.at(usize::MAX).state, game.room.snapshot().state);

    let turns = Review::of(&replay.steps(), &vocabulary(WORDS)).turns;
    let summary: Vec<_> = turns
        .iter()
        .map(|turn| {
            (
                turn.field.join(" "),
                turn.played.commands.len(),
                turn.played.words.concat(),
                turn.best.words.concat().len(),
            )
        })
        .collect();
    assert_eq!(summary, [("XRATSQ DOG".into(), 1, "DOG".into(), 6), ("XRATSQ".into(), 2, "RAT".into(), 4)]);
}

#[test]
fn hints_and_reviews_lead_with_an_everyday_word_and_give_a_rarer_one_once() {
    let words = Vocabulary::new(&[("cat", true), ("tetter", false)]);
    let mut game = Game::ingstr(1, "XCATX XTETTERX");
    let hint = game.hint(&words);
    assert_eq!([hint.best.words, hint.rarer.unwrap().words], [["CAT"], ["TETTER"]]);

    game.play(0, "identify 0; end_turn; end_turn; end");
    let turns = Review::of(&replay_of(&game).steps(), &words).turns;
    assert!(turns.iter().all(|turn| turn.best.words == ["CAT"]));
    assert_eq!(turns.iter().map(|turn| turn.rarer.is_some()).collect::<Vec<_>>(), [true, false, false]);
    assert_eq!(turns[0].misses, ["XCATX"]);

    let mut again = Game::seated(turns[0].retry(&game.room.setup().of::<Ingstr>().unwrap()).into(), &mut |_| 0);
    assert_eq!(again.field(), "XCATX XTETTERX");
    assert_eq!(again.play(0, "end_turn").outcome()["reason"], "turns_used");
}
