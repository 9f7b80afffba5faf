//! The puzzle in words: `pull 3 6` and `hint 0`, and a board for a terminal.

use super::{Command, Event, MoveError, Puzzle, Slot, View};
use crate::{
    Seat,
    engine::{
        self, DealKind, Help, ParsedLine, Presentation, Reason, Scene, SeatView, StyledLine, TextStyle, letter_rows,
    },
    language::Language,
    letters,
    refusal::Refusal,
    t,
};

impl Presentation for Puzzle {
    fn title(language: Language) -> String {
        t!(language, "puzzle-title")
    }

    fn pitch(language: Language) -> String {
        t!(language, "puzzle-pitch")
    }

    fn read(line: &str, language: Language) -> Result<ParsedLine<Command>, Refusal> {
        let lowercase = line.to_lowercase();
        let words: Vec<&str> =
            lowercase.split(|c: char| c.is_whitespace() || c == ',').filter(|word| !word.is_empty()).collect();
        let unknown = || MoveError::UnknownPuzzleCommand { command: letters::quote(line.trim()) };
        let number = |word: &str| word.parse().map_err(|_| unknown());
        let command = match words[..] {
            [] => return Ok(ParsedLine::Nothing),
            ["?" | "help"] => return Ok(ParsedLine::Help(help(language))),
            ["resign"] => return Ok(ParsedLine::Command(engine::Command::RESIGN)),
            ["hint", slot] => Command::Hint { slot: number(slot)? },
            ["pull", low, high] | [low, high] => {
                let (first, last): (usize, usize) = (number(low)?, number(high)?);
                Command::Pull { low: first.min(last), high: first.max(last) }
            }
            _ => return Err(unknown().into()),
        };
        Ok(ParsedLine::Command(engine::Command::Game(command)))
    }

    fn typed(event: &Event) -> Option<(Seat, String)> {
        let (low, high) = match *event {
            Event::WordPulled { pull, .. } => (pull.low, pull.high),
            Event::OtherWord { low, high, .. } | Event::PullMissed { low, high, .. } => (low, high),
            Event::HintGiven { slot } => return Some((0, format!("hint {slot}"))),
        };
        Some((0, format!("pull {low} {high}")))
    }

    fn describe(event: &Event, _: &[SeatView], _: Option<&View>, language: Language) -> Option<String> {
        Some(match event {
            Event::WordPulled { word, .. } => t!(language, "puzzle-event-pulled", word = word),
            Event::OtherWord { word, earns_hint: false, .. } => t!(language, "puzzle-event-other", word = word),
            Event::OtherWord { word, earns_hint: true, .. } => t!(language, "puzzle-event-earned", word = word),
            Event::PullMissed { letters, .. } => t!(language, "puzzle-event-missed", letters = letters),
            Event::HintGiven { .. } => t!(language, "puzzle-event-hint"),
        })
    }

    fn explain(reason: Reason, _: DealKind, _: &str, language: Language) -> Option<String> {
        (reason == Reason::Cleared).then(|| t!(language, "puzzle-reason-cleared"))
    }

    fn sketch(scene: &Scene<'_, Self>, _viewer: Option<Seat>, language: Language, width: usize) -> Vec<StyledLine> {
        let view = scene.view;
        let mut lines: Vec<StyledLine> =
            view.theme.iter().map(|theme| vec![(TextStyle::Strong, theme.clone())]).collect();
        lines.extend(letter_rows("", &view.text, width));
        for (number, slot) in view.slots.iter().enumerate() {
            let style = if slot.is_out { TextStyle::Accent } else { TextStyle::Plain };
            lines.push(vec![(TextStyle::Faint, format!("{number:>3} ")), (style, slot_text(slot, language))]);
        }
        if view.stars > 0 {
            lines.push(vec![(TextStyle::Plain, view.emoji_line())]);
        }
        lines
    }
}

fn slot_text(slot: &Slot, language: Language) -> String {
    let first: String = slot.first.into_iter().collect();
    let letters = match (&slot.word, slot.length) {
        (Some(word), _) => word.clone(),
        (None, Some(length)) => format!("{first:_<length$}"),
        (None, None) => format!("{first}…"),
    };
    let start = slot.start.map(|place| t!(language, "puzzle-starts-at", place = place));
    let done = slot.is_out.then(|| "✓".to_owned());
    [Some(letters), slot.clue.clone(), start, done].into_iter().flatten().collect::<Vec<_>>().join("  ")
}

fn help(language: Language) -> Vec<Help> {
    let rows = [
        ("pull low high", t!(language, "puzzle-help-pull"), Some("PLUPEARM, pull 3 6 → PLUM")),
        ("hint slot", t!(language, "puzzle-help-hint"), None),
        ("resign", t!(language, "help-resign"), None),
    ];
    rows.into_iter().map(|(usage, meaning, example)| Help { usage: usage.to_owned(), meaning, example }).collect()
}
