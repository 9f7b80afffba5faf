//! Looks for the shortest route that clears a stage, breadth first.

use std::collections::{HashMap, HashSet};

use super::{Cell, Direction, Route, Stage, Walker};
use crate::games::interplayer::tolerance;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SearchOutcome {
    /// None is shorter.
    Route(Route),
    /// No route of the length asked about clears the stage.
    None,
    /// The bound was reached; no route of up to this many steps clears it.
    NoneUpTo(usize),
}

/// How near a program is to clearing the stage.
#[derive(Clone, Copy)]
enum Evaluation {
    Clears,
    /// This many tokens must be erased before it can be the start of a valid one.
    NeedsErasing(usize),
}

/// Tries routes of fewer than `shorter_than` steps, and gives up after `bound` positions.
pub fn shortest_route(stage: &Stage, shorter_than: usize, bound: usize) -> SearchOutcome {
    shortest_route_until(stage, shorter_than, &|positions| positions >= bound)
}

/// The same, and gives up once `must_stop` says so. That is given the number of positions so far.
pub fn shortest_route_until(stage: &Stage, shorter_than: usize, must_stop: &dyn Fn(usize) -> bool) -> SearchOutcome {
    let map = &stage.map;
    let erasers: Vec<usize> = (0..map.cells().len()).filter(|&cell| map.cells()[cell] == Cell::Eraser).collect();
    let mut seen = HashSet::from([map.start()]);
    let mut evaluations = HashMap::new();
    // For each position reached, the one before it and the step between.
    let mut parents: Vec<(usize, Direction)> = Vec::new();
    let mut frontier = vec![(map.start(), usize::MAX)];
    for steps in 1..shorter_than.min(Route::LONGEST + 1) {
        for (from, before) in std::mem::take(&mut frontier) {
            for direction in Direction::ALL {
                let mut walker = from.clone();
                if !map.step(&mut walker, direction) || seen.contains(&walker) {
                    continue;
                }
                match *evaluations.entry(walker.carried.clone()).or_insert_with(|| evaluate(stage, &walker)) {
                    Evaluation::Clears => return SearchOutcome::Route(build_route(&parents, before, direction)),
                    Evaluation::NeedsErasing(tokens)
                        if tokens > erasers.iter().filter(|&&cell| !walker.has_spent(cell)).count() => {}
                    Evaluation::NeedsErasing(_) if must_stop(seen.len()) => return SearchOutcome::NoneUpTo(steps - 1),
                    Evaluation::NeedsErasing(_) => {
                        seen.insert(walker.clone());
                        frontier.push((walker, parents.len()));
                        parents.push((before, direction));
                    }
                }
            }
        }
    }
    SearchOutcome::None
}

fn evaluate(stage: &Stage, walker: &Walker) -> Evaluation {
    match tolerance::compile(&stage.map.program(walker)) {
        Ok(code) if stage.is_cleared_by(&code) => Evaluation::Clears,
        Ok(_) => Evaluation::NeedsErasing(0),
        Err(error) => Evaluation::NeedsErasing(walker.carried.len() - error.at),
    }
}

fn build_route(parents: &[(usize, Direction)], before: usize, last: Direction) -> Route {
    let backwards: Vec<_> =
        std::iter::successors(Some((before, last)), |(before, _)| parents.get(*before).copied()).collect();
    let mut route = Route::default();
    for (_, direction) in backwards.into_iter().rev() {
        route.push(direction).expect("the search stays within a route's limit");
    }
    route
}
