use serde_json::{Value, json};
use shared::{
    Seat,
    engine::{Phase, Vocabulary},
};

use crate::support::{Game, WORDS, seeded_rng, setup, vocabulary};

fn against(bot: &str, field: &str, first: Seat) -> Game {
    let field: Vec<_> = field.split(' ').collect();
    Game::new(json!({ "game": "ingstr", "humans": 1, "bots": [bot], "first": first, "options": { "field": field } }))
}

/// Plays out what the bot decides, and returns it. Every command must be accepted.
fn act(game: &mut Game, seat: Seat, words: &Vocabulary, seed: u64) -> Value {
    let plan = game.room.dilemma(seat).unwrap().decide(words, &[], &mut seeded_rng(seed), &|| true);
    for command in plan.iter().cloned() {
        if game.room.phase() == Phase::Playing {
            game.give(0, seat, command).unwrap();
        }
    }
    json!(plan)
}

#[test]
fn bots_sit_after_people_and_have_names() {
    let game = Game::new(json!({ "game": "ingstr", "humans": 1, "bots": ["easy", "hard", "easy"] }));
    let seats: Vec<_> = game.room.seats().into_iter().map(|seat| (seat.name, json!(seat.bot))).collect();
    assert_eq!(json!(seats), json!([["P0", null], ["Snip", "easy"], ["Scalpel", "hard"], ["Snip 2", "easy"]]));
    let code = |game, humans, bots| {
        setup(json!({ "game": game, "humans": humans, "bots": vec!["easy"; bots] })).unwrap_err().code
    };
    assert_eq!(
        [code("ingstr", 4, 1), code("chain", 0, 1), code("interplayer", 1, 1)],
        ["seat_count", "seat_count", "no_bots"]
    );
}

#[test]
fn tables_of_bots_finish_their_games_by_legal_moves() {
    let words = vocabulary(WORDS);
    for seed in 0..24 {
        let mut rng = seeded_rng(seed);
        let bots: Vec<_> = (0..2 + rng(3)).map(|_| ["easy", "medium", "hard"][rng(3)]).collect();
        let field: String = (0..4).map(|_| format!("{}x", WORDS[rng(WORDS.len())])).collect();
        let request = if seed % 3 == 0 {
            json!({ "game": "chain", "humans": 0, "bots": bots, "dictionary": "default" })
        } else {
            json!({ "game": "ingstr", "humans": 0, "bots": bots, "options": { "field": [field], "fair_start": seed % 2 == 0 } })
        };
        let mut game = Game::dealt(request, &mut rng);
        while let Some(seat) = game.turn() {
            act(&mut game, seat, &words, rng(1000) as u64);
        }
        assert!(
            game.room.snapshot().history.len() > 2
                && !json!(game.room.snapshot().history).to_string().contains("word_missed")
        );
    }
}

#[test]
fn hard_spoils_what_it_cannot_reach_and_medium_does_not() {
    let words = vocabulary(&["horse"]);
    for (bot, is_left) in [("hard", false), ("medium", true)] {
        let mut game = Game::new(
            json!({ "game": "ingstr", "humans": 1, "bots": [bot], "first": 1, "options": { "field": ["XESROHQ"], "fair_start": true } }),
        );
        act(&mut game, 1, &words, 1);
        let hint = game.hint(&words);
        assert_eq!(hint.best.words == ["HORSE"], is_left, "{bot} left {}", game.field());
    }
}

#[test]
fn hard_weighs_what_it_leaves_behind() {
    // TIGER takes the whole turn and leaves STAR. STAR leaves a move to spoil TIGER with, which wins by more.
    let words = vocabulary(&["tiger", "star"]);
    for (bot, taken, left) in [("medium", "TIGER", json!(["STAR"])), ("hard", "STAR", json!([]))] {
        let mut game = against(bot, "XREGITQ ZSTARZ", 1);
        act(&mut game, 1, &words, 1);
        assert_eq!(game.state()["inventories"][1], json!([taken]));
        assert_eq!(json!(game.hint(&words).best.words), left);
    }
}

#[test]
fn a_bot_agrees_to_end_unless_it_is_behind_with_a_word_in_sight() {
    let words = vocabulary(WORDS);
    for level in ["easy", "medium", "hard"] {
        let mut game = against(level, "CAT DOG XQZ", 0);
        assert!(game.room.dilemma(1).is_none());
        game.play(0, "identify 0; end");
        assert_eq!(act(&mut game, 1, &words, 1), json!([]));
        game.play(0, "identify 0; end");
        assert_eq!(act(&mut game, 1, &words, 1), json!([{ "type": "end" }]));
        assert_eq!(game.outcome(), json!({ "winners": [0], "reason": "agreed" }));

        let mut game = against(level, "XQZXQZ", 1);
        assert_eq!(act(&mut game, 1, &words, 1), json!([{ "type": "end" }, { "type": "end_turn" }]));
    }
}

#[test]
fn a_bot_does_not_try_a_missed_word_again() {
    let (words, mut game) = (vocabulary(&["emu"]), against("medium", "EMU XQ", 1));
    act(&mut game, 1, &words, 1);
    assert!(json!(game.room.snapshot().history).to_string().contains("word_missed"));
    game.play(0, "end_turn");
    assert_eq!(act(&mut game, 1, &words, 1)[0], json!({ "type": "end" }));
}

#[test]
fn only_hard_knows_rare_words() {
    let words = Vocabulary::new(&[("rabbit", false), ("cat", true)]);
    for (bot, first_word) in [("easy", "CAT"), ("medium", "CAT"), ("hard", "RABBIT")] {
        let mut game = against(bot, "XRABBITQ CAT", 1);
        act(&mut game, 1, &words, 1);
        assert!(game.state()["inventories"][1].as_array().unwrap().contains(&json!(first_word)), "{bot}");
        assert_eq!(game.field().contains("RABBIT"), bot != "hard");
    }
}

#[test]
fn a_chain_bot_keeps_the_house_rules_and_gives_up_with_no_reply() {
    let words = vocabulary(&["ta", "tax", "tent", "toast", "toad", "dab", "day"]);
    let chain = |bot: &str, options| {
        Game::new(json!({ "game": "chain", "humans": 1, "bots": [bot], "first": 0, "options": options }))
    };
    let mut game = chain("hard", json!({ "shortest": 3 }));
    assert_eq!(act(game.play(0, "cat"), 1, &words, 1)[0]["word"], "tax");
    assert_eq!(act(game.play(0, "xenon"), 1, &words, 1), json!([{ "type": "resign" }]));
    assert_eq!(game.outcome(), json!({ "winners": [0], "reason": "resigned" }));

    let mut game = chain("easy", json!({ "shortest": 5 }));
    assert_eq!(act(game.play(0, "carrot"), 1, &words, 1)[0]["word"], "toast");
    assert_eq!(act(game.play(0, "ticket"), 1, &words, 1), json!([{ "type": "resign" }]));
}
