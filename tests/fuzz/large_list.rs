//! Word lists of the largest size that a request may have. The fuzzer's inputs are short, so each is taken as a few
//! pieces to repeat: a cost that grows faster than the list then breaks the limits in `scripts/fuzz`.
#![no_main]

#[path = "../../server/src/dictionary/word_list/mod.rs"]
#[allow(dead_code, unused_imports, reason = "the server uses the rest")]
mod word_list;

use shared::{engine::OwnWord, protocol::ReadWords};
use word_list::{Options, Source};

const MOST_PIECES: usize = 3;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let pieces: Vec<&str> = text.splitn(MOST_PIECES, '^').filter(|piece| !piece.is_empty()).collect();
    let fill = |piece: &&str| piece.repeat(ReadWords::LARGEST_FILE / pieces.len() / piece.len());
    let list: String = pieces.iter().map(fill).collect();
    word_list::read(Source::Text(&list), &Options::default(), |line| {
        drop(OwnWord::all_of(&line.written, Some(&line.meaning)))
    })
    .ok();
});
