//! Each seat walks its own copy of the map, all at once. A seat's route is all its state.

use std::{ops::RangeInclusive, sync::Arc};

use super::{Command, Deal, Event, MoveError, Options, Progress, Route, Stage, Trial, View, notation, text_view};
use crate::{
    Seat,
    games::{ApplyError, DictionaryUse, Lexicon, Library, ParsedLine, Rules, StyledLine},
    language::Language,
    letters,
    protocol::{Reason, Refusal, SeatResult, Snapshot},
    room::{RoomError, Setup, Table},
    t,
};

#[derive(Clone, Debug)]
pub struct Interplayer {
    stage: Arc<Stage>,
    walkers: Vec<Progress>,
}

impl Interplayer {
    fn set_route(&mut self, table: &mut Table, seat: Seat, route: Route) -> Result<(), MoveError> {
        self.walkers[seat] = progress(&self.stage, route.clone())?;
        table.emit(Event::Walked { seat, route });
        Ok(())
    }

    fn run(&self, table: &mut Table, seat: Seat) {
        let program = &self.walkers[seat].program;
        let trials = self.stage.pairs.iter().zip(self.stage.try_out(program)).map(|(pair, run)| Trial {
            passed: pair.is_met_by(&run),
            error: run.error.map(|error| self.stage.explain(&error, Language::ENGLISH)),
            outputs: run.outputs,
        });
        self.record_trials(table, seat, trials.collect());
    }

    fn record_trials(&self, table: &mut Table, seat: Seat, trials: Vec<Trial>) {
        let is_cleared = trials.iter().all(|trial| trial.passed);
        table.emit(Event::Ran { seat, trials });
        if is_cleared {
            table.emit(Event::StageCleared { seat, steps: self.walkers[seat].route.steps().len() });
            table.finish(vec![seat], Reason::Cleared);
        }
    }
}

fn progress(stage: &Stage, route: Route) -> Result<Progress, MoveError> {
    let walker = stage.map.walk(&route)?;
    Ok(Progress { route, at: stage.map.place(walker.at), program: stage.map.program(&walker) })
}

impl Rules for Interplayer {
    type Options = Options;
    type Deal = Deal;
    type Command = Command;
    type Event = Event;
    type View = View;

    const SEATS: RangeInclusive<usize> = 1..=4;
    const USUAL_SEATS: usize = 1;
    const HAS_TURNS: bool = false;
    const WORDS: DictionaryUse = DictionaryUse::None;

    fn check(options: Options, _has_dictionary: bool, library: &Library) -> Result<Options, Refusal> {
        if options.puzzle.is_some() {
            return Err(RoomError::BadOption { detail: "`puzzle` is the server's to fill in".to_owned() }.into());
        }
        let campaign = &library.campaign;
        let stage = options.stage.as_ref().map_or(campaign.stages().first(), |id| campaign.get(id));
        let stage = stage
            .ok_or_else(|| MoveError::NoSuchStage { stage: letters::quote(&options.stage.unwrap_or_default()) })?;
        Ok(Options { stage: Some(stage.listing.id.clone()), puzzle: Some(Arc::clone(stage)) })
    }

    fn deal(_: &Options, _: Option<&dyn Lexicon>, _: &mut dyn FnMut(usize) -> usize) -> Deal {
        Deal {}
    }

    fn start(setup: &Setup, options: &Options, _: &Deal, _first: Seat, _: &mut Table) -> Result<Self, Refusal> {
        let stage = options.puzzle.clone().ok_or(RoomError::WrongGame)?;
        Ok(Self { walkers: vec![progress(&stage, Route::default())?; setup.seat_count], stage })
    }

    fn play(&mut self, table: &mut Table, seat: Seat, command: &Command, _: Option<bool>) -> Result<(), ApplyError> {
        let mut route = self.walkers[seat].route.clone();
        match command {
            Command::Move { direction } => route.push(*direction)?,
            Command::Restart => route = Route::default(),
            Command::SetRoute { route: whole } => route.clone_from(whole),
            Command::Run => {
                self.run(table, seat);
                return Ok(());
            }
        }
        Ok(self.set_route(table, seat, route)?)
    }

    fn undo(&mut self, table: &mut Table, seat: Seat) -> Result<(), Refusal> {
        let mut route = self.walkers[seat].route.clone();
        route.pop().ok_or(MoveError::AtStart)?;
        Ok(self.set_route(table, seat, route)?)
    }

    fn is_evaluation(event: &Event) -> bool {
        matches!(event, Event::Ran { .. })
    }

    fn apply_evaluation(&mut self, table: &mut Table, seat: Seat, event: &Event) -> Result<(), Refusal> {
        let Event::Ran { trials, .. } = event else { return Err(RoomError::WrongGame.into()) };
        self.record_trials(table, seat, trials.clone());
        Ok(())
    }

    fn leaders(&self, _: &Table) -> Vec<Seat> {
        Vec::new()
    }

    fn results(&self) -> Vec<SeatResult> {
        self.walkers.iter().map(|walker| SeatResult::new(walker.route.steps().len(), [])).collect()
    }

    fn view(&self, _: &Table) -> View {
        View { walkers: self.walkers.clone() }
    }

    fn read(line: &str, language: Language) -> Result<ParsedLine, Refusal> {
        notation::read(line, language)
    }

    fn is_history(event: &Event) -> bool {
        matches!(event, Event::StageCleared { .. })
    }

    fn typed(event: &Event) -> Option<(Seat, String)> {
        match event {
            Event::Walked { seat, route } if route.steps().is_empty() => Some((*seat, "restart".to_owned())),
            Event::Walked { seat, route } => Some((*seat, format!("route {route}"))),
            Event::Ran { seat, .. } => Some((*seat, "run".to_owned())),
            Event::StageCleared { .. } => None,
        }
    }

    fn describe(event: &Event, room: &Snapshot, language: Language) -> Option<String> {
        match event {
            Event::Walked { .. } => None,
            Event::Ran { seat, trials } => {
                let passed = trials.iter().filter(|trial| trial.passed).count();
                Some(t!(
                    language,
                    "interplayer-event-ran",
                    name = room.name(*seat),
                    passed = passed,
                    total = trials.len()
                ))
            }
            Event::StageCleared { seat, steps } => {
                Some(t!(language, "interplayer-event-cleared", name = room.name(*seat), steps = *steps))
            }
        }
    }

    fn sketch(
        view: &View,
        room: &Snapshot,
        viewer: Option<Seat>,
        language: Language,
        _width: usize,
    ) -> Vec<StyledLine> {
        text_view::render(view, room, viewer, language)
    }

    fn turn(_: &View) -> Option<Seat> {
        None
    }

    fn pitch(language: Language) -> String {
        t!(language, "interplayer-pitch")
    }

    fn title(language: Language) -> String {
        t!(language, "interplayer-title")
    }
}
