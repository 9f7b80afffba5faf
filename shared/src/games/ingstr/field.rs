//! The strings in play, and the ways to rearrange them.

use super::{Command, MoveError};
use crate::engine::{SHORTEST_OWN_WORD, SHORTEST_WORD};

/// Non-empty strings; a string's id is its position. The rules use letters, and the page uses tiles that keep their
/// identity as they move. A refused operation changes nothing.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Field<T = char>(Vec<Vec<T>>);

impl<T> Field<T> {
    pub fn strings(&self) -> &[Vec<T>] {
        &self.0
    }

    pub fn letter_count(&self) -> usize {
        self.0.iter().map(Vec::len).sum()
    }

    /// Does a cut, join or flip, and returns the id of the string that it made. Other commands give `None`.
    pub fn rearrange(&mut self, command: Command) -> Result<Option<usize>, MoveError> {
        match command {
            Command::Substring { string, low, high } => self.substring(string, low, high).map(Some),
            Command::Concat { first, second } => self.concat(first, second).map(Some),
            Command::Reverse { string } => self.reverse(string).map(Some),
            Command::Identify { .. } | Command::EndTurn | Command::End => Ok(None),
        }
    }

    /// Like [`Self::rearrange`], and takes every `identify` to succeed. Returns the word claimed.
    pub fn follow(&mut self, command: Command) -> Result<Option<Vec<T>>, MoveError> {
        match command {
            Command::Identify { string } => self.take(string).map(Some),
            _ => self.rearrange(command).map(|_| None),
        }
    }

    /// Every cut, join and flip, except those that change nothing or give the same strings as another.
    pub fn rearrangements(&self) -> Vec<Command> {
        let mut commands = Vec::new();
        for (string, letters) in self.0.iter().enumerate() {
            let last = letters.len() - 1;
            for low in 0..last {
                for high in low..last {
                    commands.push(Command::Substring { string, low, high });
                }
            }
            for second in 0..self.0.len() {
                if second != string {
                    commands.push(Command::Concat { first: string, second });
                }
            }
            if last > 0 {
                commands.push(Command::Reverse { string });
            }
        }
        commands
    }

    /// The same strings in a fixed order, for telling whether two fields offer the same.
    #[must_use]
    pub fn sorted(&self) -> Self
    where
        T: Clone + Ord,
    {
        let mut strings = self.0.clone();
        strings.sort_unstable();
        Self(strings)
    }

    /// A string that is long enough to be a word, if only one of a host's own.
    pub fn claimable(&self, id: usize) -> Result<&[T], MoveError> {
        let string = self.string(id)?;
        if string.len() < SHORTEST_OWN_WORD {
            Err(MoveError::TooFewLetters { least: SHORTEST_WORD })
        } else {
            Ok(string)
        }
    }

    pub fn take(&mut self, id: usize) -> Result<Vec<T>, MoveError> {
        self.string(id)?;
        Ok(self.0.remove(id))
    }

    fn string(&self, id: usize) -> Result<&[T], MoveError> {
        let missing = MoveError::NoSuchString { string: id, last: self.0.len().saturating_sub(1) };
        self.0.get(id).map(Vec::as_slice).ok_or(missing)
    }

    fn substring(&mut self, id: usize, low: usize, high: usize) -> Result<usize, MoveError> {
        let last = self.string(id)?.len() - 1;
        if low.max(high) > last {
            return Err(MoveError::OutOfBounds { string: id, last });
        } else if low > high {
            return Err(MoveError::LowAboveHigh { low, high });
        } else if (low, high) == (0, last) {
            return Err(MoveError::WholeString);
        }
        let piece = self.0[id].drain(low..=high).collect();
        Ok(self.put_last(piece))
    }

    fn concat(&mut self, first: usize, second: usize) -> Result<usize, MoveError> {
        self.string(first)?;
        self.string(second)?;
        if first == second {
            return Err(MoveError::SameString);
        }
        let mut joined = std::mem::take(&mut self.0[first]);
        joined.append(&mut self.0[second]);
        self.0.retain(|string| !string.is_empty());
        Ok(self.put_last(joined))
    }

    fn reverse(&mut self, id: usize) -> Result<usize, MoveError> {
        self.string(id)?;
        self.0[id].reverse();
        Ok(id)
    }

    fn put_last(&mut self, string: Vec<T>) -> usize {
        self.0.push(string);
        self.0.len() - 1
    }
}

impl Field {
    pub fn of_letters(strings: &[String]) -> Self {
        strings.iter().map(|string| string.chars().collect()).collect()
    }

    pub fn to_strings(&self) -> Vec<String> {
        self.0.iter().map(String::from_iter).collect()
    }
}

impl<T> FromIterator<Vec<T>> for Field<T> {
    fn from_iter<I: IntoIterator<Item = Vec<T>>>(strings: I) -> Self {
        Self(strings.into_iter().filter(|string| !string.is_empty()).collect())
    }
}
