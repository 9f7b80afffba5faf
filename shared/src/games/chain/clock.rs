//! The clock that shortens as the chain grows.

/// The clock shortens evenly, at a rate that would empty it after this many words.
const WORDS_TO_ZERO: u64 = 80;
/// The clock stops shortening at the first turn's time divided by this.
const SHORTEST_DIVISOR: u64 = 5;
const SHORTEST_MS: u64 = 3000;

/// The length of a turn once the chain has so many words.
pub fn shortened_turn_ms(first_turn_ms: u64, words: usize) -> u64 {
    let shortest = (first_turn_ms / SHORTEST_DIVISOR).max(SHORTEST_MS).min(first_turn_ms);
    let shortened = first_turn_ms * WORDS_TO_ZERO.saturating_sub(words as u64) / WORDS_TO_ZERO;
    shortened.max(shortest)
}
