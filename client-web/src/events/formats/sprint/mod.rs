//! A sprint: everybody plays the same deal or stage at once, alone.

mod words_found;

use shared::{
    language::Language,
    protocol::{EventView, RoundResult},
    t,
};
use yew::prelude::*;

use crate::{
    events::{
        draft::Draft,
        format_ui::FormatUi,
        standings::{Column, Columns},
    },
    ui::clock_text,
};

const ROUNDS: usize = 3;
const ROUND_SECONDS: u64 = 180;

pub struct Sprint;

impl FormatUi for Sprint {
    fn pitch(&self, language: Language) -> String {
        t!(language, "format-sprint-pitch")
    }

    fn set_defaults(&self, draft: &mut Draft) {
        draft.event.rounds = Some(ROUNDS);
        draft.event.round_seconds = Some(ROUND_SECONDS);
    }

    fn columns(&self, event: &EventView, language: Language) -> Columns {
        let steps = Column {
            heading: t!(language, "report-steps"),
            cell: |standing| standing.effort.map(|effort| effort.steps.to_string()),
        };
        let time = Column {
            heading: t!(language, "column-time"),
            cell: |standing| standing.effort.map(|effort| clock_text(effort.ms as f64)),
        };
        if event.game.has_stages() {
            return Columns { details: vec![steps, time], points_heading: t!(language, "column-cleared") };
        }
        let has_times = event.standings.iter().any(|standing| standing.effort.is_some());
        Columns { details: Vec::from_iter(has_times.then_some(time)), points_heading: t!(language, "report-points") }
    }

    fn host_view(&self, event: &EventView, language: Language) -> Option<Html> {
        event.game.uses_tiles().then(|| words_found::word_table(event, event.round, language))
    }

    fn revealed(&self, event: &EventView, own: Option<&RoundResult>, language: Language) -> Option<Html> {
        words_found::planted_words(event, event.round, own, language)
    }

    fn admits_latecomers(&self) -> bool {
        true
    }

    fn report_details(&self, event: &EventView, language: Language) -> Html {
        html! { if event.game.uses_tiles() { {words_found::by_round(event, language)} } }
    }

    /// Each round is dealt to fit its words, and not by the rules that the room was made with.
    fn shows_house_rules(&self) -> bool {
        false
    }
}
