//! All that an entry can change, cheap to copy, and what each kind of entry does to it.

use std::sync::Arc;

use super::{Denial, Entry, Fact, Name, Setup, Start, Table, Verdict};
use crate::{
    Rev, Seat,
    games::{Game, GameView, Halt},
    protocol::{Command, Event, Phase, Reason, RoomCommand, RoomEvent},
};

#[derive(Clone, Debug)]
pub(super) struct Position {
    pub rev: Rev,
    pub players: Arc<Vec<Player>>,
    pub table: Table,
    pub game: Option<Game>,
}

#[derive(Clone, Debug)]
pub(super) struct Player {
    pub name: Name,
    /// `None` for a bot.
    pub key_hash: Option<String>,
}

impl Position {
    pub fn new(setup: &Setup) -> Self {
        Self { rev: 0, players: Arc::default(), table: Table::new(setup), game: None }
    }

    pub fn phase(&self) -> Phase {
        Phase::of(self.game.is_some(), self.table.outcome().is_some())
    }

    pub fn view(&self) -> Option<GameView> {
        self.game.as_ref().map(|game| game.view(&self.table))
    }

    /// May stop halfway through a refused entry, so it is only ever called on a copy.
    pub fn apply(&mut self, setup: &Setup, entry: &Entry) -> Result<Vec<Event>, Halt> {
        self.table.charge_clock(entry.spent_ms);
        match &entry.fact {
            Fact::Joined { name, key_hash, start } => {
                self.join(setup, Player { name: name.clone(), key_hash: Some(key_hash.clone()) }, start.as_ref())?;
            }
            Fact::BotJoined { start } => {
                let name = Name::of_bot(setup, self.players.len()).ok_or(Denial::RoomFull)?;
                self.join(setup, Player { name, key_hash: None }, start.as_ref())?;
            }
            Fact::Played { seat, command, verdict, .. } => self.play(setup, *seat, command, *verdict)?,
            Fact::TimedOut => {
                let (game, table) = self.under_way()?;
                let seat = table.turn().ok_or(Denial::NotYourTurn)?;
                table.tell(RoomEvent::TimedOut { seat });
                game.time_out(table, seat);
            }
            Fact::LogFull => {
                let (game, table) = self.under_way()?;
                table.finish(game.leaders(table), Reason::LogFull);
            }
        }
        self.rev += 1;
        Ok(self.table.take_events())
    }

    fn join(&mut self, setup: &Setup, player: Player, start: Option<&Start>) -> Result<(), Halt> {
        let seat = self.players.len();
        let bot = setup.bot_in(seat);
        if self.game.is_some() || seat == setup.seat_count || bot.is_some() == player.key_hash.is_some() {
            return Err(Denial::RoomFull.into());
        }
        self.table.tell(RoomEvent::PlayerJoined { seat, name: player.name.to_string(), bot });
        Arc::make_mut(&mut self.players).push(player);
        if let Some(start) = start {
            super::check_range("first", start.first, 0..=seat)?;
            self.game = Some(Game::start(setup, start, &mut self.table)?);
        }
        Ok(())
    }

    fn play(&mut self, setup: &Setup, seat: Seat, command: &Command, verdict: Option<Verdict>) -> Result<(), Halt> {
        let (game, table) = self.under_way()?;
        if !table.is_in(seat) {
            return Err(Denial::AlreadyOut.into());
        }
        if verdict.is_some_and(|verdict| verdict.fallback) {
            table.tell(RoomEvent::RefereeReplaced);
        }
        match command {
            Command::Game(command) => game.play(table, seat, command, verdict.map(|verdict| verdict.is_word))?,
            Command::Room(RoomCommand::Undo) => game.undo(table, seat)?,
            Command::Room(RoomCommand::Resign) => {
                table.put_out(seat, Reason::Resigned);
                if table.outcome().is_none() {
                    game.carry_on_without(table, seat);
                }
            }
            Command::Room(RoomCommand::Close) if setup.turn_seconds.is_some() => return Err(Denial::CannotClose.into()),
            Command::Room(RoomCommand::Close) => table.finish(Vec::new(), Reason::Closed),
        }
        Ok(())
    }

    fn under_way(&mut self) -> Result<(&mut Game, &mut Table), Denial> {
        if self.table.outcome().is_some() {
            return Err(Denial::GameOver);
        }
        Ok((self.game.as_mut().ok_or(Denial::NotStarted)?, &mut self.table))
    }
}
