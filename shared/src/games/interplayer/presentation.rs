//! Interplayer in words.

use super::{Command, Event, Interplayer, View, notation, text_view};
use crate::{
    Seat,
    engine::{ParsedLine, Presentation, Scene, SeatView, StyledLine, name_of},
    language::Language,
    refusal::Refusal,
    t,
};

impl Presentation for Interplayer {
    fn title(language: Language) -> String {
        t!(language, "interplayer-title")
    }

    fn pitch(language: Language) -> String {
        t!(language, "interplayer-pitch")
    }

    fn typed(event: &Event) -> Option<(Seat, String)> {
        match event {
            Event::Walked { seat, route } if route.steps().is_empty() => Some((*seat, "restart".to_owned())),
            Event::Walked { seat, route } => Some((*seat, format!("route {route}"))),
            Event::Ran { seat, .. } => Some((*seat, "run".to_owned())),
            Event::StageCleared { .. } => None,
        }
    }

    fn read(line: &str, language: Language) -> Result<ParsedLine<Command>, Refusal> {
        notation::read(line, language)
    }

    fn describe(event: &Event, seats: &[SeatView], _: Option<&View>, language: Language) -> Option<String> {
        match event {
            Event::Walked { .. } => None,
            Event::Ran { seat, trials } => {
                let passed = trials.iter().filter(|trial| trial.passed).count();
                Some(t!(
                    language,
                    "interplayer-event-ran",
                    name = name_of(seats, *seat),
                    passed = passed,
                    total = trials.len()
                ))
            }
            Event::StageCleared { seat, steps } => {
                Some(t!(language, "interplayer-event-cleared", name = name_of(seats, *seat), steps = *steps))
            }
        }
    }

    fn sketch(scene: &Scene<'_, Self>, viewer: Option<Seat>, language: Language, _width: usize) -> Vec<StyledLine> {
        text_view::render(scene, viewer, language)
    }
}
