//! Word chain in words.

use super::{Chain, Command, Event, Link, View, notation, text_view};
use crate::{
    Seat,
    engine::{ParsedLine, Presentation, Scene, SeatView, StyledLine, name_of},
    language::Language,
    refusal::Refusal,
    t,
};

impl Presentation for Chain {
    fn title(language: Language) -> String {
        t!(language, "chain-title")
    }

    fn pitch(language: Language) -> String {
        t!(language, "chain-pitch")
    }

    fn typed(event: &Event) -> Option<(Seat, String)> {
        Some(match event {
            Event::WordAdded(Link { seat, word }) => (*seat, word.clone()),
            Event::WordUndone { seat, .. } => (*seat, "!undo".to_owned()),
        })
    }

    fn read(line: &str, language: Language) -> Result<ParsedLine<Command>, Refusal> {
        Ok(notation::read(line, language)?)
    }

    fn describe(event: &Event, seats: &[SeatView], _: Option<&View>, language: Language) -> Option<String> {
        Some(match event {
            Event::WordAdded(Link { seat, word }) => {
                t!(language, "chain-event-added", name = name_of(seats, *seat), word = word)
            }
            Event::WordUndone { seat, word } => {
                t!(language, "chain-event-undone", name = name_of(seats, *seat), word = word)
            }
        })
    }

    fn sketch(scene: &Scene<'_, Self>, _viewer: Option<Seat>, language: Language, _width: usize) -> Vec<StyledLine> {
        text_view::render(scene, language)
    }

    fn turn_ms(view: &View) -> Option<u64> {
        view.turn_ms
    }
}
