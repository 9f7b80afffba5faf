//! A tournament's crosstable, and a host's ruling on one of its games.

use std::rc::Rc;

use shared::{
    ids::PlayerId,
    language::Language,
    pages::Page,
    protocol::{EventView, RoundResult, Ruling, ScoreNote, SetResult, Standing},
    t,
};
use yew::prelude::*;

use crate::{
    api::{self, ApiCall},
    state::language::use_language,
    ui::{Dialog, Icon, PageLink},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub event: Rc<EventView>,
    pub you: Option<PlayerId>,
    /// Only for a host.
    pub act: Option<Callback<ApiCall>>,
}

#[component]
pub fn Crosstable(Props { event, you, act }: &Props) -> Html {
    let language = use_language();
    let chosen = use_state(|| None::<(PlayerId, usize)>);
    let choose = Callback::from(chosen.setter());
    let cell = |standing: &Standing, round: usize| {
        let Some(result) = standing.result_in(round) else { return html! { <td class="rank">{"–"}</td> } };
        let opponent = result.shown_opponent().and_then(|opponent| event.standing_of(opponent));
        let player = standing.player;
        html! {
            <td>
                <button type="button" class="pairing" disabled={result.score.note == Some(ScoreNote::Bye)} onclick={choose.reform(move |_| Some((player, round)))}>
                    <b>{if result.finished { result.score.points.to_string() } else { "…".to_owned() }}</b>
                    <bdi>{opponent.map(|opponent| opponent.name.clone())}</bdi>
                    <span class="hint">{result.score.note.map(|note| note.text(language))}</span>
                </button>
            </td>
        }
    };
    let game = chosen.and_then(|(player, round)| {
        let standing = event.standing_of(player)?;
        Some((standing, standing.result_in(round)?))
    });
    html! {
        <div class="wide-table" tabindex="0" role="region" aria-label={t!(language, "crosstable")}>
            <table class="scores">
                <thead>
                    <tr>
                        <td /><td />
                        <th>{t!(language, "report-points")}</th>
                        <th>{t!(language, "report-buchholz")}</th>
                        for round in 1..=event.round { <th>{t!(language, "report-round", round = round)}</th> }
                    </tr>
                </thead>
                <tbody>
                    for standing in &event.standings {
                        <tr class={classes!((Some(standing.player) == *you).then_some("own"))}>
                            <td class="rank">{standing.rank}</td>
                            <th><bdi>{&standing.name}</bdi></th>
                            <td><b>{standing.points.to_string()}</b></td>
                            <td class="rank">{standing.buchholz.unwrap_or_default().to_string()}</td>
                            for round in 1..=event.round { {cell(standing, round)} }
                        </tr>
                    }
                </tbody>
            </table>
            if let Some((standing, result)) = game { {game_dialog(event, standing, result, act.as_ref(), choose.reform(|()| None), language)} }
        </div>
    }
}

fn game_dialog(
    event: &EventView,
    standing: &Standing,
    result: &RoundResult,
    act: Option<&Callback<ApiCall>>,
    on_close: Callback<()>,
    language: Language,
) -> Html {
    let opponent =
        result.opponent.and_then(|opponent| event.standing_of(opponent)).map_or("?", |opponent| &opponent.name);
    let rulings = [
        (Ruling::Won, t!(language, "result-winner", name = &standing.name)),
        (Ruling::Lost, t!(language, "result-winner", name = opponent)),
        (Ruling::Tied, t!(language, "ruling-tie")),
        (Ruling::BothLost, t!(language, "ruling-both-lost")),
    ];
    let button = |act: &Callback<ApiCall>, (ruling, label): (Ruling, String)| {
        let request = SetResult { round: result.round, player: standing.player, result: ruling };
        let action = api::events::set_result(event.event, &request);
        let on_close = on_close.clone();
        let onclick = act.reform(move |_| {
            on_close.emit(());
            action.clone()
        });
        html! { <button type="button" class="button" {onclick}>{label}</button> }
    };
    html! {
        <Dialog title={format!("{} – {opponent}", standing.name)} on_close={on_close.clone()}>
            if let Some(room) = result.room {
                if result.finished {
                    <PageLink to={Page::Replay(room)} class="button primary">{Icon::Run.html()}{t!(language, "replay")}</PageLink>
                } else {
                    <PageLink to={Page::Watch(room)} class="button primary">{Icon::Eye.html()}{t!(language, "just-watch")}</PageLink>
                }
            }
            if let Some(act) = act {
                <h3>{t!(language, "ruling")}</h3>
                <p class="hint">{t!(language, "ruling-hint")}</p>
                <div class="buttons turn-buttons">{for rulings.into_iter().map(|ruling| button(act, ruling))}</div>
            }
        </Dialog>
    }
}
