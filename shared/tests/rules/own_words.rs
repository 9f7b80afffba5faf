//! A host's own words: the forms in which they are pasted, their checks, and the deals that are made of them.

use serde_json::json;
use shared::{
    games::ingstr::{Command, Field, balanced::BalancedDeal},
    room::OwnWord,
    word_list::{self, Options},
};

use crate::support::{Game, seeded_rng, setup};

fn read(text: &str) -> Vec<String> {
    let mut options = Options::default();
    options.is_vocabulary = true;
    let list = word_list::read(text, &options).unwrap();
    let entries =
        list.words.iter().zip(&list.meanings).map(|(word, meaning)| OwnWord::new(word, Some(meaning)).unwrap());
    entries.map(|entry| format!("{}={}", entry.word, entry.meaning.unwrap_or_default())).collect()
}

#[test]
fn a_list_with_meanings_reads_the_same_however_it_is_pasted() {
    for text in [
        "gato\ta cat\nperro\ta dog",
        "word,meaning\r\ngato,a cat\r\nperro,\"a dog\"\r\n",
        "gato;a cat\nperro;a dog\n;\n",
        "el gato - a cat\nel perro – a dog\n",
        "1. gato: a cat\n2. perro: a dog",
        "gato,a cat;perro,a dog",
        "El gato=a cat\nUn perro–a dog",
        "gato\t[ˈɡato]\ta cat\nperro\tn.\ta dog",
        "gato a cat\nperro a dog",
        "#separator:tab\n#html:true\n<b>gato</b>\ta<br>cat [sound:1.mp3]\nperro\t<div>a&nbsp;dog</div>\n",
        "1\tgato\ta cat\n2\tperro\ta dog",
        "Meaning,Word\na cat,gato\na dog,perro",
        "Meaning,Word\na cat,El gato\na dog,\"Un perro\"",
        "el\u{a0}gato\u{a0}-\u{a0}a cat\nel perro\u{202f}- a dog",
        "The word,Meaning\ngato,a cat\nperro,a dog",
        "1\tEl gato\ta cat\n2\tUn perro\ta dog",
        "word,pos,translation\ngato,noun,a cat\nperro,noun,a dog",
    ] {
        assert_eq!(read(text), ["gato=a cat", "perro=a dog"], "{text:?}");
    }
    assert_eq!(read("sí\tYes.\nno\tNo."), ["sí=Yes.", "no=No."]);
    for text in [
        "cat, dog, fish",
        "cat dog fish\n",
        "cat; dog; fish",
        "cat\n\ndog\nfish",
        "cat\tdog\tfish",
        "a cat\nthe dog\nl’fish",
    ] {
        assert_eq!(read(text), ["cat=", "dog=", "fish="], "{text:?}");
    }
    assert_eq!(read("cat - \"кошка\", кот\ndog - 1 < 2"), ["cat=\"кошка\", кот", "dog=1 < 2"]);
    assert_eq!(read("cat, dog, fish,\nbird, cow").len(), 5);
    assert_eq!(read("the cat, dog, fish\nbird, cow, pig").len(), 6);
    assert_eq!(read("el gato cat, tomcat\nel perro dog\nla casa house")[0], "gato=cat, tomcat");
    assert_eq!(read("Meaning,Word\nnoun: cat,gato\nnoun: dog,perro"), ["gato=noun: cat", "perro=noun: dog"]);
    assert_eq!(read("cat dog fish\nbird cow pig").len(), 6);
    assert_eq!(read("gato,cat,noun\nperro,dog,noun"), ["gato=cat", "perro=dog"]);
    assert_eq!(read("cat\tкошка; кот"), ["cat=кошка; кот"]);
    assert_eq!(read(&format!("cat\t{}", "я".repeat(500)))[0].chars().count(), "cat=".len() + OwnWord::LONGEST_MEANING);
}

#[test]
fn words_that_cannot_be_played_are_refused_with_the_reason() {
    let code = |game: &str, words| setup(json!({ "game": game, "words": words })).err().map(|refusal| refusal.code);
    assert_eq!(code("ingstr", json!(["cat", "ice cream"])).unwrap(), "bad_word");
    assert_eq!(code("ingstr", json!(["ox", "t-shirt"])).unwrap(), "no_playable_words");
    assert_eq!(code("chain", json!(["ox", "t-shirt"])), None);
    assert_eq!(code("interplayer", json!(["cat"])).unwrap(), "no_such_rule");
    assert_eq!(code("ingstr", json!(vec!["cat"; 2000])), None);
    assert_eq!(code("ingstr", json!(vec!["cat"; 2001])).unwrap(), "too_many_words");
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
        let deal = BalancedDeal::of_words(words, &mut seeded_rng(seed as u64));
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
