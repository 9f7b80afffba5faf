//! What taps and drags on the field add up to. No DOM here.

use shared::games::ingstr::Command;

/// Something on the field that can be tapped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    pub string: usize,
    /// `None` for the string as a whole: its Join handle, or its only letter.
    pub letter: Option<usize>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Selection {
    #[default]
    Nothing,
    /// One tile, which may become the start of a span or, with a tap on another string, of a pair.
    Tile {
        string: usize,
        letter: usize,
    },
    Span {
        string: usize,
        from: usize,
        to: usize,
    },
    Whole {
        string: usize,
    },
    Pair {
        first: usize,
        second: usize,
    },
}

impl Selection {
    pub fn tap(self, Spot { string, letter }: Spot) -> Self {
        match (self, letter) {
            (Self::Tile { string: first, .. } | Self::Whole { string: first }, _) if first != string => {
                Self::Pair { first, second: string }
            }
            (Self::Tile { letter: from, .. }, Some(to)) => Self::Span { string, from, to },
            (Self::Span { string: held, to, .. }, Some(letter)) if (held, to) == (string, letter) => Self::Nothing,
            (Self::Whole { .. }, None) => Self::Nothing,
            (_, Some(letter)) => Self::Tile { string, letter },
            (_, None) => Self::Whole { string },
        }
    }

    /// `at_start` says which end of `over`'s string the pointer is nearer.
    pub fn drag(from: Spot, over: Spot, at_start: bool) -> Self {
        let string = from.string;
        match (from.letter, over.letter) {
            _ if over.string != string && at_start => Self::Pair { first: string, second: over.string },
            _ if over.string != string => Self::Pair { first: over.string, second: string },
            (Some(from), Some(to)) => Self::Span { string, from, to },
            _ => Self::Whole { string },
        }
    }

    /// Shift and an arrow key have moved from one letter to the next.
    pub fn extend(self, string: usize, left: usize, to: usize) -> Self {
        match self {
            Self::Span { string: held, from, to: end } if (held, end) == (string, left) => {
                Self::Span { string, from, to }
            }
            _ => Self::Span { string, from: left, to },
        }
    }

    pub fn swapped(self) -> Self {
        if let Self::Pair { first, second } = self { Self::Pair { first: second, second: first } } else { self }
    }

    /// Whether another tap would start afresh.
    pub fn is_complete(self) -> bool {
        matches!(self, Self::Span { .. } | Self::Pair { .. })
    }

    pub fn command(self) -> Option<Command> {
        match self {
            Self::Nothing | Self::Whole { .. } => None,
            Self::Tile { string, letter } => Some(Command::Substring { string, low: letter, high: letter }),
            Self::Span { string, from, to } => {
                Some(Command::Substring { string, low: from.min(to), high: from.max(to) })
            }
            Self::Pair { first, second } => Some(Command::Concat { first, second }),
        }
    }
}

/// Whether a command acts on this letter.
pub fn touches(command: Command, id: usize, letter: usize) -> bool {
    match command {
        Command::Substring { string, low, high } => string == id && (low..=high).contains(&letter),
        Command::Concat { first, second } => first == id || second == id,
        Command::Reverse { string } | Command::Identify { string } => string == id,
        Command::EndTurn | Command::End => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tile(string: usize, letter: usize) -> Spot {
        Spot { string, letter: Some(letter) }
    }

    fn handle(string: usize) -> Spot {
        Spot { string, letter: None }
    }

    fn typed(selection: Selection) -> String {
        selection.command().map(|command| command.to_string()).unwrap_or_default()
    }

    #[test]
    fn taps_make_commands() {
        let cases = [
            (vec![tile(1, 2)], "substring 1 2 2"),
            (vec![tile(1, 4), tile(1, 2)], "substring 1 2 4"),
            (vec![tile(1, 2), tile(1, 4), tile(0, 3)], "substring 0 3 3"),
            (vec![tile(1, 2), tile(1, 4), tile(1, 4)], ""),
            (vec![tile(1, 2), tile(0, 5)], "concat 1 0"),
            (vec![handle(0), handle(2)], "concat 0 2"),
            (vec![handle(0), tile(2, 1)], "concat 0 2"),
            (vec![handle(0), handle(0), handle(2)], ""),
        ];
        for (taps, expected) in cases {
            assert_eq!(typed(taps.iter().copied().fold(Selection::Nothing, Selection::tap)), expected, "{taps:?}");
        }
    }

    #[test]
    fn a_drag_cuts_within_a_string_and_joins_at_the_nearer_end_of_another() {
        assert_eq!(typed(Selection::drag(tile(0, 5), tile(0, 1), true)), "substring 0 1 5");
        assert_eq!(typed(Selection::drag(handle(2), tile(0, 0), true)), "concat 2 0");
        assert_eq!(typed(Selection::drag(handle(2), tile(0, 9), false)), "concat 0 2");
        assert_eq!(typed(Selection::drag(handle(2), tile(0, 9), false).swapped()), "concat 2 0");
        assert_eq!(typed(Selection::drag(handle(2), tile(2, 1), false)), "");
    }

    #[test]
    fn shift_and_arrows_keep_their_anchor() {
        assert_eq!(
            typed(Selection::Nothing.extend(0, 3, 4).extend(0, 4, 5).extend(0, 5, 6).extend(0, 6, 5)),
            "substring 0 3 5"
        );
    }
}
