//! A game as text.

use super::Replay;
use crate::language::Language;

const WIDTH: usize = 100;

impl Replay {
    /// A line for each move, as its player could have typed it. Every other line starts with `#`.
    pub fn transcript(&self, language: Language) -> String {
        let end = self.at(self.updates.len());
        let names: Vec<&str> = end.seats.iter().map(|seat| seat.name.as_str()).collect();
        let mut lines = vec![format!("# {}: {}", end.setup.game.kind().title(language), names.join(", "))];
        for line in self.start.sketch(None, language, WIDTH) {
            lines.push(format!("# {}", line.into_iter().map(|(_, text)| text).collect::<String>()));
        }
        for event in self.updates.iter().flat_map(|update| &update.events) {
            if let Some((seat, typed)) = event.typed() {
                lines.push(format!("{}: {typed}", end.name(seat)));
            } else if let Some(description) = event.describe(&end, language) {
                lines.push(format!("# {description}"));
            }
        }
        if let Some(outcome) = &end.outcome {
            lines.push(format!("# {}", outcome.explanation(&end, language)));
        }
        lines.join("\n") + "\n"
    }
}
