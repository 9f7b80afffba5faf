//! The rules that a room was made with.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::Denial;
use crate::{
    Seat,
    games::{GameOptions, Library, Words},
    protocol::{NewRoom, Referee, Refusal},
};

/// A checked [`NewRoom`] with its defaults filled in, so that a later change of defaults leaves old games alone.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Setup {
    #[serde(flatten)]
    pub game: GameOptions,
    pub seat_count: usize,
    /// `None` draws lots.
    pub first: Option<Seat>,
    pub turn_seconds: Option<u64>,
    /// A [`Referee::id`].
    pub dictionary: Option<String>,
}

impl Setup {
    pub const TURN_SECONDS: RangeInclusive<u64> = 1..=86_400;

    pub fn new(wish: NewRoom, library: &Library) -> Result<Self, Refusal> {
        if !wish.bots.is_empty() {
            return Err(Denial::NoBots.into());
        }
        let seat_count = wish.humans.unwrap_or(wish.game.usual_seats());
        check_range("humans", seat_count, wish.game.seats())?;
        if let Some(first) = wish.first {
            check_range("first", first, 0..=seat_count - 1)?;
        }
        if let Some(seconds) = wish.turn_seconds {
            check_range("turn_seconds", seconds, Self::TURN_SECONDS)?;
        }
        if wish.turn_seconds.is_some() && !wish.game.has_turns() {
            return Err(Denial::NoSuchRule { option: "turn_seconds" }.into());
        }
        let dictionary = match (wish.game.words(), wish.dictionary) {
            (Words::None, Some(_)) => return Err(Denial::NoSuchRule { option: "dictionary" }.into()),
            (Words::AlwaysJudged, None) => Some(Referee::DEFAULT_ID.into()),
            (_, chosen) => chosen,
        };
        let game =
            GameOptions::read(wish.game, wish.options.unwrap_or_default().into(), dictionary.is_some(), library)?;
        Ok(Self { game, seat_count, first: wish.first, turn_seconds: wish.turn_seconds, dictionary })
    }
}

pub(crate) fn check_range<N>(option: &'static str, value: N, range: RangeInclusive<N>) -> Result<(), Refusal>
where
    N: Copy + PartialOrd + TryInto<u64>,
{
    if range.contains(&value) {
        return Ok(());
    }
    let widen = |bound: &N| (*bound).try_into().unwrap_or(u64::MAX);
    Err(Denial::OutOfRange { option, least: widen(range.start()), most: widen(range.end()) }.into())
}
