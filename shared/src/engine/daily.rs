//! A puzzle of the day, which a game may have.

use super::Rules;

pub trait DailyPuzzles<G: Rules> {
    /// The day, counted from 1970, of whose puzzle a room with these options is an attempt. It has no rematch.
    fn day(&self, options: &G::Options) -> Option<u32>;
}

/// The present streak and the longest, from the finished days in rising order. Today, unplayed so far, breaks nothing.
pub fn streaks(days: &[u32], today: u32) -> (usize, usize) {
    let runs: Vec<&[u32]> = days.chunk_by(|day, next| day + 1 == *next).collect();
    let is_alive = days.last().is_some_and(|last| last + 1 >= today);
    let present = if is_alive { runs[runs.len() - 1].len() } else { 0 };
    (present, runs.iter().map(|run| run.len()).max().unwrap_or(0))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_streak_lasts_until_a_whole_day_is_missed() {
        assert_eq!([7, 8, 9].map(|today| streaks(&[1, 2, 3, 6, 7], today)), [(2, 3), (2, 3), (0, 3)]);
        assert_eq!(streaks(&[], 7), (0, 0));
    }
}
