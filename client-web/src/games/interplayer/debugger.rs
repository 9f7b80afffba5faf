//! One run, a step at a time.

use shared::{
    games::interplayer::Pair,
    language::Language,
    t,
    tolerance::{Budget, Code, Error, Machine},
};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::components::Icon;

/// A run, stopped after some steps.
pub struct PausedRun<'a> {
    machine: Machine<'a>,
    step: usize,
    steps: usize,
    /// What the last step did.
    last: Result<Option<usize>, Error>,
}

impl<'a> PausedRun<'a> {
    /// Runs are short, so going back is running again.
    pub fn after(step: usize, pair: &'a Pair, code: &'a Code) -> Self {
        let run = pair.run(code);
        // Running out of steps is a step that the machine refuses to count.
        let steps = run.steps + usize::from(run.steps == Budget::STAGE.steps);
        let (mut machine, step) = (pair.machine(code), step.min(steps));
        let last = (0..step).map(|_| machine.step()).last().unwrap_or(Ok(None));
        Self { machine, step, steps, last }
    }

    pub fn marked(&self) -> Option<(usize, &'static str)> {
        self.last.as_ref().map_or_else(|error| Some((error.at, "faulty")), |at| at.map(|at| (at, "acting")))
    }

    /// `on_step` gets the step to go to, or `None` to close.
    pub fn panel(&self, on_step: &Callback<Option<usize>>, language: Language) -> Html {
        let (machine, step) = (&self.machine, self.step);
        let values =
            |values: &[i64]| values.iter().map(|value| html! { <span class="value">{value}</span> }).collect::<Html>();
        let variables = machine
            .variables()
            .filter_map(|(name, value)| Some(html! { <span class="value">{format!("{name} = {}", value?)}</span> }));
        let rows = [
            (t!(language, "interplayer-unread"), values(machine.unread_inputs())),
            (t!(language, "interplayer-stack"), values(machine.stack())),
            (t!(language, "interplayer-variables"), variables.collect()),
            (t!(language, "interplayer-outputs"), values(machine.outputs())),
        ];
        let go = |to: usize, class: &'static str, label: String| {
            html! { <button type="button" {class} aria-label={label} onclick={on_step.reform(move |_| Some(to))}>{Icon::Send.html()}</button> }
        };
        let slide = |event: InputEvent| event.target_unchecked_into::<HtmlInputElement>().value().parse().ok();
        html! {
            <div class="stepper" role="group" aria-label={t!(language, "interplayer-stepper")}>
                <div class="line">
                    {go(step.saturating_sub(1), "button back", t!(language, "interplayer-step-back"))}
                    {go(step + 1, "button", t!(language, "interplayer-step-on"))}
                    <input
                        type="range"
                        aria-label={t!(language, "interplayer-step")}
                        min="0"
                        max={self.steps.to_string()}
                        value={step.to_string()}
                        oninput={on_step.reform(slide)}
                    />
                    <span class="hint">{format!("{step}/{}", self.steps)}</span>
                    <button type="button" class="button quiet" aria-label={t!(language, "close")} onclick={on_step.reform(|_| None)}>{Icon::Close.html()}</button>
                </div>
                <dl aria-live="polite">for (name, content) in rows { <dt>{name}</dt><dd>{content}</dd> }</dl>
                if let Err(error) = &self.last { <p class="warning">{error.describe(language)}</p> }
            </div>
        }
    }
}
