//! The state machine above the games: seats, resigning, clocks and the log.
//!
//! A change takes two steps. [`Room::prepare`] judges an [`Entry`] on a copy of the position; once the entry is
//! stored, [`Room::commit`] makes that copy the room. A refusal or a failed write thus changes nothing.

mod denial;
mod dilemma;
mod entry;
mod name;
mod position;
mod setup;
mod table;

use std::collections::HashMap;

pub use denial::Denial;
pub use dilemma::Dilemma;
pub use entry::{Entry, Fact, Header, Start, Verdict};
pub use name::Name;
use position::Position;
use rpds::VectorSync;
pub use setup::Setup;
pub(crate) use setup::check_range;
pub use table::Table;

use crate::{
    Rev, Seat,
    games::{Halt, Lexicon},
    protocol::{ClockView, Command, Event, Phase, Refusal, Request, SeatView, Snapshot, Update},
};

#[derive(Clone, Debug)]
pub struct Room {
    setup: Setup,
    position: Position,
    history: VectorSync<Event>,
    /// Every accepted command by seat and id, so that a repeat is answered and not applied.
    receipts: HashMap<(Seat, String), (Rev, Command)>,
}

/// An entry that the rules allow, with the position that it leads to.
#[derive(Clone, Debug)]
pub struct Change {
    entry: Entry,
    position: Position,
    events: Vec<Event>,
}

impl Room {
    pub fn new(setup: Setup) -> Self {
        Self { position: Position::new(&setup), setup, history: VectorSync::new_sync(), receipts: HashMap::new() }
    }

    pub fn prepare(&self, entry: Entry) -> Result<Change, Halt> {
        let mut position = self.position.clone();
        let events = position.apply(&self.setup, &entry)?;
        Ok(Change { entry, position, events })
    }

    /// # Panics
    /// If the room has changed since `change` was prepared.
    pub fn commit(&mut self, change: Change) -> Update {
        assert_eq!(change.rev(), self.rev() + 1, "a change belongs to the position that it was prepared in");
        self.position = change.position;
        if let Fact::Played { seat, id, command, .. } = change.entry.fact {
            self.receipts.insert((seat, id), (self.position.rev, command));
        }
        self.history.extend(change.events.iter().filter(|event| event.is_history()).cloned());
        Update { rev: self.rev(), events: change.events, state: self.position.view(), clock: self.clock() }
    }

    /// Both steps at once, for replay and for games that store nothing.
    pub fn apply(&mut self, entry: Entry) -> Result<Update, Halt> {
        self.prepare(entry).map(|change| self.commit(change))
    }

    /// The `rev` at which this request was accepted before, if it was. Its command must be normalised.
    pub fn receipt(&self, seat: Seat, request: &Request) -> Result<Option<Rev>, Refusal> {
        match self.receipts.get(&(seat, request.id.clone())) {
            Some((_, command)) if *command != request.command => Err(Denial::IdReused.into()),
            receipt => Ok(receipt.map(|&(rev, _)| rev)),
        }
    }

    /// What a newcomer's entry must hold besides their name: the deal, if they take the last seat.
    /// `below(n)` returns a random number under `n`.
    pub fn start_if_last(&self, lexicon: Option<&dyn Lexicon>, below: &mut dyn FnMut(usize) -> usize) -> Option<Start> {
        (self.position.players.len() + 1 == self.setup.seat_count).then(|| Start {
            first: self.setup.first.unwrap_or_else(|| below(self.setup.seat_count)),
            deal: self.setup.game.deal(lexicon, below),
        })
    }

    /// Whether the next seat to fill is a bot's.
    pub fn wants_a_bot(&self) -> bool {
        self.phase() == Phase::Waiting && self.setup.bot_in(self.position.players.len()).is_some()
    }

    /// What this seat's bot has to decide now, if it is a bot's and there is anything.
    pub fn dilemma(&self, seat: Seat) -> Option<Dilemma> {
        let (level, game, table) = (self.setup.bot_in(seat)?, self.position.game.as_ref()?, &self.position.table);
        (table.outcome().is_none() && table.is_in(seat) && game.waits_for(table, seat)).then(|| Dilemma {
            seat,
            level,
            game: game.clone(),
            table: table.clone(),
            history: self.history.clone(),
        })
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn rev(&self) -> Rev {
        self.position.rev
    }

    pub fn phase(&self) -> Phase {
        self.position.phase()
    }

    /// The clock as of the last entry.
    pub fn clock(&self) -> Option<ClockView> {
        self.position.table.clock()
    }

    pub fn seat_of(&self, key_hash: &str) -> Option<Seat> {
        self.position.players.iter().position(|player| player.key_hash.as_deref() == Some(key_hash))
    }

    /// The seats taken so far, all offline: presence is the server's to add.
    pub fn seats(&self) -> Vec<SeatView> {
        let players = self.position.players.iter().enumerate();
        players
            .map(|(seat, player)| SeatView {
                name: player.name.to_string(),
                bot: self.setup.bot_in(seat),
                out: !self.position.table.is_in(seat),
                ..SeatView::default()
            })
            .collect()
    }

    /// Whether a player has won this word, given folded. Only such words may be defined.
    pub fn has_claimed(&self, word: &str) -> bool {
        self.position.game.as_ref().is_some_and(|game| game.has_claimed(word))
    }

    pub fn snapshot(&self) -> Snapshot {
        Snapshot {
            rev: self.rev(),
            phase: self.phase(),
            setup: self.setup.clone(),
            referee: None,
            seats: self.seats(),
            state: self.position.view(),
            clock: self.clock(),
            outcome: self.position.table.outcome().cloned(),
            history: self.history.clone(),
        }
    }
}

impl Change {
    pub fn entry(&self) -> &Entry {
        &self.entry
    }

    pub fn rev(&self) -> Rev {
        self.position.rev
    }

    pub fn phase(&self) -> Phase {
        self.position.phase()
    }

    /// Applies the house rules that need a whole word list. Only new moves are vetted, so replay needs no list.
    pub fn vet(&self, lexicon: &dyn Lexicon) -> Result<(), Refusal> {
        match (&self.entry.fact, &self.position.game) {
            (Fact::Played { command: Command::Game(_), .. }, Some(game)) => game.vet(lexicon),
            _ => Ok(()),
        }
    }
}
