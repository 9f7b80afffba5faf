//! The field for a terminal: each string with its id, over a ruler of indexes.

use super::{
    Ingstr,
    scoring::{TieBreak, score},
};
use crate::{
    engine::{Scene, StyledLine, TextStyle, letter_rows, name_of},
    language::Language,
    t,
};

pub(super) fn render(scene: &Scene<'_, Ingstr>, language: Language, width: usize) -> Vec<StyledLine> {
    let Scene { view, seats, outcome, .. } = *scene;

    let mut lines = Vec::new();
    let field: &[String] = if outcome.is_none() { &view.field } else { &[] };
    for (id, string) in field.iter().enumerate() {
        lines.extend(letter_rows(&format!("[{id}]"), string, width));
    }
    for (seat, words) in view.inventories.iter().enumerate() {
        let total = t!(language, "ingstr-score", name = name_of(seats, seat), letters = score(words));
        let words = words.iter().map(|word| format!("  {word}")).collect();
        lines.push(vec![(TextStyle::Plain, total), (TextStyle::Accent, words)]);
    }
    if let Some(tie_break) = TieBreak::of(outcome, seats, &view.inventories) {
        lines.push(vec![(TextStyle::Plain, tie_break.describe(language))]);
    }
    if !view.planted.is_empty() {
        lines.push(vec![(TextStyle::Plain, t!(language, "ingstr-planted-words", words = view.planted.join(", ")))]);
    }
    if let Some(set) = &scene.setup.set {
        lines.push(vec![(TextStyle::Plain, set.status(&view.scores(), outcome.is_some(), seats, language))]);
    }
    if let Some(turn) = view.turn {
        if view.last_chance.contains(&turn.seat) {
            lines.push(vec![(
                TextStyle::Strong,
                t!(language, "ingstr-last-chance-of", name = name_of(seats, turn.seat)),
            )]);
        }
        let mut status = vec![(TextStyle::Plain, t!(language, "ingstr-commands-left", count = turn.commands_left))];
        if view.countdown.rounds_left < view.countdown.rounds {
            status.push((TextStyle::Faint, format!(" · {}", view.countdown.describe(language))));
        }
        lines.push(status);
    }
    lines
}
