//! Builds a field from words: each goes inside the one before, so that claiming one closes up the next.

use std::ops::RangeInclusive;

use super::BalancedDeal;
use crate::{bots::Vocabulary, games::ingstr::SHORTEST_WORD, letters, spelling};

const USUAL_LENGTHS: RangeInclusive<usize> = 4..=7;
/// A list with fewer words of the usual lengths has its others planted too.
const ENOUGH_WORDS: usize = 200;
/// Kept for the middle of the last word, unless a longer word needs the room.
const LOOSE_LETTERS: usize = 1;
const BACKWARDS_ONE_IN: usize = 3;
/// A short list may have to repeat a word.
const DRAWS_FOR_A_NEW_WORD: usize = 8;

/// The words of a list that may be planted. Making one reads the whole list.
pub struct Planter {
    /// In capitals, shortest first.
    words: Vec<String>,
}

fn length(word: &str) -> usize {
    word.chars().count()
}

impl Planter {
    pub fn new(vocabulary: &Vocabulary) -> Self {
        let mut words = Vec::new();
        for (word, is_everyday) in vocabulary.alphabet().iter().flat_map(|&first| vocabulary.starting_with(first)) {
            if is_everyday && length(&word) >= SHORTEST_WORD && word.chars().all(letters::is_base_letter) {
                let tiles: String = word.chars().map(|letter| vocabulary.spelling().capital(letter)).collect();
                // A letter whose capital folds to another letter could not be claimed.
                if vocabulary.spelling().key(&tiles) == word {
                    words.push(tiles);
                }
            }
        }
        let is_usual = |word: &String| USUAL_LENGTHS.contains(&length(word));
        if words.iter().filter(|word| is_usual(word)).count() >= ENOUGH_WORDS {
            words.retain(is_usual);
        }
        words.sort_by_cached_key(|word| length(word));
        words.shrink_to_fit();
        Self { words }
    }

    /// One string of exactly `letters`. `None` if no word is that short.
    pub fn plant(&self, letters: usize, rng: &mut dyn FnMut(usize) -> usize) -> Option<BalancedDeal> {
        let mut string: Vec<char> = Vec::new();
        let mut planted: Vec<String> = Vec::new();
        let mut gap = 0;
        loop {
            let room = letters - string.len();
            let longest = if planted.is_empty() { room } else { room.saturating_sub(LOOSE_LETTERS) };
            let Some(word) = self.draw(longest, &planted, rng) else { break };
            let mut tiles: Vec<char> = word.chars().collect();
            if rng(BACKWARDS_ONE_IN) == 0 {
                tiles.reverse();
            }
            let next_gap = gap + 1 + rng(tiles.len() - 1);
            string.splice(gap..gap, tiles);
            gap = next_gap;
            planted.push(word.to_owned());
        }
        if planted.is_empty() {
            return None;
        }
        while string.len() < letters {
            let donor = &self.words[rng(self.words.len())];
            string.insert(gap, donor.chars().nth(rng(length(donor)))?);
        }
        let planted = planted.into_iter().map(spelling::with_final_form).collect();
        Some(BalancedDeal { field: vec![String::from_iter(string)], planted })
    }

    fn draw(&self, longest: usize, planted: &[String], rng: &mut dyn FnMut(usize) -> usize) -> Option<&str> {
        let fitting = &self.words[..self.words.partition_point(|word| length(word) <= longest)];
        if fitting.is_empty() {
            return None;
        }
        let mut word = &fitting[rng(fitting.len())];
        for _ in 1..DRAWS_FOR_A_NEW_WORD {
            if planted.contains(word) {
                word = &fitting[rng(fitting.len())];
            }
        }
        Some(word)
    }
}
