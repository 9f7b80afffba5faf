//! The chain for a terminal: the next letter while it is played, and every word when it is over.

use super::{View, links_newest_first};
use crate::{
    games::{StyledLine, TextStyle},
    language::Language,
    protocol::Snapshot,
    t,
};

pub(super) fn render(view: &View, room: &Snapshot, language: Language) -> Vec<StyledLine> {
    let mut words = links_newest_first(room).map(|link| link.word.as_str());
    if room.outcome.is_some() {
        let mut words: Vec<&str> = words.collect();
        words.reverse();
        let mut lines = vec![vec![(TextStyle::Plain, t!(language, "chain-length", count = words.len()))]];
        if !words.is_empty() {
            lines.push(vec![(TextStyle::Accent, words.join(" → "))]);
        }
        return lines;
    }
    let text = match words.next().zip(view.letters_owed(room.setup.spelling())) {
        Some((word, letter)) => t!(language, "chain-next", word = word, letter = letter),
        None => t!(language, "chain-any-word"),
    };
    vec![vec![(TextStyle::Accent, text)]]
}
