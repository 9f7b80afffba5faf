//! The clock that shortens as the chain grows.

/// Each word takes this share of the first turn's time off the clock.
const WORDS_TO_ZERO: u64 = 80;
/// The clock stops shortening at this share of the first turn's time.
const SHORTEST_SHARE: u64 = 5;
const SHORTEST_MS: u64 = 3000;

/// The length of a turn once the chain has so many words.
pub fn shortened_turn_ms(first_turn_ms: u64, words: usize) -> u64 {
    let shortest = (first_turn_ms / SHORTEST_SHARE).max(SHORTEST_MS).min(first_turn_ms);
    let shortened = first_turn_ms * WORDS_TO_ZERO.saturating_sub(words as u64) / WORDS_TO_ZERO;
    shortened.max(shortest)
}
