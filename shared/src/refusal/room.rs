//! Refusals that every game shares.

use std::ops::RangeInclusive;

use serde::Serialize;
use strum::{EnumDiscriminants, EnumString, VariantNames};

use super::{ErrorCode, Refusal, RefusalCause};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, VariantNames, EnumDiscriminants)]
#[serde(tag = "code", content = "args", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[strum_discriminants(name(RoomErrorCode), derive(EnumString), strum(serialize_all = "snake_case"))]
pub enum RoomError {
    RoomFull,
    BadName { most: usize },
    NotStarted,
    GameOver,
    AlreadyOut,
    NotYourTurn,
    Stale,
    IdReused,
    WrongGame,
    CannotClose,
    OutOfRange { option: &'static str, least: u64, most: u64 },
    NoSuchRule { option: &'static str },
    BadOption { detail: String },
    BadLanguage { tag: String },
    NoWordList { language: String },
    NotHost,
    AlreadyStarted,
    CannotFree,
    SeatFreed,
    NoRematch,
    NoRematchOffer,
    RematchNotReady,
    NoBots,
    NoOtherKeys,
    SeatCount { least: usize, most: usize },
    RatedNeedsTwoPlayers,
    RatedNeedsClock,
    RatedNeedsBalancedDeal,
    RatedHasNoUndo,
    RatedHasNoOwnWords,
    BadWord { word: String },
    TooManyWords { most: usize },
    NoPlayableWords,
    NotInThisEvent { option: &'static str },
    NeedsClock { option: &'static str },
}

impl RefusalCause for RoomError {}

impl ErrorCode for RoomErrorCode {
    fn http_status(self) -> u16 {
        use RoomErrorCode::*;
        match self {
            BadName | BadOption | OutOfRange | NoSuchRule | NoBots | SeatCount | WrongGame => 400,
            BadLanguage | NoWordList | BadWord | TooManyWords | NoPlayableWords | NeedsClock | NotInThisEvent => 400,
            RoomFull | AlreadyOut | NotYourTurn | Stale | IdReused | CannotClose => 400,
            NotHost | AlreadyStarted | CannotFree | SeatFreed | NoOtherKeys => 400,
            NoRematch | NoRematchOffer | RematchNotReady => 400,
            RatedNeedsTwoPlayers | RatedNeedsClock | RatedNeedsBalancedDeal | RatedHasNoUndo | RatedHasNoOwnWords => {
                400
            }
            NotStarted | GameOver => 409,
        }
    }
}

/// Refuses a value outside the range, naming the option.
pub fn check_range<N>(option: &'static str, value: N, range: RangeInclusive<N>) -> Result<(), Refusal>
where
    N: Copy + PartialOrd + TryInto<u64>,
{
    if range.contains(&value) {
        return Ok(());
    }
    let widen = |bound: &N| (*bound).try_into().unwrap_or(u64::MAX);
    Err(RoomError::OutOfRange { option, least: widen(range.start()), most: widen(range.end()) }.into())
}
