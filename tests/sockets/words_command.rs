//! `ingstr words`.

use std::fs;

use rustix::process::Signal;
use tempfile::TempDir;

use crate::support::*;

/// The output, and what was saved.
async fn referee(flags: &[&str], input: &str) -> (String, String) {
    let home = TempDir::new().unwrap();
    fs::write(home.path().join("out.txt"), "an older, longer chain\n").unwrap();
    let (status, output) = run(ingstr(home.path(), &["words", "--save", "out.txt"]).args(flags), input).await;
    assert_eq!(status, 0, "{output}");
    (output, fs::read_to_string(home.path().join("out.txt")).unwrap())
}

#[tokio::test]
async fn it_referees_and_saves_in_order() {
    let (output, saved) = referee(&[], "\u{feff}конь\r\nсон\n\nнога\n!undo\n?\nнос\nx\u{1b}[2J\n!exit\nсад\n").await;
    for text in
        ["> ", "must start with “н”", "Took back нога", "!exit, !#", "U+001B", "2 words in the chain", "конь → нос"]
    {
        assert!(output.contains(text), "{text}: {output}");
    }
    assert!(!output.contains('\u{1b}'));
    assert_eq!(saved, "конь\nнос\n");
}

#[tokio::test]
async fn the_end_of_input_saves_too_and_an_empty_game_replaces_nothing() {
    assert_eq!(referee(&[], "ab\nbc").await.1, "ab\nbc\n");
    assert_eq!(referee(&[], &format!("ab\n{}\nbc\n", "b".repeat(100_000))).await.1, "ab\nbc\n");
    assert_eq!(referee(&[], "").await.1, "an older, longer chain\n");
}

#[tokio::test]
async fn prompt_skip_letters_depth_and_language_are_flags() {
    let (output, saved) =
        referee(&["--prompt", "» ", "--skip", "-s", "--undo-depth", "1", "--lang", "ru"], "cats\ntea\n!!\n!!\n").await;
    assert!(output.contains("» cats") && output.contains("только на 1 слово назад"), "{output}");
    assert_eq!(saved, "cats\n");
}

#[tokio::test]
async fn nothing_is_lost_when_it_is_killed_or_cannot_save() {
    let home = TempDir::new().unwrap();
    let mut program = Program::start(&mut ingstr(home.path(), &["words", "--save", "out.txt"]));
    program.write("ab\nbc\n").await;
    program.expect("starts with C").await;
    program.signal(Signal::KILL);
    assert_eq!(fs::read_to_string(home.path().join("out.txt")).unwrap(), "ab\nbc\n");

    let (status, output) = run(&mut ingstr(home.path(), &["words", "--save", "no/folder.txt"]), "ab\n").await;
    assert!(status == 1 && output.starts_with("ingstr: cannot save the words to no/folder.txt"), "{output}");
}

#[tokio::test]
async fn its_help_is_in_the_locales_language() {
    for (locale, text) in [("C", "Referee a word chain"), ("ru_RU.UTF-8", "Судить цепочку слов")] {
        let (status, help) = run(ingstr(&std::env::temp_dir(), &["words", "--help"]).env("LC_ALL", locale), "").await;
        assert!(status == 0 && help.contains(text) && help.contains("--save"), "{help}");
    }
}
