//! ingStr in words.

use super::{Command, Event, Ingstr, View, notation, text_view};
use crate::{
    Seat,
    engine::{DealKind, ParsedLine, Presentation, Reason, Scene, SeatView, StyledLine},
    language::Language,
    refusal::Refusal,
    t,
};

impl Presentation for Ingstr {
    fn title(language: Language) -> String {
        t!(language, "ingstr-title")
    }

    fn pitch(language: Language) -> String {
        t!(language, "ingstr-pitch")
    }

    fn typed(event: &Event) -> Option<(Seat, String)> {
        match event {
            Event::CommandUndone { seat } => Some((*seat, "undo".to_owned())),
            _ => event.command().map(|(seat, command)| (seat, command.to_string())),
        }
    }

    fn read(line: &str, language: Language) -> Result<ParsedLine<Command>, Refusal> {
        Ok(notation::read(line, language)?)
    }

    fn describe(event: &Event, seats: &[SeatView], view: Option<&View>, language: Language) -> Option<String> {
        event.describe(seats, view, language)
    }

    fn explain(reason: Reason, deal: DealKind, last_out: &str, language: Language) -> Option<String> {
        match reason {
            Reason::Timeout => Some(t!(language, "reason-absent", name = last_out)),
            Reason::Exhausted if deal == DealKind::Balanced => Some(t!(language, "reason-no-word-left")),
            _ => None,
        }
    }

    fn sketch(scene: &Scene<'_, Self>, _viewer: Option<Seat>, language: Language, width: usize) -> Vec<StyledLine> {
        text_view::render(scene, language, width)
    }
}
