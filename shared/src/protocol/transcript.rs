//! A game as text.

use super::{Event, Replay};
use crate::language::Language;

const WIDTH: usize = 100;

impl Replay {
    /// A line for each move, as its player could have typed it. Every other line starts with `#`.
    pub fn transcript(&self, language: Language) -> String {
        let end = self.at(self.updates.len());
        let names: Vec<&str> = end.seats.iter().map(|seat| seat.name.as_str()).collect();
        let mut lines = vec![format!("# {}: {}", end.setup.game.kind().title(language), names.join(", "))];
        let opening = self.start.state.iter().flat_map(|view| view.sketch(&self.start, None, language, WIDTH));
        lines.extend(opening.map(|line| format!("# {}", line.into_iter().map(|(_, text)| text).collect::<String>())));
        let line = |event: &Event| match event.typed() {
            Some((seat, typed)) => Some(format!("{}: {typed}", end.name(seat))),
            None => Some(format!("# {}", event.describe(&end, language)?)),
        };
        lines.extend(self.updates.iter().flat_map(|update| &update.events).filter_map(line));
        lines.extend(end.outcome.iter().map(|outcome| format!("# {}", outcome.explanation(&end, language))));
        lines.join("\n") + "\n"
    }
}
