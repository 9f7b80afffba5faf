//! Word lists of the largest size that a request may have. The fuzzer's inputs are short, so each is taken as a few
//! pieces to repeat: a cost that grows faster than the list then breaks the limits in `scripts/fuzz`.
#![no_main]

use shared::{protocol::ReadWords, room::OwnWord, word_list};

const MOST_PIECES: usize = 3;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let pieces: Vec<&str> = text.splitn(MOST_PIECES, '|').filter(|piece| !piece.is_empty()).collect();
    let fill = |piece: &&str| piece.repeat(ReadWords::LARGEST_FILE / pieces.len() / piece.len());
    let mut options = word_list::Options::default();
    options.is_vocabulary = true;
    let Ok(list) = word_list::read(&pieces.iter().map(fill).collect::<String>(), &options) else { return };
    for (word, meaning) in list.words.iter().zip(&list.meanings) {
        OwnWord::new(word, Some(meaning)).expect("a word that was read is accepted");
    }
});
