//! A stage for a terminal: the viewer's map in the marks of stage files, their program, and the pairs.

use super::{Cell, Interplayer, Pair, Progress, Stage};
use crate::{
    Seat,
    engine::{Scene, StyledLine, TextStyle, name_of},
    games::interplayer::tolerance,
    language::Language,
    t,
};

pub(super) fn render(scene: &Scene<'_, Interplayer>, viewer: Option<Seat>, language: Language) -> Vec<StyledLine> {
    let view = scene.view;
    let Some(stage) = &scene.setup.game.puzzle else { return Vec::new() };
    let winner = scene.outcome.and_then(|outcome| outcome.winners.first().copied());
    let Some(shown) = view.walkers.get(winner.or(viewer).unwrap_or(0)) else { return Vec::new() };
    let mut lines = vec![vec![(TextStyle::Strong, stage.listing.title(language))]];
    if shown.route.steps().is_empty()
        && let Some(story) = stage.story(language)
    {
        lines.push(vec![(TextStyle::Faint, story)]);
    }
    lines.extend(map(stage, shown));
    lines.extend(
        tolerance::lay_out(&shown.program)
            .iter()
            .map(|line| vec![(TextStyle::Faint, "│ ".to_owned()), (TextStyle::Accent, line.to_string())]),
    );

    let runs = stage.try_out(&shown.program);
    for (pair, run) in stage.pairs.iter().zip(&runs) {
        let actual = if pair.is_met_by(run) {
            (TextStyle::Accent, "✓".to_owned())
        } else {
            (TextStyle::Faint, format!("✗ {}", Pair::spell(&run.outputs)))
        };
        lines.push(vec![
            (TextStyle::Plain, format!("{} → {}  ", Pair::spell(&pair.inputs), Pair::spell(&pair.outputs))),
            actual,
        ]);
    }
    if let Some(error) = runs.iter().find_map(|run| run.error.as_ref()) {
        lines.push(vec![(TextStyle::Warning, stage.explain(error, language))]);
    }
    for (seat, walker) in view.walkers.iter().enumerate() {
        let steps = t!(language, "interplayer-steps", count = walker.route.steps().len(), par = stage.listing.par);
        lines.push(vec![(TextStyle::Plain, format!("{}: {steps}", name_of(scene.seats, seat)))]);
    }
    lines
}

fn map(stage: &Stage, progress: &Progress) -> Vec<StyledLine> {
    let Ok(walker) = stage.map.walk(&progress.route) else { return Vec::new() };
    let width = stage.map.cells().iter().map(|cell| cell.to_string().chars().count()).max().unwrap_or(0) + 1;
    let draw = |(number, cell): (usize, &Cell)| {
        let (style, cell) = match cell {
            _ if number == walker.at => (TextStyle::Warning, &Cell::Start),
            Cell::Crumbling if walker.has_spent(number) => (TextStyle::Faint, &Cell::Wall),
            _ if walker.has_spent(number) || *cell == Cell::Start => (TextStyle::Faint, &Cell::Floor),
            Cell::Wall | Cell::Floor => (TextStyle::Faint, cell),
            Cell::Token(_) => (TextStyle::Strong, cell),
            _ => (TextStyle::Accent, cell),
        };
        (style, format!("{:^width$}", cell.to_string()))
    };
    let cells: StyledLine = stage.map.cells().iter().enumerate().map(draw).collect();
    cells.chunks(stage.map.width()).map(<[_]>::to_vec).collect()
}
