//! The table of inputs and expected outputs, with what the program gives for each.

use shared::{
    games::interplayer::{Pair, Stage, tolerance::Run},
    language::Language,
    t,
};
use yew::prelude::*;

use crate::ui::Icon;

/// `on_trace` is `None` while the program cannot be run.
pub fn table(
    stage: &Stage,
    runs: &[Run],
    on_trace: Option<&Callback<usize>>,
    traced: Option<usize>,
    language: Language,
) -> Html {
    let row = |(index, (pair, run)): (usize, (&Pair, &Run))| {
        let is_met = pair.is_met_by(run);
        let has_run = run.steps > 0;
        let verdict = if is_met { t!(language, "interplayer-right") } else { t!(language, "interplayer-wrong") };
        let label = t!(language, "interplayer-trace", inputs = Pair::spell(&pair.inputs));
        html! {
            <tr class={classes!(is_met.then_some("met"), (traced == Some(index)).then_some("traced"))}>
                <td>{Pair::spell(&pair.inputs)}</td>
                <td>{Pair::spell(&pair.outputs)}</td>
                <td class="actual">
                    if has_run {
                        <span role="img" aria-label={verdict}>{if is_met { Icon::Claim.html() } else { Icon::Close.html() }}</span>
                        {" "}{Pair::spell(&run.outputs)}
                        if let Some(error) = &run.error { <small>{error.describe(language)}</small> }
                    }
                </td>
                <td>
                    if let Some(on_trace) = on_trace {
                        <button type="button" class="trace" aria-label={label.clone()} title={label} onclick={on_trace.reform(move |_| index)}>
                            {Icon::Eye.html()}
                        </button>
                    }
                </td>
            </tr>
        }
    };
    html! {
        <table class="pairs">
            <thead>
                <tr>
                    <th>{t!(language, "interplayer-inputs")}</th>
                    <th>{t!(language, "interplayer-expected")}</th>
                    <th colspan="2">{t!(language, "interplayer-actual")}</th>
                </tr>
            </thead>
            <tbody>{for stage.pairs.iter().zip(runs).enumerate().map(row)}</tbody>
        </table>
    }
}

/// The pairs in brief, for where the table has no room. Its size does not change as the program does.
pub fn goals(stage: &Stage, runs: &[Run]) -> Html {
    html! {
        <ul class="goals">
            for (pair, run) in stage.pairs.iter().zip(runs) {
                <li class={classes!(pair.is_met_by(run).then_some("met"))}>
                    {format!("{} → {}", Pair::spell(&pair.inputs), Pair::spell(&pair.outputs))}
                    {Icon::Claim.html()}
                </li>
            }
        </ul>
    }
}
