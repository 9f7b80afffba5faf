//! A word list's bytes, through the guess at its encoding and the reading of its rows.
#![no_main]

#[path = "../../server/src/dictionary/file/mod.rs"]
mod file;
#[path = "../../server/src/text_file.rs"]
mod text_file;

use shared::letters;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let list = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&list, bytes).unwrap();
    match file::read(list.path()) {
        Ok(words) => {
            assert!(!words.is_empty() && words.is_sorted_by(|first, second| first < second));
            assert!(words.iter().all(|word| letters::fold(word) == *word), "a look-up finds each of {words:?}");
        }
        Err(error) => assert!(!error.to_string().contains(char::is_control), "{error:?}"),
    }
});
