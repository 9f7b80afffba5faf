//! The chain for a terminal: the next letter while it is played, and every word when it is over.

use super::{Chain, links_newest_first};
use crate::{
    engine::{Scene, StyledLine, TextStyle},
    language::Language,
    t,
};

pub(super) fn render(scene: &Scene<'_, Chain>, language: Language) -> Vec<StyledLine> {
    let mut words = links_newest_first(scene.history.iter().copied()).map(|link| link.word.as_str());
    if scene.outcome.is_some() {
        let mut words: Vec<&str> = words.collect();
        words.reverse();
        let mut lines = vec![vec![(TextStyle::Plain, t!(language, "chain-length", count = words.len()))]];
        if !words.is_empty() {
            lines.push(vec![(TextStyle::Accent, words.join(" → "))]);
        }
        return lines;
    }
    let text = match words.next().zip(scene.view.letters_owed(scene.setup.spelling())) {
        Some((word, letter)) => t!(language, "chain-next", word = word, letter = letter),
        None => t!(language, "chain-any-word"),
    };
    vec![vec![(TextStyle::Accent, text)]]
}
