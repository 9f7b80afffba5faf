//! Every word that up to two rearrangements can isolate, and how.
//!
//! Such a word is at most three runs of the field's letters, in one of a few shapes. Each shape is followed through
//! the trie, so a run is given up at its first letter that leads to no word. Where two ways to a word leave different
//! fields, both are reported, unless one is a shorter way with a spare command added.

use super::{Board, TurnPlan};
use crate::{
    engine::{Prefix, SHORTEST_WORD, Symbol, Vocabulary},
    games::ingstr::Command,
};

const START: Prefix = Prefix::EMPTY;

/// Calls `found` with each word, and the commands that make and claim it.
pub(super) fn find(words: &Vocabulary, board: &Board, rearrangements: usize, found: &mut dyn FnMut(Prefix, TurnPlan)) {
    let mut finder = WordFinder { words, strings: board.strings(), next_id: board.strings().len(), found };
    for (id, string) in board.strings().iter().enumerate() {
        finder.report_if_word(words.walk(START, string), string.len(), id, &[]);
        if rearrangements >= 1 {
            finder.in_one_move(id, string);
        }
        if rearrangements >= 2 {
            finder.cut_twice(id, string);
            finder.cut_and_flip(id, string);
            finder.cut_and_rejoin(id, string);
            finder.with_another(id, string);
        }
    }
}

struct WordFinder<'a> {
    words: &'a Vocabulary,
    strings: &'a [Vec<Symbol>],
    /// The id that the first cut gives its piece. The first join gives its string two less.
    next_id: usize,
    found: &'a mut dyn FnMut(Prefix, TurnPlan),
}

/// Letters `from..to`.
fn cut(string: usize, from: usize, to: usize) -> Command {
    Command::Substring { string, low: from, high: to - 1 }
}

fn join(first: usize, second: usize) -> Command {
    Command::Concat { first, second }
}

fn flip(string: usize) -> Command {
    Command::Reverse { string }
}

/// Each `to` for which `string[from..to]` goes on from `prefix`, with where that leads.
fn runs<'a>(
    words: &'a Vocabulary,
    prefix: Prefix,
    string: &'a [Symbol],
    from: usize,
) -> impl Iterator<Item = (usize, Prefix)> + 'a {
    (from..string.len()).scan(prefix, move |prefix, at| {
        *prefix = words.step(*prefix, string[at])?;
        Some((at + 1, *prefix))
    })
}

/// Each `from..to`, short of the whole string, that goes on from `prefix`.
fn pieces(words: &Vocabulary, prefix: Prefix, string: &[Symbol], mut each: impl FnMut(usize, usize, Prefix)) {
    for from in 0..string.len() {
        for (to, prefix) in runs(words, prefix, string, from) {
            if to - from < string.len() {
                each(from, to, prefix);
            }
        }
    }
}

/// Each inner `from..to` without which the string goes on from `prefix`. Losing an end is covered by [`pieces`].
fn remainders(words: &Vocabulary, prefix: Prefix, string: &[Symbol], mut each: impl FnMut(usize, usize, Prefix)) {
    for (from, head) in runs(words, prefix, string, 0) {
        for to in from + 1..string.len() {
            if let Some(prefix) = words.walk(head, &string[to..]) {
                each(from, to, prefix);
            }
        }
    }
}

impl<'a> WordFinder<'a> {
    #[inline]
    fn report_if_word(&mut self, prefix: Option<Prefix>, letters: usize, string: usize, moves: &[Command]) {
        let is_long_enough = |word| letters >= SHORTEST_WORD || self.words.is_added_pair(word);
        if let Some(word) = prefix.filter(|&word| self.words.is_word(word) && is_long_enough(word)) {
            (self.found)(word, TurnPlan::with_claim(moves, string, letters));
        }
    }

    fn others(&self, id: usize) -> impl Iterator<Item = (usize, &'a [Symbol])> + use<'a> {
        self.strings.iter().map(Vec::as_slice).enumerate().filter(move |&(other, _)| other != id)
    }

    fn in_one_move(&mut self, id: usize, string: &[Symbol]) {
        let Self { words, next_id: next, .. } = *self;
        let length = string.len();
        pieces(words, START, string, |from, to, word| {
            self.report_if_word(Some(word), to - from, next, &[cut(id, from, to)])
        });
        remainders(words, START, string, |from, to, word| {
            self.report_if_word(Some(word), length - (to - from), id, &[cut(id, from, to)]);
        });
        self.report_if_word(words.walk(START, string.iter().rev()), length, id, &[flip(id)]);
        let Some(head) = words.walk(START, string) else { return };
        for (other, tail) in self.others(id) {
            self.report_if_word(words.walk(head, tail), length + tail.len(), next - 2, &[join(id, other)]);
        }
    }

    /// Two runs with a gap between them, or the two ends with a run from between them.
    fn cut_twice(&mut self, id: usize, string: &[Symbol]) {
        let Self { words, next_id: next, .. } = *self;
        let length = string.len();
        pieces(words, START, string, |start, gap, head| {
            for resume in gap + 1..length {
                for (end, word) in runs(words, head, string, resume) {
                    let letters = gap - start + end - resume;
                    let close_gap = cut(id, gap, resume);
                    if start > 0 || end < length {
                        self.report_if_word(
                            Some(word),
                            letters,
                            next + 1,
                            &[close_gap, cut(id, start, start + letters)],
                        );
                    }
                    if start > 0 {
                        continue;
                    }
                    for tail in end + 1..length {
                        let prefix = words.walk(word, &string[tail..]);
                        self.report_if_word(prefix, letters + length - tail, id, &[cut(id, end, tail), close_gap]);
                    }
                }
            }
        });
    }

    /// The flip may come before the cut or after it, which decides the way round that the other part is left.
    fn cut_and_flip(&mut self, id: usize, string: &[Symbol]) {
        let Self { words, next_id: next, .. } = *self;
        let length = string.len();
        let flipped: Vec<Symbol> = string.iter().rev().copied().collect();
        let mut report_both = |from: usize, to: usize, word, letters, made| {
            self.report_if_word(Some(word), letters, made, &[cut(id, length - to, length - from), flip(made)]);
            self.report_if_word(Some(word), letters, made, &[flip(id), cut(id, from, to)]);
        };
        pieces(words, START, &flipped, |from, to, word| report_both(from, to, word, to - from, next));
        remainders(words, START, &flipped, |from, to, word| report_both(from, to, word, length - (to - from), id));
    }

    /// A piece moved to either end of the string that it came from.
    fn cut_and_rejoin(&mut self, id: usize, string: &[Symbol]) {
        let Self { words, next_id: next, .. } = *self;
        let length = string.len();
        pieces(words, START, string, |from, to, head| {
            let prefix = words.walk(head, string[..from].iter().chain(&string[to..]));
            self.report_if_word(prefix, length, next - 1, &[cut(id, from, to), join(next, id)]);
        });
        remainders(words, START, string, |from, to, head| {
            self.report_if_word(
                words.walk(head, &string[from..to]),
                length,
                next - 1,
                &[cut(id, from, to), join(id, next)],
            );
        });
    }

    /// Two moves, at least one of them a join, that make a word whose first part comes from this string.
    fn with_another(&mut self, id: usize, string: &[Symbol]) {
        if self.strings.len() < 2 {
            return;
        }
        let Self { words, next_id: next, .. } = *self;
        let length = string.len();
        let mut then_a_whole_string = |head, letters: usize, first: Command, made: usize, joined: usize| {
            for (other, tail) in self.others(id) {
                self.report_if_word(words.walk(head, tail), letters + tail.len(), joined, &[first, join(made, other)]);
            }
        };
        pieces(words, START, string, |from, to, head| {
            then_a_whole_string(head, to - from, cut(id, from, to), next, next - 1)
        });
        remainders(words, START, string, |from, to, head| {
            then_a_whole_string(head, length - (to - from), cut(id, from, to), id, next - 1);
        });
        if let Some(head) = words.walk(START, string.iter().rev()) {
            then_a_whole_string(head, length, flip(id), id, next - 2);
            for (other, tail) in self.others(id) {
                let prefix = words.walk(head, tail.iter().rev());
                self.report_if_word(prefix, length + tail.len(), next - 2, &[join(other, id), flip(next - 2)]);
            }
        }
        self.across_a_join(id, string);
        if let Some(head) = words.walk(START, string) {
            for (other, tail) in self.others(id) {
                self.after_a_whole_string(head, (id, length), other, tail);
            }
        }
    }

    /// Join first, then cut out the middle: either that is the word, or what closes up is.
    fn across_a_join(&mut self, id: usize, string: &[Symbol]) {
        let words = self.words;
        let joined = self.next_id - 2;
        let length = string.len();
        for from in 1..length {
            let Some(head) = words.walk(START, &string[from..]) else { continue };
            for (other, tail) in self.others(id) {
                for (to, word) in runs(words, head, tail, 0).filter(|&(to, _)| to < tail.len()) {
                    let moves = [join(id, other), cut(joined, from, length + to)];
                    self.report_if_word(Some(word), length - from + to, joined + 1, &moves);
                }
            }
        }
        for (from, head) in runs(words, START, string, 0).filter(|&(from, _)| from < length) {
            for (other, tail) in self.others(id) {
                for to in 1..tail.len() {
                    let moves = [join(id, other), cut(joined, from, length + to)];
                    self.report_if_word(words.walk(head, &tail[to..]), from + tail.len() - to, joined, &moves);
                }
            }
        }
    }

    /// The whole of string `id`, which leads to `head`, and then what one move makes of `other`.
    fn after_a_whole_string(&mut self, head: Prefix, (id, length): (usize, usize), other: usize, tail: &[Symbol]) {
        let Self { words, next_id: next, .. } = *self;
        let both = length + tail.len();
        pieces(words, head, tail, |from, to, word| {
            self.report_if_word(Some(word), length + to - from, next - 1, &[cut(other, from, to), join(id, next)]);
        });
        remainders(words, head, tail, |from, to, word| {
            self.report_if_word(Some(word), both - (to - from), next - 1, &[cut(other, from, to), join(id, other)]);
        });
        self.report_if_word(words.walk(head, tail.iter().rev()), both, next - 2, &[flip(other), join(id, other)]);
        let Some(head) = words.walk(head, tail) else { return };
        for (third, last) in self.others(id).filter(|&(third, _)| third != other) {
            let third_by_then = third - usize::from(id < third) - usize::from(other < third);
            self.report_if_word(
                words.walk(head, last),
                both + last.len(),
                next - 3,
                &[join(id, other), join(next - 2, third_by_then)],
            );
        }
    }
}
