//! Word chain in duels and parties. Neither has undo, unless it is asked for.

use super::{Chain, Options};
use crate::{
    engine::{Duel, Party, Preset, RawOptions, Setup},
    refusal::RoomError,
};

const TURN_SECONDS: u64 = 15;
const PARTY_LIVES: usize = 3;

pub(super) struct Modes;

fn against_the_clock() -> Preset {
    Preset { turn_seconds: Some(TURN_SECONDS), ..Preset::default() }.with_option("undo_depth", 0)
}

impl Duel<Chain> for Modes {
    fn preset(&self, _: &RawOptions) -> Preset {
        against_the_clock()
    }

    fn make_rated(&self, setup: &mut Setup<Options>, asked: &RawOptions) -> Result<(), RoomError> {
        if asked.contains_key("undo_depth") && setup.game.undo_depth > 0 {
            return Err(RoomError::RatedHasNoUndo);
        }
        setup.game.undo_depth = 0;
        Ok(())
    }
}

impl Party for Modes {
    fn preset(&self) -> Preset {
        Preset { lives: Some(PARTY_LIVES), speed_up: Some(true), ..against_the_clock() }
    }
}
