use serde_json::{Value, json};
use shared::games::chain::{Chain, links_newest_first};

use crate::support::{Game, setup};

fn referee() -> Game {
    Game::chain(1, json!({}))
}

#[test]
fn the_letter_owed_is_the_last_base_letter_that_is_not_skipped() {
    for (word, letter) in [
        ("Apple", "e"),
        ("конь", "н"),
        ("сыры", "р"),
        ("ыть", "т"),
        ("well-", "l"),
        ("नमस्ते", "त"),
        ("น้ำ", "น"),
        ("λόγος", "σ"),
        ("cafe\u{301}", "é"),
        ("しりとり", "り"),
        ("  ЧАЙ ", "й"),
    ] {
        assert_eq!(referee().play(0, word).state()["letter"], letter, "{word}");
    }
    assert_eq!(Game::chain(1, json!({ "skip": "E, S" })).play(0, "horses").state()["letter"], "r");
}

#[test]
fn checks_come_in_order_each_with_its_code() {
    let mut game = Game::new(json!({ "game": "chain", "humans": 1, "dictionary": "default" }));
    game.play(0, "cat");
    for (word, code) in [
        ("two words", "invalid_character"),
        ("t4", "invalid_character"),
        ("\u{301}t", "invalid_character"),
        (&"t".repeat(65), "word_too_long"),
        ("-ь", "no_follow_up"),
        ("CAT", "already_used"),
        ("zzz", "wrong_first_letter"),
        ("tzz", "not_a_word"),
        ("!redo", "unknown_chain_command"),
    ] {
        assert_eq!(game.refusal(0, word).code, code, "{word}");
    }
    assert_eq!(game.refusal(0, "dog").message, "The word must start with “t”.");
    assert_eq!(game.play(0, "Tiger").state()["letter"], "r");
    assert_eq!(Game::chain(1, json!({ "shortest": 4 })).refusal(0, "a-b-c").code, "word_too_short");
}

#[test]
fn case_and_composition_do_not_matter_but_accents_do() {
    assert_eq!(referee().play(0, "σοφός").refusal(0, "ΣΟΦΌΣ").code, "already_used");
    assert_eq!(referee().play(0, "été").refusal(0, "e\u{301}te\u{301}").code, "already_used");
    for (first, second) in [("всё", "ель"), ("чай", "ива"), ("café", "eau"), ("rue", "e\u{301}te\u{301}")]
    {
        assert_eq!(referee().play(0, first).refusal(0, second).code, "wrong_first_letter");
    }
}

#[test]
fn undo_frees_the_word_and_reaches_only_so_far() {
    let mut game = Game::chain(1, json!({ "undo_depth": 2 }));
    assert_eq!(game.refusal(0, "!undo").code, "nothing_to_undo");
    game.play(0, "ab; bc; cd; de; !undo; !!");
    assert_eq!(game.refusal(0, "!!").code, "undo_too_deep");
    assert_eq!(game.state()["letter"], "c");
    let room = game.play(0, "cd; dx; !!; dy").room.snapshot();
    assert!(links_newest_first(room.events::<Chain>()).map(|link| &link.word).eq(["dy", "cd", "bc", "ab"]));
    assert_eq!(referee().play(0, "ab; !!").state()["letter"], Value::Null);
}

#[test]
fn one_seat_has_no_winner() {
    assert_eq!(referee().play(0, "ab; !#").outcome(), json!({ "winners": [], "reason": "resigned" }));
}

#[test]
fn players_are_put_out_until_one_is_left() {
    let mut game = Game::new(json!({ "game": "chain", "humans": 4, "turn_seconds": 10 }));
    assert_eq!(game.play(0, "ab").refusal(0, "bc").code, "not_your_turn");
    assert_eq!(game.play(2, "!exit").play(1, "bc").turn(), Some(3));
    assert_eq!(game.time_out().turn(), Some(0));
    assert_eq!(game.refusal(1, "!undo").code, "cannot_undo");
    assert_eq!(game.time_out().outcome(), json!({ "winners": [1], "reason": "timeout" }));
}

#[test]
fn a_player_may_undo_their_own_word_once_and_their_clock_goes_on() {
    let mut game = Game::new(json!({ "game": "chain", "turn_seconds": 10 }));
    let clock = |update: shared::room::Update| update.clock.map(|clock| (clock.seat, clock.left_ms)).unwrap();
    assert_eq!(clock(game.attempt_after(3000, 0, "ab").unwrap()), (1, 10_000));
    assert_eq!(game.refusal(1, "!undo").code, "cannot_undo");
    assert_eq!(clock(game.attempt_after(4000, 0, "!undo").unwrap()), (0, 7000));
    assert_eq!(clock(game.attempt_after(1000, 0, "ac").unwrap()), (1, 10_000));
    assert_eq!(game.refusal(0, "!undo").code, "cannot_undo");
    assert_eq!(game.play(1, "cd; !undo").refusal(0, "!undo").code, "cannot_undo");
}

#[test]
fn options_are_checked() {
    for (options, code) in [
        (json!({ "skip": "a1" }), "bad_skip"),
        (json!({ "shortest": 0 }), "out_of_range"),
        (json!({ "undo_depth": 10_001 }), "out_of_range"),
        (json!({ "no_dead_ends": true }), "needs_dictionary"),
    ] {
        assert_eq!(setup(json!({ "game": "chain", "options": options })).unwrap_err().code, code);
    }
}

#[test]
fn an_update_does_not_grow_with_the_chain() {
    let mut game = referee();
    let word = |number: usize| {
        format!("a{}a", format!("{number:04}").bytes().map(|digit| char::from(digit + 49)).collect::<String>())
    };
    let sizes: Vec<usize> =
        (0..5000).map(|number| json!(game.attempt_after(0, 0, &word(number)).unwrap()).to_string().len()).collect();
    // Only the digits of `rev` and of the count are added.
    assert_eq!(sizes[4999], sizes[4] + 6);
}
