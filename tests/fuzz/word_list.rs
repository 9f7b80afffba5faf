//! A word list's bytes, through the guess at its encoding and the reading of its rows.
#![no_main]

#[path = "../../server/src/support/text_file.rs"]
#[allow(dead_code, reason = "the server uses the rest")]
mod text_file;
#[path = "../../server/src/dictionary/word_list/mod.rs"]
#[allow(dead_code, unused_imports, reason = "the server uses the rest")]
mod word_list;

use shared::{engine::OwnWord, spelling::Spelling};
use word_list::{Options, Purpose, Source};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok((text, _)) = text_file::decode(bytes) else { return };
    for purpose in [Purpose::Vocabulary, Purpose::Dictionary] {
        let check = |line: word_list::Line| {
            for entry in OwnWord::all_of(&line.written, Some(&line.meaning)) {
                let key = Spelling::default().key(&entry.word);
                assert_eq!(Spelling::default().key(&key), key, "a look-up finds it");
                assert!(entry.checked().is_ok(), "a word that was read can be saved");
            }
        };
        word_list::read(Source::Text(&text), &Options { purpose, ..Options::default() }, check).ok();
    }
});
