//! Letter rules, by script and by language.

use serde_json::{Value, json};
use shared::{
    engine::ApplyError,
    registry::Command,
    room::{Fact, Header, Room},
};

use crate::support::{Game, setup};

/// An empty `language` is none.
fn chain(language: &str) -> Game {
    let language = Some(language).filter(|tag| !tag.is_empty());
    Game::new(json!({ "game": "chain", "humans": 1, "language": language }))
}

fn owed(language: &str, word: &str) -> String {
    let state = chain(language).play(0, word).state();
    let also = state["also"].as_array().cloned().unwrap_or_default();
    [&state["letter"]].into_iter().chain(&also).filter_map(Value::as_str).collect()
}

#[test]
fn these_chains_are_accepted() {
    for (language, words) in [
        ("", "שלום; מים; מלך; כסף; פרץ; צאן; נָהָר; ראש"),
        ("", "タクシー; シカ; かぼちゃ; ヤギ; ｷﾞﾀｰ; たこ"),
        ("", "でんしゃ; やま; まっちゃ; やちゅう"),
        ("", "りんご; ゴリラ; らっぱ; ﾊﾟﾝﾀﾞ; だいず"),
        ("", "مدرسة; تفاح; حديقة; هدى; يد; دنيا; أسد; دواء; آخر"),
        ("", "ملك; کتاب; بازی; يوم; می\u{200c}خواهم"),
        ("", "요리; 이불; 불로; 노력; 역류; 류머티즘"),
        ("", "소녀; 여우"),
        ("", "дім; м'яч; чим; м’ясо; обʼєкт"),
        ("", "一心一意; 意气风发"),
        ("", "\u{200e}ca\u{200b}t\u{feff}; ti\u{ad}ger\u{200d}"),
        ("tr", "kapı; Irmak; kedi; İnci; ip"),
        ("es", "café; elefante; era; árbol; leña; aquí; isla"),
        ("pt-BR", "maçã; água; avô; ovo"),
        ("fr", "été; eau; usa; aujourd’hui; île"),
        ("it", "città; amico"),
        ("el", "νερό; ΟΔΌΣ; σκιά; άνθος"),
        ("ca", "col·legi; illa"),
        ("ru", "ружьё; ель; лицо; окне; ёлка"),
    ] {
        let mut game = chain(language);
        game.play(0, words);
        assert_eq!(game.state()["counts"][0], words.split(';').count(), "{words}");
    }
}

#[test]
fn these_replies_are_refused() {
    for (language, first, second, code) in [
        ("", "שלום", "שלומ", "already_used"),
        ("", "しし", "シシ", "already_used"),
        ("", "м'яч", "м’яч", "already_used"),
        ("", "みかみ", "みかん", "dead_end"),
        ("", "しか", "カン", "dead_end"),
        ("", "しか", "かき氷", "needs_reading"),
        ("", "しか", "柿の木", "needs_reading"),
        ("ja", "しか", "林檎", "needs_reading"),
        ("", "しか", "がす", "wrong_first_letter"),
        ("", "아이", "리본", "wrong_first_letter"),
        ("", "kapı", "Irmak", "wrong_first_letter"),
        ("tr", "kedi", "Irmak", "wrong_first_letter"),
        ("tr", "ılı", "ILI", "already_used"),
        ("es", "pan", "ñu", "wrong_first_letter"),
        ("de", "sofa", "äpfel", "wrong_first_letter"),
        ("ru", "чай", "ива", "wrong_first_letter"),
        ("ru", "ёже", "еже", "already_used"),
        ("", "bad", "don't", "invalid_character"),
        ("en", "bad", "don't", "invalid_character"),
        ("", "ток", "ко'т", "invalid_character"),
        ("fr", "bal", "l'", "invalid_character"),
        ("fr", "bal", "l''eau", "invalid_character"),
    ] {
        assert_eq!(chain(language).play(0, first).refusal(0, second).code, code, "{language}: {first}, {second}");
    }
}

#[test]
fn the_letter_owed_is_shown_in_every_form_that_answers_it() {
    for (language, word, forms) in [
        ("", "שלום", "מ"),
        ("", "タクシー", "シし"),
        ("", "でんしゃ", "やヤ"),
        ("", "مدرسة", "ته"),
        ("", "요리", "리이"),
        ("es", "café", "eé"),
        ("ru", "ружьё", "её"),
        ("", "café", "é"),
    ] {
        assert_eq!(owed(language, word), forms, "{word}");
    }
}

#[test]
fn words_that_differ_in_an_accent_or_a_small_kana_are_two_words() {
    chain("es").play(0, "ama; amá");
    chain("").play(0, "いしや; やい; いしゃ");
}

#[test]
fn a_skip_letter_is_skipped_in_all_its_forms() {
    let mut game = Game::chain(1, json!({ "skip": "ん" }));
    assert_eq!(game.play(0, "みかん; カバン").state()["letter"], "バ");
}

#[test]
fn an_old_log_keeps_the_classic_rules() {
    let header = Header { rules: 1, ..Header::new(chain("").room.setup().clone()) };
    let mut old = Game { room: Room::from_header(header), log: Vec::new() };
    old.enter(chain("").log[0].clone()).unwrap();
    assert_eq!(old.play(0, "みかん; んー; ーם").state()["letter"], "ם");
    assert_eq!(old.refusal(0, "מים").code, "wrong_first_letter");
}

#[test]
fn a_language_is_a_tag_and_only_for_word_games() {
    assert_eq!(json!(setup(json!({ "game": "chain", "language": "PT_br" })).unwrap())["language"], "pt-BR");
    assert_eq!(setup(json!({ "game": "interplayer", "language": "ru" })).unwrap_err().code, "no_such_rule");
    for tag in ["russian", "", "r", "ru RU"] {
        assert_eq!(tag.parse::<shared::spelling::LanguageTag>().unwrap_err().code, "bad_language", "{tag}");
    }
}

#[test]
fn a_final_form_is_no_tile_but_ends_a_word() {
    let mut game = Game::ingstr(1, "שלום מלך");
    assert_eq!(game.field(), "שלומ מלכ");
    let command: Command = serde_json::from_value(json!({ "type": "identify", "string": 0 })).unwrap();
    let asked = game.room.prepare(Fact::Played { seat: 0, id: "1".into(), command, verdict: None }.into());
    assert_eq!(asked.unwrap_err(), ApplyError::Ask("שלומ".into()));
    assert_eq!(json!(game.attempt_after(0, 0, "identify 0").unwrap().events[0])["word"], "שלום");
}
