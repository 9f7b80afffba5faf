use serde_json::json;
use shared::{
    language::Language,
    registry::{GameKind, ParsedLine},
};

use crate::support::{Game, setup};

#[test]
fn the_examples_in_the_rules() {
    for (before, command, after) in [
        ("ABCDEF GHIJKL", "substring 1 2 4", "ABCDEF GHL IJK"),
        ("AB CD EF", "concat 0 2", "CD ABEF"),
        ("AB CD EF", "concat 2 0", "CD EFAB"),
        ("ABC DEF", "reverse 0", "CBA DEF"),
        ("CAT DEF", "identify 0", "DEF"),
    ] {
        assert_eq!(Game::ingstr(2, before).play(0, command).field(), after);
    }
}

#[test]
fn a_turn_is_three_commands_and_a_miss_is_one() {
    let mut game = Game::ingstr(3, "CAT XYZ QQQ");
    assert_eq!(game.play(0, "identify 1").state()["turn"], json!({ "seat": 0, "commands_left": 2 }));
    assert_eq!(game.field(), "CAT XYZ QQQ");
    assert_eq!(game.play(0, "identify 0; reverse 0").state()["turn"], json!({ "seat": 1, "commands_left": 3 }));
    assert_eq!(game.state()["inventories"], json!([["CAT"], [], []]));
    assert_eq!(game.play(1, "end_turn").play(2, "end_turn").turn(), Some(0));
}

#[test]
fn fair_start_shortens_only_the_opening_turn() {
    let mut game = Game::new(json!({ "game": "ingstr", "first": 1, "options": { "fair_start": true } }));
    assert_eq!(game.state()["turn"], json!({ "seat": 1, "commands_left": 2 }));
    assert_eq!(game.play(1, "reverse 0; reverse 0").state()["turn"], json!({ "seat": 0, "commands_left": 3 }));
    assert_eq!(game.play(0, "end_turn").state()["turn"], json!({ "seat": 1, "commands_left": 3 }));
}

#[test]
fn refusals_cost_nothing() {
    let mut game = Game::ingstr(2, "ABCDEF GH");
    for (seat, line, code) in [
        (0, "reverse 2", "no_such_string"),
        (0, "concat 0 2", "no_such_string"),
        (0, "identify 9", "no_such_string"),
        (0, "substring 0 2 6", "out_of_bounds"),
        (0, "substring 0 3 2", "low_above_high"),
        (0, "substring 1 0 1", "whole_string"),
        (0, "concat 1 1", "same_string"),
        (0, "identify 1", "too_few_letters"),
        (1, "reverse 0", "not_your_turn"),
        (1, "end_turn", "not_your_turn"),
    ] {
        assert_eq!(game.refusal(seat, line).code, code, "{line}");
    }
}

#[test]
fn the_same_word_may_score_twice() {
    let mut game = Game::ingstr(2, "CAT CAT XYZ");
    assert_eq!(game.play(0, "identify 0; identify 0").state()["inventories"][0], json!(["CAT", "CAT"]));
}

#[test]
fn letters_are_dealt_by_their_weights() {
    // Every ticket once, 60 at a time.
    let (mut ticket, mut dealt, mut total) = (0, String::new(), usize::MAX);
    while ticket < total {
        let mut next = |bound| {
            (total, ticket) = (bound, ticket + 1);
            (ticket - 1) % bound
        };
        dealt += &Game::dealt(json!({ "game": "ingstr", "first": 0, "options": { "letters": 60 } }), &mut next).field();
    }
    let count = |letter| dealt[..total].matches(letter).count();
    assert_eq!((total, ['E', 'T', 'A', 'K', 'Z'].map(count)), (10_000, [1202, 910, 812, 69, 8]));
    assert_eq!(Game::new(json!({ "game": "ingstr" })).field().len(), 30);
}

#[test]
fn a_tile_is_a_capital_only_if_that_is_still_the_same_letter() {
    assert_eq!(Game::ingstr(1, "kız maß ως").field(), "KıZ MAß ΩΣ");
}

#[test]
fn options_are_checked() {
    let code = |options| setup(json!({ "game": "ingstr", "options": options })).err().map(|refusal| refusal.code);
    for (options, expected) in [
        (json!({ "letters": 15 }), None),
        (json!({ "field": ["a", "bc"] }), None),
        (json!({ "letters": 14 }), Some("out_of_range")),
        (json!({ "letters": 61 }), Some("out_of_range")),
        (json!({ "field": ["AB"] }), Some("bad_field")),
        (json!({ "field": ["ABC", ""] }), Some("bad_field")),
        (json!({ "field": ["AB1"] }), Some("bad_field")),
        (json!({ "field": ["A".repeat(61)] }), Some("bad_field")),
        (json!({ "fairstart": true }), Some("bad_option")),
    ] {
        assert_eq!(code(options.clone()).as_deref(), expected, "{options}");
    }
}

#[test]
fn typing_is_forgiving_and_mistakes_show_the_usage() {
    let read = |line| GameKind::Ingstr.read(line, Language::ENGLISH);
    assert_eq!(read("  SubString  1\t2 4 "), read("substring 1 2 4"));
    assert_eq!(read("End Turn"), read("end_turn"));
    assert_ne!(read("end"), read("end_turn"));
    for line in ["substring 1 2", "substring a b c", "substring 1 2 -4", "substring 1 2 99999999999999999999999"] {
        assert_eq!(read(line).unwrap_err().message, "Usage: substring id low high");
    }
    assert_eq!(read("shuffle").unwrap_err().code, "unknown_verb");
    assert!(
        matches!(read("help concat"), Ok(ParsedLine::Help(rows)) if rows.len() == 1 && rows[0].usage == "concat a b")
    );
    assert!(matches!(read("help"), Ok(ParsedLine::Help(rows)) if rows.len() > 7));
}
