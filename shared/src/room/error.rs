//! Refusals that every game shares.

use serde::Serialize;
use strum::{EnumDiscriminants, EnumString, VariantNames};

use crate::protocol::RefusalCause;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, VariantNames, EnumDiscriminants)]
#[serde(tag = "code", content = "args", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[strum_discriminants(name(RoomErrorCode), derive(EnumString), strum(serialize_all = "snake_case"), non_exhaustive)]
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
