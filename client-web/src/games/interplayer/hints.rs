//! Help in steps: the stage's own hint, then the outline of its author's program, and then that program's next token.

use std::sync::Arc;

use shared::{
    games::interplayer::{HelpRequest, Route, Stage, StageHelp},
    t,
};
use yew::prelude::*;

use super::{api, program::chip};
use crate::{
    state::{language::use_language, requester::use_requester},
    ui::Warning,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub stage: Arc<Stage>,
    pub route: Route,
    /// False in a race, which has only the stage's own hint.
    pub offers_more: bool,
}

#[component]
pub fn Hints(Props { stage, route, offers_more }: &Props) -> Html {
    let language = use_language();
    let requester = use_requester();
    // With the route that it was asked for, if that was for a token.
    let help = use_state(|| None::<(StageHelp, Option<Route>)>);
    let hint = stage.hint(language);
    if hint.is_none() && !offers_more {
        return Html::default();
    }
    let request = HelpRequest { route: help.is_some().then(|| route.clone()) };
    let call = api::help(&stage.listing.id, &request);
    let ask = move |_| {
        let (call, route) = (call.clone(), request.route.clone());
        async move { Ok(Some((call.send().await?, route))) }
    };
    let onclick = requester.on(ask, Callback::from(help.setter()));
    let program_length = stage.map.walk(route).map_or(0, |walker| walker.carried.len());
    html! {
        <details class="hints">
            <summary>{t!(language, "interplayer-hint")}</summary>
            if let Some(hint) = hint { <p dir="auto">{hint}</p> }
            if let Some((help, asked_at)) = &*help {
                <div class="code" translate="no">{help.outline.join("\n")}</div>
                if let (Some(token), true) = (&help.next, asked_at.as_ref() == Some(route)) {
                    <p role="status">
                        if help.matching < program_length {
                            {t!(language, "help-go-back", count = program_length - help.matching)}
                        } else {
                            {t!(language, "help-next")}
                        }
                        {" "}{chip(token)}
                    </p>
                }
            }
            if *offers_more {
                <p>
                    <button type="button" class="button" {onclick}>
                        {if help.is_some() { t!(language, "help-token") } else { t!(language, "help-outline") }}
                    </button>
                </p>
                <p class="hint">{t!(language, "help-is-marked")}</p>
                <Warning refusal={requester.error()} />
            }
        </details>
    }
}
