//! A copy of a game, so that a bot can search it outside the room's task.

use rpds::VectorSync;

use super::Table;
use crate::{
    Seat,
    bots::{BotContext, Level, Vocabulary},
    games::Game,
    protocol::{Command, Event},
};

pub struct BotTask {
    pub(super) seat: Seat,
    pub(super) level: Level,
    pub(super) game: Game,
    pub(super) table: Table,
    pub(super) history: VectorSync<Event>,
}

impl BotTask {
    /// The commands to give, in order. [`BotContext`] says what the arguments are.
    pub fn decide(
        &self,
        words: &Vocabulary,
        refused: &[Command],
        rng: &mut dyn FnMut(usize) -> usize,
        must_hurry: &dyn Fn() -> bool,
    ) -> Vec<Command> {
        let mut context =
            BotContext { level: self.level, words, history: &self.history, refused, below: rng, must_hurry };
        self.game.plan(&self.table, self.seat, &mut context)
    }
}
