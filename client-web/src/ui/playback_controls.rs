//! Buttons and a slider that go through the steps of something recorded.

use gloo_timers::callback::Timeout;
use shared::t;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::Icon;
use crate::state::language::use_language;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// From 0 to `steps`.
    pub step: usize,
    pub steps: usize,
    pub step_ms: u32,
    /// Whether it starts by playing.
    #[prop_or_default]
    pub autoplay: bool,
    /// Accessible names for the back and forward buttons, in place of the usual ones.
    #[prop_or_default]
    pub step_labels: Option<(String, String)>,
    pub on_step: Callback<usize>,
}

#[component]
pub fn PlaybackControls(&Props { step, steps, step_ms, autoplay, ref step_labels, ref on_step }: &Props) -> Html {
    let language = use_language();
    let wants_to_play = use_state_eq(|| autoplay);
    let is_playing = *wants_to_play && step < steps;
    let advance = on_step.clone();
    use_effect_with((is_playing, step), move |_| {
        let timer = is_playing.then(|| Timeout::new(step_ms, move || advance.emit(step + 1)));
        move || drop(timer)
    });
    let go = {
        let on_step = on_step.clone();
        let wants_to_play = wants_to_play.setter();
        Callback::from(move |(to, play): (usize, bool)| {
            wants_to_play.set(play);
            on_step.emit(to);
        })
    };
    let button = |icon: Icon, label: String, to: usize, play: bool, is_disabled: bool| {
        let onclick = go.reform(move |_| (to, play));
        html! { <button type="button" class="button" aria-label={label} aria-disabled={is_disabled.to_string()} {onclick}>{icon.html()}</button> }
    };
    let (icon, label) =
        if is_playing { (Icon::Pause, t!(language, "pause")) } else { (Icon::Run, t!(language, "play")) };
    let (back, forward) =
        step_labels.clone().unwrap_or_else(|| (t!(language, "step-back"), t!(language, "step-forward")));
    let scrub =
        |event: InputEvent| (event.target_unchecked_into::<HtmlInputElement>().value().parse().unwrap_or(0), false);
    html! {
        <div class="playback" data-repeatable="">
            {button(Icon::First, t!(language, "to-start"), 0, false, step == 0)}
            {button(Icon::Back, back, step.saturating_sub(1), false, step == 0)}
            {button(icon, label, if step == steps { 0 } else { step }, !is_playing, steps == 0)}
            {button(Icon::Forward, forward, steps.min(step + 1), false, step == steps)}
            <input type="range" aria-label={t!(language, "step")} min="0" max={steps.to_string()} value={step.to_string()} oninput={go.reform(scrub)} />
            <span class="hint">{step}{" / "}{steps}</span>
        </div>
    }
}
