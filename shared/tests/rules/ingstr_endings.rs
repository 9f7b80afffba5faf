use serde_json::{Value, json};
use shared::{games::ingstr::scoring::TieBreak, language::Language};

use crate::support::Game;

fn ended(winners: &[usize], reason: &str) -> Value {
    json!({ "winners": winners, "reason": reason })
}

fn timed_game() -> Game {
    Game::new(json!({ "game": "ingstr", "turn_seconds": 30 }))
}

/// Passes until the game ends, and returns how many turns that took.
fn pass_to_the_end(game: &mut Game) -> usize {
    std::iter::from_fn(|| game.turn().map(|seat| game.play(seat, "end_turn").turn())).count()
}

#[test]
fn whoever_resigns_cannot_win() {
    assert_eq!(Game::ingstr(2, "CAT XYZ").play(0, "identify 0; resign").outcome(), ended(&[1], "resigned"));
    assert_eq!(Game::ingstr(1, "CAT XYZ").play(0, "identify 0; resign").outcome(), ended(&[], "resigned"));

    let mut game = Game::ingstr(3, "HORSE CAT XYZ");
    assert_eq!(game.play(0, "identify 0; resign").state()["turn"], json!({ "seat": 1, "commands_left": 3 }));
    assert_eq!(game.refusal(0, "end").code, "already_out");
    assert_eq!(game.play(1, "identify 0; end").play(2, "end").outcome(), ended(&[1], "agreed"));
    assert_eq!(game.refusal(1, "reverse 0").code, "game_over");
}

#[test]
fn an_end_is_free_and_stands_until_a_word_is_claimed() {
    let mut game = Game::ingstr(2, "CAT XYZ");
    assert_eq!(game.play(1, "end").state()["turn"], json!({ "seat": 0, "commands_left": 3 }));
    assert_eq!(game.play(0, "identify 1").refusal(1, "end").code, "already_said_end");
    assert_eq!(game.play(0, "identify 0; end").outcome(), Value::Null);
    assert_eq!(game.play(1, "end").outcome(), ended(&[0], "agreed"));
}

#[test]
fn the_last_holdout_resigning_leaves_agreement() {
    assert_eq!(
        Game::ingstr(3, "XYZ").play(0, "end").play(1, "end").play(2, "resign").outcome(),
        ended(&[0, 1], "agreed")
    );
}

#[test]
fn fewer_than_three_letters_end_it_at_once() {
    assert_eq!(Game::ingstr(2, "CAT XY").play(0, "identify 0").outcome(), ended(&[0], "exhausted"));
}

#[test]
fn rounds_without_a_word_end_it() {
    for (field, rounds, reason) in [("ABCDEFG", 5, "stalemate"), ("ABCDEFGH", 10, "abandoned")] {
        for players in 1..=4 {
            let mut game = Game::ingstr(players, field);
            assert_eq!(pass_to_the_end(&mut game), rounds * players);
            assert_eq!(game.outcome()["reason"], reason);
        }
    }
}

#[test]
fn counting_starts_again_after_the_turn_with_a_word() {
    let mut game = Game::ingstr(2, "CAT ABCDEFG");
    game.play(0, "end_turn").play(1, "end_turn").play(0, "identify 0; end_turn");
    assert_eq!(pass_to_the_end(&mut game), 10);
    assert_eq!(game.outcome(), ended(&[0], "stalemate"));
}

#[test]
fn equal_totals_go_to_the_longest_words() {
    let mut game = Game::ingstr(2, "CAT DOG RABBIT");
    assert_eq!(
        game.play(0, "identify 0; identify 0; end_turn").play(1, "identify 0").outcome(),
        ended(&[1], "exhausted")
    );

    let mut game = Game::ingstr(2, "HORSE STAR BIRD TIGER HORSE CAT");
    game.play(0, "identify 0; identify 0; identify 0").play(1, "identify 0; identify 0; identify 0");
    assert_eq!(game.outcome(), ended(&[1], "exhausted"));
    let inventories: Vec<Vec<String>> = serde_json::from_value(game.state()["inventories"].take()).unwrap();
    assert_eq!(
        TieBreak::of(game.room.snapshot().outcome.as_ref(), &game.room.seats(), &inventories)
            .unwrap()
            .describe(Language::ENGLISH),
        "The totals are level, so the second longest word decides: 5 letters against 4."
    );

    let mut game = Game::ingstr(2, "CAT DOG");
    assert_eq!(game.play(0, "identify 0; end_turn").play(1, "identify 0").outcome(), ended(&[0, 1], "exhausted"));
}

#[test]
fn under_the_first_rules_a_timeout_passes_the_turn_and_three_in_a_row_resign() {
    let mut game = timed_game().replayed_under(1);
    game.time_out().play(1, "end_turn").time_out().play(1, "end_turn").play(0, "end_turn").play(1, "end_turn");
    game.time_out().play(1, "end_turn").time_out().play(1, "end_turn");
    assert_eq!(game.outcome(), Value::Null);
    assert_eq!(game.time_out().outcome(), ended(&[1], "resigned"));
}

#[test]
fn three_turns_without_a_move_lose_on_time_after_a_warning() {
    let mut game = timed_game();
    assert_eq!(game.time_out().play(1, "end_turn").state()["last_chance"], Value::Null);
    assert_eq!(game.time_out().play(1, "end_turn").state()["last_chance"], json!([0]));
    assert_eq!(game.play(0, "reverse 0").state()["last_chance"], Value::Null);
    for _ in 0..3 {
        assert_eq!(game.time_out().play(1, "end_turn").outcome(), Value::Null);
    }
    assert_eq!(game.time_out().outcome(), ended(&[1], "timeout"));
    assert_eq!(game.explanation(), "P0 ran out of time three turns in a row without a move.");
}

#[test]
fn a_turn_with_a_move_is_no_absence_except_in_an_old_log() {
    let mut game = timed_game();
    game.play(0, "reverse 0").time_out();
    for _ in 0..2 {
        game.play(1, "end_turn").play(0, "reverse 0").time_out();
    }
    assert_eq!(game.outcome(), Value::Null);
    assert_eq!(game.replayed_under(1).outcome(), ended(&[1], "resigned"));
}

#[test]
fn the_result_names_who_resigned() {
    assert_eq!(Game::ingstr(2, "CAT XYZ").play(1, "resign").explanation(), "P1 resigned.");
}
