//! What a pull does to a string, and whether right pulls can ever spoil one.

use std::collections::HashSet;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A right pull: the run from `low` to `high`, both included, or the letters outside it spell a hidden word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Pull {
    pub slot: usize,
    pub low: usize,
    pub high: usize,
    /// The word was the letters outside the run, which stays.
    pub is_outside: bool,
    pub is_backwards: bool,
}

impl Pull {
    /// The items that leave, in the order of the word's letters, and those that stay.
    pub fn split<T: Clone>(self, items: &[T]) -> (Vec<T>, Vec<T>) {
        let run = items[self.low..=self.high].to_vec();
        let outside = [&items[..self.low], &items[self.high + 1..]].concat();
        let (mut taken, left) = if self.is_outside { (outside, run) } else { (run, outside) };
        if self.is_backwards {
            taken.reverse();
        }
        (taken, left)
    }
}

/// The letters that are left, and the words that are still in them.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Nest {
    pub text: Vec<char>,
    /// Each with its slot.
    pub words: Vec<(usize, Vec<char>)>,
}

impl Nest {
    pub fn new<'a>(text: &str, words: impl IntoIterator<Item = &'a str>) -> Self {
        Self {
            text: text.chars().collect(),
            words: words.into_iter().map(|word| word.chars().collect()).enumerate().collect(),
        }
    }

    /// `None` if the pull finds no hidden word. The run comes before the letters outside it.
    pub fn judge(&self, low: usize, high: usize) -> Option<Pull> {
        let run = self.text[low..=high].iter();
        let outside = self.text[..low].iter().chain(&self.text[high + 1..]);
        let pull = |(slot, is_backwards), is_outside| Pull { slot, low, high, is_outside, is_backwards };
        self.spelt_by(run).map(|found| pull(found, false)).or_else(|| Some(pull(self.spelt_by(outside)?, true)))
    }

    /// The slot, and whether its word is spelt backwards.
    fn spelt_by<'a>(&self, letters: impl DoubleEndedIterator<Item = &'a char> + Clone) -> Option<(usize, bool)> {
        let forwards = self.words.iter().find(|(_, word)| letters.clone().eq(word)).map(|(slot, _)| (*slot, false));
        forwards.or_else(|| {
            self.words.iter().find(|(_, word)| letters.clone().rev().eq(word)).map(|(slot, _)| (*slot, true))
        })
    }

    #[must_use]
    pub fn after(&self, pull: Pull) -> Self {
        let words = self.words.iter().filter(|(slot, _)| *slot != pull.slot).cloned().collect();
        Self { text: pull.split(&self.text).1, words }
    }

    fn right_pulls(&self) -> Vec<Pull> {
        let total = self.text.len();
        // Only a run as long as a word, or shorter than the string by a word, can be right.
        let mut lengths: Vec<usize> =
            self.words.iter().flat_map(|(_, word)| [word.len(), total.saturating_sub(word.len())]).collect();
        lengths.sort_unstable();
        lengths.dedup();
        let mut pulls = Vec::new();
        for length in lengths.into_iter().filter(|length| (1..=total).contains(length)) {
            pulls.extend((0..=total - length).filter_map(|low| self.judge(low, low + length - 1)));
        }
        pulls
    }

    /// Whether every order of right pulls clears the string.
    pub fn is_safe(&self) -> bool {
        let mut seen = HashSet::new();
        let mut waiting = vec![self.clone()];
        while let Some(nest) = waiting.pop() {
            let pulls = nest.right_pulls();
            if pulls.is_empty() && !(nest.text.is_empty() && nest.words.is_empty()) {
                return false;
            }
            for next in pulls.into_iter().map(|pull| nest.after(pull)) {
                if seen.insert(next.clone()) {
                    waiting.push(next);
                }
            }
        }
        true
    }

    /// Where this slot's word has its first letter now, by one way of clearing the string.
    pub fn start_of(&self, slot: usize) -> Option<usize> {
        let mut nest = self.clone();
        let mut places: Vec<usize> = (0..self.text.len()).collect();
        loop {
            let pull = nest.right_pulls().into_iter().min_by_key(|pull| pull.slot != slot)?;
            let (taken, left) = pull.split(&places);
            if pull.slot == slot {
                return taken.first().copied();
            }
            places = left;
            nest = nest.after(pull);
        }
    }
}
