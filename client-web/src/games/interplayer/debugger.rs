//! Steps through one run of the program, showing its stack and variables.

use shared::{
    games::interplayer::{
        Pair,
        tolerance::{Budget, Code, Error, Machine},
    },
    language::Language,
    t,
};
use yew::prelude::*;

use crate::ui::{Icon, PlaybackControls};

const STEP_MS: u32 = 700;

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
        let mut machine = pair.machine(code);
        let step = step.min(steps);
        let mut last = Ok(None);
        for _ in 0..step {
            last = machine.step();
        }
        Self { machine, step, steps, last }
    }

    pub fn marked(&self) -> Option<(usize, &'static str)> {
        match &self.last {
            Ok(at) => at.map(|at| (at, "acting")),
            Err(error) => Some((error.at, "faulty")),
        }
    }

    /// `on_step` gets the step to go to, or `None` to close.
    pub fn panel(&self, on_step: &Callback<Option<usize>>, language: Language) -> Html {
        let machine = &self.machine;
        let step = self.step;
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
        // On this board "a step back" would mean a step on the map.
        let step_labels = (t!(language, "interplayer-step-back"), t!(language, "interplayer-step-on"));
        html! {
            <div class="stepper" role="group" aria-label={t!(language, "interplayer-stepper")}>
                <div class="stepper-head">
                    <PlaybackControls {step} steps={self.steps} step_ms={STEP_MS} {step_labels} on_step={on_step.reform(Some)} />
                    <button type="button" class="button quiet" aria-label={t!(language, "close")} onclick={on_step.reform(|_| None)}>{Icon::Close.html()}</button>
                </div>
                <dl aria-live="polite">for (name, content) in rows { <dt>{name}</dt><dd>{content}</dd> }</dl>
                if let Err(error) = &self.last { <p class="warning">{error.describe(language)}</p> }
            </div>
        }
    }
}
