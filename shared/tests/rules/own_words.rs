//! A host's own words: their checks, and the deals that are made of them.

use serde_json::json;
use shared::{
    engine::OwnWord,
    games::ingstr::{Command, Deal, Field},
};

use crate::support::{Game, seeded_rng, setup};

#[test]
fn an_entry_is_kept_as_written_and_only_a_page_of_meaning_is_cut() {
    let [entry] = &OwnWord::all_of(" el  jamón (m.) ", Some(&"я".repeat(5000)))[..] else { panic!("it is one word") };
    assert_eq!((entry.word.as_str(), entry.as_written()), ("jamón", "el jamón (m.)"));
    assert_eq!(entry.meaning.as_ref().unwrap().chars().count(), OwnWord::LONGEST_MEANING);
}

#[test]
fn words_that_cannot_be_played_are_refused_with_the_reason() {
    let code = |game: &str, words| setup(json!({ "game": game, "words": words })).err().map(|refusal| refusal.code);
    assert_eq!(code("ingstr", json!(["cat", "24/7"])).unwrap(), "bad_word");
    assert_eq!(code("ingstr", json!(["a", "x".repeat(31)])).unwrap(), "no_playable_words");
    assert_eq!(code("chain", json!(["ox", "t-shirt"])), None);
    assert_eq!(code("interplayer", json!(["cat"])).unwrap(), "no_such_rule");
    assert_eq!(code("ingstr", json!(vec!["cat"; 5000])), None);
    assert_eq!(code("ingstr", json!(vec!["cat"; 5001])).unwrap(), "too_many_words");
}

#[test]
fn a_meaning_is_shown_once_its_word_is_claimed_and_the_list_never() {
    let words = json!({ "cat": "a pet", "dog": "another" });
    let options = json!({ "field": ["CAT", "DOG"] });
    let mut game =
        Game::new(json!({ "game": "ingstr", "words": ["cat", "dog"], "meanings": words, "options": options }));
    assert_eq!(json!(game.room.snapshot())["own_words"], json!({ "only": false }));
    assert_eq!(game.play(0, "identify 0").state()["meanings"], json!({ "CAT": "a pet" }));
}

#[test]
fn each_word_of_a_sprints_deal_can_be_claimed_in_one_turn() {
    let words = ["CAT", "ЁЖИК", "LEVEL", "PLANET", "ΛΟΓΟΣ", "ELEPHANT"].map(String::from);
    for seed in 0..300 {
        let words = &words[..=seed % words.len()];
        let deal = Deal::of_words(words, &mut seeded_rng(seed as u64));
        let mut field = Field::of_letters(&deal.field);
        for word in words.iter().rev() {
            let letters: Vec<char> = field.to_strings()[0].chars().collect();
            let forwards: Vec<char> = word.chars().collect();
            let backwards: Vec<char> = word.chars().rev().collect();
            let low = letters.windows(forwards.len()).rposition(|run| run == forwards || run == backwards).unwrap();
            let cut = Command::Substring { string: 0, low, high: low + forwards.len() - 1 };
            let string = field.rearrange(cut).map_or(0, Option::unwrap);
            assert!([forwards, backwards].contains(&field.follow(Command::Identify { string }).unwrap().unwrap()));
        }
        assert_eq!(field.letter_count(), 0);
    }
}
