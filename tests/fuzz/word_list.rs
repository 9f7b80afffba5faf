//! A word list's bytes, through the guess at its encoding and the reading of its rows.
#![no_main]

#[path = "../../server/src/text_file.rs"]
#[allow(dead_code, reason = "the server uses the rest")]
mod text_file;

use shared::{room::OwnWord, spelling::Spelling, word_list};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok((text, _)) = text_file::read_from(bytes, u64::from(u32::MAX)) else { return };
    read_as_own_words(&text);
    match word_list::read(&text, &word_list::Options::default()) {
        Ok(list) => {
            assert!(!list.words.is_empty());
            for key in list.words.iter().map(|word| Spelling::default().key(word)) {
                assert_eq!(Spelling::default().key(&key), key, "a look-up finds it");
            }
        }
        Err(error) => assert!(!error.to_string().contains(char::is_control), "{error:?}"),
    }
});

/// As when a host pastes it.
fn read_as_own_words(text: &str) {
    let mut options = word_list::Options::default();
    options.is_vocabulary = true;
    let Ok(list) = word_list::read(text, &options) else { return };
    assert_eq!(list.words.len(), list.meanings.len());
    for (word, meaning) in list.words.iter().zip(&list.meanings) {
        let entry = OwnWord::new(word, Some(meaning)).expect("a word that was read is accepted");
        assert_eq!(OwnWord::new(&entry.word, entry.meaning.as_deref()), Ok(entry), "a saved list loads as it was");
    }
}
