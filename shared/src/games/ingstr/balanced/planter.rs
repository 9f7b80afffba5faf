//! Builds a field from words: each goes inside the one before, so that claiming one closes up the next.

use std::ops::RangeInclusive;

use crate::{
    engine::{SHORTEST_WORD, Vocabulary},
    games::ingstr::Deal,
    spelling,
};

const DICTIONARY_LENGTHS: RangeInclusive<usize> = SHORTEST_WORD..=15;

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

/// A field that is being built, with the place in its last word where the next goes.
#[derive(Default)]
struct Nest {
    string: Vec<char>,
    planted: Vec<String>,
    gap: usize,
}

impl Nest {
    fn add(&mut self, word: &str, is_backwards: bool, rng: &mut dyn FnMut(usize) -> usize) {
        let mut tiles: Vec<char> = word.chars().collect();
        if is_backwards {
            tiles.reverse();
        }
        let next_gap = self.gap + 1 + rng(tiles.len() - 1);
        self.string.splice(self.gap..self.gap, tiles);
        self.gap = next_gap;
        self.planted.push(word.to_owned());
    }

    fn into_deal(self) -> Deal {
        let planted = self.planted.into_iter().map(spelling::with_final_form).collect();
        Deal { field: vec![String::from_iter(self.string)], planted }
    }
}

impl Deal {
    /// Exactly these words, given as [`tiles`], with no other letters. Each takes one turn to claim. They lie in pairs,
    /// one inside the other, so that a player who cannot see one word is not kept from all the rest.
    pub fn of_words(words: &[String], rng: &mut dyn FnMut(usize) -> usize) -> Self {
        let mut nest = Nest::default();
        for pair in words.chunks(2) {
            nest.gap = nest.string.len();
            for word in pair {
                nest.add(word, rng(BACKWARDS_ONE_IN) == 0, rng);
            }
        }
        nest.into_deal()
    }
}

impl Planter {
    /// Plants any of these, given as [`tiles`].
    pub fn of_words(mut words: Vec<String>) -> Self {
        words.sort_by_cached_key(|word| length(word));
        words.shrink_to_fit();
        Self { words }
    }

    /// As tiles.
    pub fn words(&self) -> &[String] {
        &self.words
    }

    pub fn new(vocabulary: &Vocabulary) -> Self {
        let mut words = vocabulary.everyday_tiles(DICTIONARY_LENGTHS);
        let is_usual = |word: &String| USUAL_LENGTHS.contains(&length(word));
        if words.iter().filter(|word| is_usual(word)).count() >= ENOUGH_WORDS {
            words.retain(is_usual);
        }
        Self::of_words(words)
    }

    /// One string of exactly `letters`. `None` if no word is that short.
    pub fn plant(&self, letters: usize, rng: &mut dyn FnMut(usize) -> usize) -> Option<Deal> {
        let mut nest = Nest::default();
        loop {
            let room = letters - nest.string.len();
            let longest = if nest.planted.is_empty() { room } else { room.saturating_sub(LOOSE_LETTERS) };
            let Some(word) = self.draw(longest, &nest.planted, rng) else { break };
            nest.add(word, rng(BACKWARDS_ONE_IN) == 0, rng);
        }
        if nest.planted.is_empty() {
            return None;
        }
        while nest.string.len() < letters {
            let donor = &self.words[rng(self.words.len())];
            nest.string.insert(nest.gap, donor.chars().nth(rng(length(donor)))?);
        }
        Some(nest.into_deal())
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
