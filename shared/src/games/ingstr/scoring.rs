//! Who is ahead: most letters, then the longest word, then the next longest, and so on.

use crate::{
    Seat,
    engine::{Outcome, SeatView},
    language::Language,
    t,
};

pub fn score(inventory: &[String]) -> usize {
    inventory.iter().map(|word| word.chars().count()).sum()
}

/// Sorts as the rules rank players.
pub fn standing(inventory: &[String]) -> (usize, Vec<usize>) {
    let mut lengths: Vec<usize> = inventory.iter().map(|word| word.chars().count()).collect();
    lengths.sort_unstable_by(|a, b| b.cmp(a));
    (score(inventory), lengths)
}

/// Those of `contenders` whom nobody among them beats.
pub fn leaders(inventories: &[Vec<String>], contenders: &[Seat]) -> Vec<Seat> {
    let best = contenders.iter().map(|&seat| standing(&inventories[seat])).max();
    contenders.iter().copied().filter(|&seat| Some(standing(&inventories[seat])) == best).collect()
}

/// The words that separate the leaders from the best other player with as many letters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TieBreak {
    /// 1 for the longest words, 2 for the next longest.
    pub place: usize,
    pub winning_length: usize,
    pub losing_length: usize,
}

pub fn tie_break(inventories: &[Vec<String>], contenders: &[Seat]) -> Option<TieBreak> {
    let standings = || contenders.iter().map(|&seat| standing(&inventories[seat]));
    let best = standings().max()?;
    let rival = standings().filter(|other| other.0 == best.0 && *other != best).max()?;
    let (place, (&winning_length, &losing_length)) =
        (1..).zip(best.1.iter().zip(&rival.1)).find(|(_, (a, b))| a != b)?;
    Some(TieBreak { place, winning_length, losing_length })
}

impl TieBreak {
    /// The tie-break that decided a finished game, if one did.
    pub fn of(outcome: Option<&Outcome>, seats: &[SeatView], inventories: &[Vec<String>]) -> Option<Self> {
        if outcome?.winners.is_empty() {
            return None;
        }
        let still_in: Vec<Seat> = seats.iter().enumerate().filter(|(_, s)| !s.out).map(|(seat, _)| seat).collect();
        tie_break(inventories, &still_in)
    }

    pub fn describe(self, language: Language) -> String {
        let Self { place, winning_length, losing_length } = self;
        t!(language, "ingstr-tie-break", place = place, winning = winning_length, losing = losing_length)
    }
}
