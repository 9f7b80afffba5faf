//! A copy of a position for a bot to think about, away from the room.

use rpds::VectorSync;

use super::Table;
use crate::{
    Seat,
    bots::{Level, Mind, Vocabulary},
    games::Game,
    protocol::{Command, Event},
};

pub struct Dilemma {
    pub(super) seat: Seat,
    pub(super) level: Level,
    pub(super) game: Game,
    pub(super) table: Table,
    pub(super) history: VectorSync<Event>,
}

impl Dilemma {
    /// The commands to give, in order. [`Mind`] says what the arguments are.
    pub fn decide(
        &self,
        words: &Vocabulary,
        refused: &[Command],
        below: &mut dyn FnMut(usize) -> usize,
        must_hurry: &dyn Fn() -> bool,
    ) -> Vec<Command> {
        let mut mind = Mind { level: self.level, words, history: &self.history, refused, below, must_hurry };
        self.game.plan(&self.table, self.seat, &mut mind)
    }
}
