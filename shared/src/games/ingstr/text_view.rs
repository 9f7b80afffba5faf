//! The field for a terminal: each string with its id, over a ruler of indexes.

use super::{
    Ingstr,
    scoring::{TieBreak, score},
};
use crate::{
    engine::{Scene, StyledLine, TextStyle, name_of},
    language::Language,
    t,
};

const MARGIN: usize = 5;
const CELL: usize = 3;

pub(super) fn render(scene: &Scene<'_, Ingstr>, language: Language, width: usize) -> Vec<StyledLine> {
    let Scene { view, seats, outcome, .. } = *scene;
    let letters_per_row = (width.saturating_sub(MARGIN + 1) / CELL).max(1);
    let mut lines = Vec::new();
    let field: &[String] = if outcome.is_none() { &view.field } else { &[] };
    for (id, string) in field.iter().enumerate() {
        let letters: Vec<(usize, char)> = string.chars().enumerate().collect();
        for (row, cells) in letters.chunks(letters_per_row).enumerate() {
            let label = if row == 0 { format!("[{id}]") } else { "…".to_owned() };
            let tiles = cells.iter().map(|(_, letter)| format!("{letter:>CELL$}")).collect();
            let ruler = cells.iter().map(|(index, _)| format!("{index:>CELL$}")).collect();
            lines.push(vec![(TextStyle::Accent, format!("{label:>MARGIN$}")), (TextStyle::Strong, tiles)]);
            lines.push(vec![(TextStyle::Plain, " ".repeat(MARGIN)), (TextStyle::Faint, ruler)]);
        }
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
