//! A stage being played or watched: the map beside the program and the pairs.

use std::sync::Arc;

use shared::{
    games::interplayer::{Progress, Stage},
    language::Language,
    t, tolerance,
};
use yew::prelude::*;

use super::{
    campaign::campaign_link,
    controls::{buttons, use_keys},
    debugger::PausedRun,
    map::MapView,
    optimistic_route::{Action, use_route_sync},
    program::{listing, use_token_animation},
    reference, test_cases, view,
};
use crate::{
    components::{Dialog, Icon, Warning, use_warning},
    connection::RoomState,
    context::use_language,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub state: RoomState,
    pub stage: Arc<Stage>,
}

#[component]
pub fn Board(Props { state, stage }: &Props) -> Html {
    let language = use_language();
    let room = &state.room;
    let showing_reference = use_state(|| false);
    let walkers = view(room).map_or(&[][..], |view| &view.walkers);
    let show_reference = Callback::from(showing_reference.setter());

    let spectator_view = |(seat, progress): (usize, &Progress)| {
        let runs = stage.try_out(&progress.program);
        html! {
            <section class="bench" aria-label={room.name(seat).to_owned()}>
                <div class="bench-side">
                    if walkers.len() > 1 { <h3 class={format!("seat-{seat}")}><bdi>{room.name(seat)}</bdi></h3> }
                    if let Ok(walker) = stage.map.walk(&progress.route) { <MapView stage={Arc::clone(stage)} {seat} {walker} /> }
                </div>
                <div class="bench-side">{listing(&progress.program, None, language)}{test_cases::table(stage, &runs, None, None, language)}</div>
            </section>
        }
    };
    html! {
        <div class={classes!("workshop", (walkers.len() == 1).then_some("alone"))}>
            <div class="brief">
                <div>
                    <p class="eyebrow">{campaign_link(stage.listing.chapter(language), "")}</p>
                    <h2>{stage.listing.title(language)}</h2>
                </div>
                <button type="button" class="button quiet" onclick={show_reference.reform(|_| true)}>
                    {Icon::Book.html()}{t!(language, "interplayer-tokens")}
                </button>
                <p class="story">{stage.story(language)}</p>
            </div>
            if state.is_playing() {
                <PlayerBoard state={state.clone()} stage={Arc::clone(stage)} />
            } else {
                <div class="benches">{for walkers.iter().enumerate().map(spectator_view)}</div>
            }
            if *showing_reference {
                <Dialog title={t!(language, "interplayer-tokens")} on_close={show_reference.reform(|()| false)}>
                    {reference::tokens(Some(&stage.map), language)}
                </Dialog>
            }
        </div>
    }
}

/// The board of a seat that is still playing.
#[component]
fn PlayerBoard(Props { state, stage }: &Props) -> Html {
    let language = use_language();
    let warning = use_warning(state);
    let seat = state.seat.unwrap_or(0);
    let (route, walk) = use_route_sync(state, stage);
    let walker = stage.map.walk(&route).unwrap_or_else(|_| stage.map.start());
    let program = stage.map.program(&walker);
    let code = tolerance::compile(&program);
    let runs = stage.try_out(&program);
    let is_ready = stage.first_miss(&runs).is_none();
    use_token_animation(&walker.carried);

    // A pair and a step of its run. It is also what a Run that fails opens, and any move closes it.
    let trace = use_state_eq(|| None);
    let set_trace = Callback::from(trace.setter());
    let on_action = set_trace.reform(move |action| walk.emit(action).map(|pair| (pair, usize::MAX)));
    use_keys(on_action.clone());
    let paused = trace
        .zip(code.as_ref().ok())
        .map(|((pair, step), code)| (pair, PausedRun::after(step, &stage.pairs[pair], code)));
    let compile_error = code.as_ref().err().map(|error| (error.at, "faulty"));
    let on_trace = (code.is_ok() && !program.is_empty()).then(|| set_trace.reform(|pair| Some((pair, 0))));

    let others = view(&state.room).into_iter().flat_map(|view| view.walkers.iter().enumerate());
    let rivals = others.filter(|(other, _)| *other != seat && state.room.is_playing(*other));
    let rivals: Vec<_> =
        rivals.map(|(other, Progress { at: (column, row), .. })| (other, row * stage.map.width() + column)).collect();
    html! {
        <div class="bench">
            <div class="bench-side">
                <MapView stage={Arc::clone(stage)} {seat} {walker} {rivals} on_step={on_action.reform(Action::Step)} />
                <p class="steps">{t!(language, "interplayer-steps", count = route.steps().len(), par = stage.listing.par)}</p>
                {buttons(&on_action, is_ready, language)}
                <Warning refusal={(*warning).clone()} />
            </div>
            <div class="bench-side">
                {listing(&program, paused.as_ref().map_or(compile_error, |(_, paused)| paused.marked()), language)}
                {diagnosis(code.as_ref().err(), is_ready, trace.is_some(), language)}
                if let Some((pair, paused)) = &paused {
                    {paused.panel(&{ let pair = *pair; set_trace.reform(move |step: Option<usize>| step.map(|step| (pair, step))) }, language)}
                }
                {test_cases::table(stage, &runs, on_trace.as_ref(), paused.as_ref().map(|(pair, _)| *pair), language)}
            </div>
            <div class="bench-notes">
                {reference::terrain(stage.map.cells().iter(), language)}
                if let Some(hint) = stage.hint(language).filter(|_| state.room.setup.event.is_none()) { <details><summary>{t!(language, "interplayer-hint")}</summary><p>{hint}</p></details> }
            </div>
        </div>
    }
}

/// An unfinished program is only a hint, and becomes a warning once it is run.
fn diagnosis(error: Option<&tolerance::Error>, is_ready: bool, was_run: bool, language: Language) -> Html {
    let (class, text) = match error {
        Some(error) if error.token.is_some() || was_run => ("warning", error.describe(language)),
        Some(error) => ("hint", error.describe(language)),
        None if is_ready => ("eyebrow", t!(language, "interplayer-ready")),
        None => ("hint", String::new()),
    };
    html! { <p class={classes!("diagnosis", class)} aria-live="polite">{text}</p> }
}
