//! The trait that each game implements.

use std::ops::RangeInclusive;

use serde_json::{Map, Value};

use super::{Library, ParsedLine, StyledLine};
use crate::{
    Seat,
    bots::BotContext,
    language::Language,
    protocol::{self, DealKind, Refusal, RefusalCause, SeatResult, Snapshot},
    room::{RoomError, Setup, Table},
    spelling::Spelling,
};

/// A game in progress. It is copied for every move, so copying must not cost more as the game goes on; in return, a
/// method that refuses need not undo what it did.
pub trait Rules: Clone {
    type Options;
    /// The random part of the starting position.
    type Deal;
    /// Its `type` tags must differ from those of every other game's commands.
    type Command;
    type Event;
    /// The `state` of snapshots and updates. Its size must be bounded.
    type View;

    const SEATS: RangeInclusive<usize>;
    const USUAL_SEATS: usize = 2;
    /// A game without turns has no clock, and its seats may all move at once.
    const HAS_TURNS: bool = true;
    /// Whether a move names things by their places, and so holds only in the position that it was chosen in.
    const IS_POSITIONAL: bool = false;
    /// How a quick match is dealt.
    const QUICK_DEAL: DealKind = DealKind::Classic;
    /// A game that has bots implements [`Self::plan`].
    const HAS_BOTS: bool = false;
    /// The turn clock of a quick match, in a game that has them.
    const QUICK_TURN_SECONDS: Option<u64> = None;
    const WORDS: DictionaryUse;

    /// Checks options, and puts them in the form that is stored.
    fn check(options: Self::Options, has_dictionary: bool, library: &Library) -> Result<Self::Options, Refusal>;

    /// The options of a quick match that differ from the defaults.
    fn quick_options() -> Map<String, Value> {
        Map::new()
    }

    /// Whether a room with these options may have a rematch.
    fn is_repeatable(_options: &Self::Options) -> bool {
        true
    }

    /// `rng(n)` returns a random number under `n`.
    fn deal(options: &Self::Options, lexicon: Option<&dyn Lexicon>, rng: &mut dyn FnMut(usize) -> usize) -> Self::Deal;

    fn start(
        setup: &Setup,
        options: &Self::Options,
        deal: &Self::Deal,
        first: Seat,
        table: &mut Table,
    ) -> Result<Self, Refusal>;

    /// The one spelling of a command that is judged and logged.
    fn normalise(command: Self::Command) -> Self::Command {
        command
    }

    /// Whatever a player wrote freely in a command, for the block list.
    fn text(_command: &Self::Command) -> Option<&str> {
        None
    }

    /// `is_word` answers an earlier [`ApplyError::Ask`] for the same command.
    fn play(
        &mut self,
        table: &mut Table,
        seat: Seat,
        command: &Self::Command,
        is_word: Option<bool>,
    ) -> Result<(), ApplyError>;

    fn undo(&mut self, _table: &mut Table, _seat: Seat) -> Result<(), Refusal> {
        Err(RoomError::WrongGame.into())
    }

    /// Refuses the position just reached, if a house rule that needs a whole word list forbids it.
    fn vet(&self, _lexicon: &dyn Lexicon) -> Result<(), Refusal> {
        Ok(())
    }

    /// Whether a bot in this seat, which is still in, has something to decide.
    fn waits_for(&self, table: &Table, seat: Seat) -> bool {
        table.turn() == Some(seat)
    }

    /// What a bot does now, in order. On its own turn, that must finish the turn.
    fn plan(&self, _table: &Table, _seat: Seat, _context: &mut BotContext<'_>) -> Vec<protocol::Command> {
        vec![protocol::Command::RESIGN]
    }

    fn time_out(&mut self, table: &mut Table, _seat: Seat) {
        table.pass_turn();
    }

    /// `seat` is out, and at least two are left.
    fn carry_on_without(&mut self, _table: &mut Table, _seat: Seat) {}

    /// Who wins if the game stops now.
    fn leaders(&self, table: &Table) -> Vec<Seat>;

    /// By seat, for the summary of a finished game.
    fn results(&self) -> Vec<SeatResult> {
        Vec::new()
    }

    /// Whether this event, the first of a command's, is costly to work out. It is then logged with the command, and
    /// replay calls [`Self::apply_evaluation`] with it instead of [`Self::play`].
    fn is_evaluation(_event: &Self::Event) -> bool {
        false
    }

    fn apply_evaluation(&mut self, _table: &mut Table, _seat: Seat, _event: &Self::Event) -> Result<(), Refusal> {
        Err(RoomError::WrongGame.into())
    }

    /// Whether nothing more can be won with this word list.
    fn is_exhausted(&self, _lexicon: &dyn Lexicon) -> bool {
        false
    }

    /// Whether a player has won this word, given folded.
    fn has_claimed(&self, _word: &str) -> bool {
        false
    }

    fn view(&self, table: &Table) -> Self::View;

    /// Reads a line that a player typed.
    fn read(line: &str, language: Language) -> Result<ParsedLine, Refusal>;

    /// Whether snapshots keep this event.
    fn is_history(_event: &Self::Event) -> bool {
        true
    }

    /// Whether a move that was chosen before this event means the same after it. Such an event is alone in its update.
    fn keeps_position(_event: &Self::Event) -> bool {
        false
    }

    /// Who made this happen, and what they would type for it.
    fn typed(event: &Self::Event) -> Option<(Seat, String)>;

    fn describe(event: &Self::Event, room: &Snapshot, language: Language) -> Option<String>;

    /// The position as lines of text, for a terminal that is `width` columns wide.
    fn sketch(
        view: &Self::View,
        room: &Snapshot,
        viewer: Option<Seat>,
        language: Language,
        width: usize,
    ) -> Vec<StyledLine>;

    /// By seat, in a game that is played in sets.
    fn scores(_view: &Self::View) -> Vec<usize> {
        Vec::new()
    }

    fn turn(view: &Self::View) -> Option<Seat>;

    fn title(language: Language) -> String;

    /// What the game is, in a sentence or two.
    fn pitch(language: Language) -> String;
}

/// Whether a game uses a dictionary.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DictionaryUse {
    AlwaysJudged,
    /// If the room chooses a dictionary.
    MayBeJudged,
    None,
}

/// Why an entry was not applied.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ApplyError {
    Refused(Refusal),
    /// The move depends on whether this, folded, is a word. Offer it again with the verdict.
    Ask(String),
}

impl From<Refusal> for ApplyError {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl<C: RefusalCause> From<C> for ApplyError {
    fn from(cause: C) -> Self {
        Self::Refused(cause.into())
    }
}

/// What rules may learn from a whole word list. Words and letters are folded.
pub trait Lexicon {
    /// How often each letter occurs, if the list is to be dealt by its own frequencies.
    fn letter_weights(&self) -> Option<&[(char, usize)]>;

    /// The rules by which its words are folded, and its letters become tiles.
    fn spelling(&self) -> Spelling {
        Spelling::default()
    }

    /// Whether some word that starts with `letter` is `wanted`. The search begins at the words that continue as `near` does.
    fn any_starting_with(&self, letter: char, near: &str, wanted: &dyn Fn(&str) -> bool) -> bool;

    /// Whether some of `letters`, in any order, make a word of at least `shortest`. True if that is not known.
    fn can_spell(&self, _letters: &str, _shortest: usize) -> bool {
        true
    }
}
