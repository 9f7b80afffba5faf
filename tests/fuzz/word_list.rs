//! A word list's bytes, through the guess at its encoding and the reading of its rows.
#![no_main]

#[path = "../../server/src/text_file.rs"]
#[allow(dead_code, reason = "the server uses the rest")]
mod text_file;

use shared::{spelling::Spelling, word_list};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok((text, _)) = text_file::read_from(bytes, u64::from(u32::MAX)) else { return };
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
