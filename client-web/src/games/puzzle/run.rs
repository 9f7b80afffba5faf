//! The run of letters that a player marks, and what taps and keys do to it. No DOM here.

use shared::{engine::SHORTEST_WORD, games::puzzle::Command};

/// From the letter that was marked first, to the one that the pointer or the keyboard is on. Both are included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    pub from: usize,
    pub to: usize,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Tap {
    Mark(Run),
    Unmark,
    Pull(Run),
}

impl Run {
    pub fn low(self) -> usize {
        self.from.min(self.to)
    }

    pub fn high(self) -> usize {
        self.from.max(self.to)
    }

    pub fn contains(self, place: usize) -> bool {
        (self.low()..=self.high()).contains(&place)
    }

    /// A shorter run is neither a word nor what is left inside one, so it is a slip and not a miss.
    pub fn is_long_enough(self) -> bool {
        self.high() - self.low() + 1 >= SHORTEST_WORD
    }

    pub fn letters(self, text: &str) -> String {
        text.chars().take(self.high() + 1).skip(self.low()).collect()
    }

    pub fn command(self) -> Command {
        Command::Pull { low: self.low(), high: self.high() }
    }
}

/// A tap beside the marked letter moves the mark.
pub fn tap(marked: Option<Run>, place: usize) -> Tap {
    match marked.map(|run| Run { from: run.from, to: place }) {
        Some(run) if run.from == place => Tap::Unmark,
        Some(run) if run.is_long_enough() => Tap::Pull(run),
        _ => Tap::Mark(Run { from: place, to: place }),
    }
}

/// Where a key takes the keyboard from `here`. A letter's key goes to the next such letter.
pub fn place_after_key(key: &str, text: &str, here: usize, is_right_to_left: bool) -> Option<usize> {
    let letters: Vec<char> = text.chars().collect();
    let last = letters.len().checked_sub(1)?;
    match (key, is_right_to_left) {
        ("ArrowLeft", false) | ("ArrowRight", true) => Some(here.saturating_sub(1)),
        ("ArrowLeft" | "ArrowRight", _) => Some(last.min(here + 1)),
        ("Home", _) => Some(0),
        ("End", _) => Some(last),
        _ => {
            let typed: char = key.to_uppercase().parse().ok()?;
            (here + 1..=last).chain(0..=last).find(|&place| letters[place] == typed)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(place: usize) -> Run {
        Run { from: place, to: place }
    }

    #[test]
    fn two_taps_pull_in_either_order() {
        assert_eq!(tap(None, 3), Tap::Mark(at(3)));
        let Tap::Pull(run) = tap(Some(at(6)), 3) else { panic!("no pull") };
        assert_eq!(run.command(), Command::Pull { low: 3, high: 6 });
        assert_eq!(run.letters("СЛИГРУШАВА"), "ГРУШ");
    }

    #[test]
    fn a_slip_is_never_a_miss() {
        assert_eq!(tap(Some(at(3)), 3), Tap::Unmark);
        assert_eq!(tap(Some(at(3)), 4), Tap::Mark(at(4)));
        assert_eq!(tap(Some(Run { from: 3, to: 7 }), 2), Tap::Mark(at(2)));
    }

    #[test]
    fn keys_move_along_the_string() {
        let after = |key, here| place_after_key(key, "PLUPEARM", here, false);
        assert_eq!([after("ArrowLeft", 0), after("ArrowRight", 0), after("ArrowRight", 7)], [0, 1, 7].map(Some));
        assert_eq!([after("Home", 4), after("End", 4)], [0, 7].map(Some));
        assert_eq!([after("p", 0), after("P", 3)], [3, 0].map(Some));
        assert_eq!([after("z", 0), after("Enter", 0), after(" ", 0)], [None; 3]);
        assert_eq!(place_after_key("ArrowLeft", "שלומ", 0, true), Some(1));
    }
}
