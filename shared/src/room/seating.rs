//! Who sits where: joining, leaving, and the host's commands before the start.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Name, Start, state::RoomState};
use crate::{
    Seat,
    engine::{Level, Phase, Reason, RoomCommand, RoomEvent, Table},
    refusal::{Refusal, RoomError, check_range},
    registry::Game,
};

const HOST: Seat = 0;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Player {
    pub name: Name,
    /// Of the keys that open the seat, the one that took it first. A bot has none.
    pub key_hashes: Vec<String>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Seating {
    pub players: Vec<Player>,
    /// The hashes of keys whose seats were freed or given up, so that a client that reconnects does not sit down again.
    pub removed_keys: Vec<String>,
    /// The seat that had the first turn.
    pub first: Seat,
}

impl RoomState {
    pub fn join(&mut self, player: Player, start: Option<&Start>) -> Result<(), Refusal> {
        let seat = self.seating.players.len();
        let bot = self.setup.bot_in(seat);
        if player.key_hashes.iter().any(|hash| self.seating.removed_keys.contains(hash)) {
            return Err(RoomError::SeatFreed.into());
        } else if self.phase() != Phase::Waiting
            || seat == self.setup.seat_count
            || bot.is_some() != player.key_hashes.is_empty()
        {
            return Err(RoomError::RoomFull.into());
        }
        self.table.emit_room_event(RoomEvent::PlayerJoined { seat, name: player.name.to_string(), bot });
        Arc::make_mut(&mut self.seating).players.push(player);
        if let Some(start) = start {
            self.start(start)?;
        }
        Ok(())
    }

    pub fn start(&mut self, start: &Start) -> Result<(), Refusal> {
        if self.phase() != Phase::Waiting || self.seating.players.len() != self.setup.seat_count {
            return Err(RoomError::AlreadyStarted.into());
        }
        check_range("first", start.first, 0..=self.setup.seat_count - 1)?;
        Arc::make_mut(&mut self.seating).first = start.first;
        self.game = Some(Game::start(&self.setup, &start.deal, start.first, &mut self.table)?);
        Ok(())
    }

    pub fn add_key(&mut self, seat: Seat, key_hash: &str) -> Result<(), Refusal> {
        let player = Arc::make_mut(&mut self.seating).players.get_mut(seat).ok_or(RoomError::CannotFree)?;
        player.key_hashes.push(key_hash.to_owned());
        // Before the start it is a key carried over into a rematch, which needs no event.
        if self.game.is_some() {
            self.table.emit_room_event(RoomEvent::SeatRestored { seat });
        }
        Ok(())
    }

    /// Leaves the seat only its first key.
    pub fn revoke_keys(&mut self, seat: Seat) -> Result<(), Refusal> {
        let player = Arc::make_mut(&mut self.seating).players.get_mut(seat);
        let player = player.filter(|player| player.key_hashes.len() > 1).ok_or(RoomError::NoOtherKeys)?;
        player.key_hashes.truncate(1);
        self.table.emit_room_event(RoomEvent::KeysRevoked { seat });
        Ok(())
    }

    pub fn leave(&mut self, seat: Seat) -> Result<(), Refusal> {
        self.require_open_seating()?;
        if seat == HOST {
            self.table.finish(Vec::new(), Reason::Closed);
        } else {
            self.remove_guest(seat)?;
        }
        Ok(())
    }

    /// `add_bot`, `free_seat` or `start`.
    pub fn apply_host_command(&mut self, by: Seat, command: RoomCommand) -> Result<(), Refusal> {
        self.require_open_seating()?;
        if by != HOST {
            return Err(RoomError::NotHost.into());
        }
        let present = self.seating.players.len();
        let humans = self.setup.humans();
        let mut seat_count = self.setup.seat_count;
        let mut bots = self.setup.bots.clone();
        match command {
            RoomCommand::FreeSeat { seat } if (humans..seat_count).contains(&seat) => {
                bots.remove(seat - humans);
            }
            RoomCommand::FreeSeat { seat } => return self.remove_guest(seat),
            _ if self.setup.rated => return Err(RoomError::RatedNeedsTwoPlayers.into()),
            _ if present == humans => return Err(RoomError::RoomFull.into()),
            RoomCommand::AddBot { .. } if !self.setup.game.kind().has_bots() => return Err(RoomError::NoBots.into()),
            RoomCommand::AddBot { level } => bots.insert(0, level),
            _ => seat_count = present + bots.len(),
        }
        self.change_seats(seat_count, bots, None);
        Ok(())
    }

    /// Seats can change until the first bot sits down, which is part of starting.
    fn require_open_seating(&self) -> Result<(), RoomError> {
        if self.phase() == Phase::Waiting && self.seating.players.len() <= self.setup.humans() {
            Ok(())
        } else {
            Err(RoomError::AlreadyStarted)
        }
    }

    fn remove_guest(&mut self, seat: Seat) -> Result<(), Refusal> {
        if seat == HOST || seat >= self.seating.players.len() {
            return Err(RoomError::CannotFree.into());
        }
        let seating = Arc::make_mut(&mut self.seating);
        seating.removed_keys.extend(seating.players.remove(seat).key_hashes);
        self.change_seats(self.setup.seat_count, self.setup.bots.clone(), Some(seat));
        Ok(())
    }

    fn change_seats(&mut self, seat_count: usize, bots: Vec<Level>, freed: Option<Seat>) {
        Arc::make_mut(&mut self.setup).set_seats(seat_count, bots.clone());
        self.table = Table::new(&self.setup, self.table.rules_version());
        self.table.emit_room_event(RoomEvent::SeatsChanged { seat_count, bots, freed });
    }
}
