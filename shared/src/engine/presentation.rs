//! A game in words, so that lists, screen readers and the terminal need know no game.

use super::{Command, DealKind, Event, Outcome, Reason, Rules, SeatView, Setup};
use crate::{Seat, language::Language, refusal::Refusal};

pub trait Presentation: Rules {
    fn title(language: Language) -> String;

    /// What the game is, in a sentence or two.
    fn pitch(language: Language) -> String;

    /// Reads a line that a player typed.
    fn read(line: &str, language: Language) -> Result<ParsedLine<Self::Command>, Refusal>;

    /// Who made this happen, and what they would type for it.
    fn typed(event: &Self::Event) -> Option<(Seat, String)>;

    /// A sentence for the move list, the terminal and screen readers. `view` is the latest.
    fn describe(
        event: &Self::Event,
        seats: &[SeatView],
        view: Option<&Self::View>,
        language: Language,
    ) -> Option<String>;

    /// The position as lines of text, for a terminal that is `width` columns wide.
    fn sketch(scene: &Scene<'_, Self>, viewer: Option<Seat>, language: Language, width: usize) -> Vec<StyledLine>;

    /// Why a game ended, where the usual sentence for the reason would mislead.
    fn explain(_reason: Reason, _deal: DealKind, _last_out: &str, _language: Language) -> Option<String> {
        None
    }

    /// The whole length of this turn, if it is not the room's `turn_seconds`.
    fn turn_ms(_view: &Self::View) -> Option<u64> {
        None
    }
}

/// A snapshot of a room whose game has started, in that game's own types.
pub struct Scene<'a, G: Rules> {
    pub setup: Setup<G::Options>,
    pub view: &'a G::View,
    pub seats: &'a [SeatView],
    pub outcome: Option<&'a Outcome>,
    pub history: Vec<&'a G::Event>,
}

/// An update in a game's own types.
pub struct Step<'a, G: Rules> {
    pub events: Vec<Event<&'a G::Event>>,
    pub view: Option<&'a G::View>,
}

/// What a line typed by a player means.

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ParsedLine<C> {
    Nothing,
    /// Answered by the client.
    Help(Vec<Help>),
    Command(Command<C>),
}

impl<C> ParsedLine<C> {
    pub fn map<D>(self, convert: impl FnOnce(C) -> D) -> ParsedLine<D> {
        match self {
            Self::Nothing => ParsedLine::Nothing,
            Self::Help(help) => ParsedLine::Help(help),
            Self::Command(command) => ParsedLine::Command(command.map(convert)),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Help {
    pub usage: String,
    pub meaning: String,
    pub example: Option<&'static str>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextStyle {
    Plain,
    Faint,
    Strong,
    Accent,
    Warning,
}

pub type StyledLine = Vec<(TextStyle, String)>;

/// A string of tiles over a ruler of their indexes, in as many rows as a terminal of this width needs.
pub fn letter_rows(label: &str, string: &str, width: usize) -> Vec<StyledLine> {
    const MARGIN: usize = 5;
    const CELL: usize = 3;
    let letters: Vec<(usize, char)> = string.chars().enumerate().collect();
    let mut lines = Vec::new();
    for (row, cells) in letters.chunks((width.saturating_sub(MARGIN + 1) / CELL).max(1)).enumerate() {
        let label = if row == 0 { label } else { "…" };
        let tiles = cells.iter().map(|(_, letter)| format!("{letter:>CELL$}")).collect();
        let ruler = cells.iter().map(|(index, _)| format!("{index:>CELL$}")).collect();
        lines.push(vec![(TextStyle::Accent, format!("{label:>MARGIN$}")), (TextStyle::Strong, tiles)]);
        lines.push(vec![(TextStyle::Plain, " ".repeat(MARGIN)), (TextStyle::Faint, ruler)]);
    }
    lines
}
