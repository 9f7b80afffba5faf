//! A stage for a terminal: the viewer's map in the marks of stage files, their program, and the pairs.

use super::{Cell, Pair, Progress, Stage, View};
use crate::{
    Seat,
    games::{GameOptions, Ink, Line},
    language::Language,
    protocol::Snapshot,
    t, tolerance,
};

pub(super) fn draw(view: &View, room: &Snapshot, viewer: Option<Seat>, language: Language) -> Vec<Line> {
    let GameOptions::Interplayer(super::Options { puzzle: Some(stage), .. }) = &room.setup.game else {
        return Vec::new();
    };
    let winner = room.outcome.as_ref().and_then(|outcome| outcome.winners.first().copied());
    let Some(shown) = view.walkers.get(winner.or(viewer).unwrap_or(0)) else { return Vec::new() };
    let mut lines = vec![vec![(Ink::Strong, stage.listing.title(language))]];
    lines.extend(
        stage.story(language).filter(|_| shown.route.steps().is_empty()).map(|story| vec![(Ink::Faint, story)]),
    );
    lines.extend(map(stage, shown));
    lines.extend(
        tolerance::lay_out(&shown.program)
            .iter()
            .map(|line| vec![(Ink::Faint, "│ ".to_owned()), (Ink::Accent, line.to_string())]),
    );

    let runs = stage.try_out(&shown.program);
    for (pair, run) in stage.pairs.iter().zip(&runs) {
        let actual = if pair.is_met_by(run) {
            (Ink::Accent, "✓".to_owned())
        } else {
            (Ink::Faint, format!("✗ {}", Pair::spell(&run.outputs)))
        };
        lines.push(vec![
            (Ink::Plain, format!("{} → {}  ", Pair::spell(&pair.inputs), Pair::spell(&pair.outputs))),
            actual,
        ]);
    }
    lines.extend(
        runs.iter().find_map(|run| run.error.as_ref()).map(|error| vec![(Ink::Warning, error.describe(language))]),
    );
    for (seat, walker) in view.walkers.iter().enumerate() {
        let steps = t!(language, "interplayer-steps", count = walker.route.steps().len(), par = stage.listing.par);
        lines.push(vec![(Ink::Plain, format!("{}: {steps}", room.name(seat)))]);
    }
    lines
}

fn map(stage: &Stage, progress: &Progress) -> Vec<Line> {
    let Ok(walker) = stage.map.walk(&progress.route) else { return Vec::new() };
    let width = stage.map.cells().iter().map(|cell| cell.to_string().chars().count()).max().unwrap_or(0) + 1;
    let draw = |(number, cell): (usize, &Cell)| {
        let (ink, cell) = match cell {
            _ if number == walker.at => (Ink::Warning, &Cell::Start),
            Cell::Crumbling if walker.has_spent(number) => (Ink::Faint, &Cell::Wall),
            _ if walker.has_spent(number) || *cell == Cell::Start => (Ink::Faint, &Cell::Floor),
            Cell::Wall | Cell::Floor => (Ink::Faint, cell),
            Cell::Token(_) => (Ink::Strong, cell),
            _ => (Ink::Accent, cell),
        };
        (ink, format!("{:^width$}", cell.to_string()))
    };
    let cells: Line = stage.map.cells().iter().enumerate().map(draw).collect();
    cells.chunks(stage.map.width()).map(<[_]>::to_vec).collect()
}
