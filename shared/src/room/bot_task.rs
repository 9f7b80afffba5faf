//! A copy of a game, so that a bot can search it outside the room's task.

use rpds::VectorSync;

use crate::{
    Seat,
    engine::{Level, Table, Vocabulary},
    registry::{BotInput, Command, Event, Game, GameEvent},
};

pub struct BotTask {
    pub(super) seat: Seat,
    pub(super) level: Level,
    pub(super) game: Game,
    pub(super) table: Table<GameEvent>,
    pub(super) history: VectorSync<Event>,
}

impl BotTask {
    /// The commands to give, in order. [`BotContext`](crate::engine::BotContext) says what the arguments are.
    pub fn decide(
        &self,
        words: &Vocabulary,
        refused: &[Command],
        rng: &mut dyn FnMut(usize) -> usize,
        must_hurry: &dyn Fn() -> bool,
    ) -> Vec<Command> {
        let input =
            BotInput { level: self.level, words, history: &self.history, refused, rng: &mut |n| rng(n), must_hurry };
        self.game.plan(&self.table, self.seat, input)
    }
}
