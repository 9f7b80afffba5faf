//! The group's current event on its page: where it stands, and what a host or a member can do.

use shared::{
    games::GameKind,
    language::Language,
    pages::Page,
    protocol::{AddTime, EventPhase, EventView, Format, GroupView, ReplayRound, WhichRound},
    t,
};
use yew::prelude::*;

use super::{
    standings::{podium, standings},
    words_found::{planted_words, word_table},
};
use crate::{
    browser::api::ApiCall,
    components::{ConfirmButton, Countdown, Icon, Toggle},
    navigation::PageLink,
};

const STANDINGS_SHOWN: usize = 12;
const ADDED_SECONDS: u64 = 60;

/// Such as "Sprint · ingStr", or with the stage's title.
pub fn event_title(event: &EventView, language: Language) -> String {
    let stage = event.puzzle_of(event.round).and_then(|puzzle| puzzle.stage.as_ref());
    let subject = stage.map_or_else(|| event.game.title(language), |stage| stage.title(language));
    format!("{} · {subject}", event.format.title(language))
}

/// The round, and the time that is left of it or until the next. `read_at` is when `event` arrived.
pub fn round_bar(event: &EventView, read_at: f64, language: Language) -> Html {
    html! {
        <div class="round-bar">
            <h2 aria-live="polite">{event.status(language)}</h2>
            if let Some(left_ms) = event.left_ms {
                <p>
                    if event.phase == EventPhase::Waiting { <span class="hint">{t!(language, "next-round-in")}{" "}</span> }
                    <Countdown ends_at={read_at + left_ms as f64} />
                </p>
            }
        </div>
    }
}

pub fn progress(event: &EventView, language: Language) -> Html {
    html! {
        <label class="round-progress">
            <progress max={event.seated_count.to_string()} value={event.finished_count.to_string()} />
            <span class="hint">{t!(language, "round-finished", finished = event.finished_count, count = event.seated_count)}</span>
        </label>
    }
}

pub fn event_panel(
    group: &GroupView,
    event: &EventView,
    read_at: f64,
    act: &Callback<ApiCall>,
    language: Language,
) -> Html {
    let you = group.you.as_ref().map(|you| you.player);
    let own_result = you.and_then(|you| event.standing_of(you)?.result_in(event.round));
    let is_running = event.phase == EventPhase::Playing;
    let is_over = event.phase == EventPhase::Over;
    let is_word_sprint = event.format == Format::Sprint && event.game == GameKind::Ingstr;
    let entry = format!("events/{}/entry", event.event);
    html! {
        <section class="card event">
            <div>
                <p class="eyebrow">{event_title(event, language)}</p>
                {round_bar(event, read_at, language)}
            </div>
            if group.is_host() {
                {host_buttons(event, act, language)}
            } else if let Some(text) = awaited(group, event, language) {
                <p class="note" role="status">{text}</p>
            }
            if is_running && event.format != Format::Party { {progress(event, language)} }
            if is_over { {podium(event, language)} }
            if !is_running { {planted_words(event, event.round, own_result, language)} }
            <div class="buttons turn-buttons">
                for game in &event.games {
                    <PageLink to={Page::Watch(game.room)} class="button">{Icon::Eye.html()}<bdi>{if event.format == Format::Party { t!(language, "just-watch") } else { game.names.join(" – ") }}</bdi></PageLink>
                }
                if event.round > 0 {
                    <PageLink to={Page::Event(event.event)} class={classes!("button", is_over.then_some("primary"))}>
                        {Icon::List.html()}
                        {if event.format == Format::Swiss { t!(language, "crosstable") } else { t!(language, "event-report") }}
                    </PageLink>
                }
            </div>
            if is_running && is_word_sprint && group.is_host() {
                {word_table(event, event.round, language)}
            } else if event.round > 0 {
                {standings(event, you, if group.is_host() && !is_over { usize::MAX } else { STANDINGS_SHOWN }, language)}
            }
            if !is_over {
                <Toggle
                    label={t!(language, "i-play")}
                    hint={t!(language, "plays-hint")}
                    on={group.you.as_ref().is_some_and(|you| you.entered)}
                    on_change={act.reform(move |on| if on { ApiCall::post(entry.clone()) } else { ApiCall::delete(entry.clone()) })}
                />
            }
        </section>
    }
}

/// What a member who has no game is waiting for.
fn awaited(group: &GroupView, event: &EventView, language: Language) -> Option<String> {
    let you = group.you.as_ref()?;
    let result = event.standing_of(you.player).and_then(|standing| standing.result_in(event.round));
    Some(match (event.phase, result) {
        (EventPhase::Over, _) => return None,
        _ if !you.entered => t!(language, "awaited-sitting-out"),
        (EventPhase::Waiting, _) if event.left_ms.is_some() => return None,
        (EventPhase::Waiting, _) => t!(language, "awaited-host"),
        (EventPhase::Playing, None) => t!(language, "awaited-next-round"),
        (EventPhase::Playing, Some(result)) if result.room.is_none() => t!(language, "awaited-bye"),
        (EventPhase::Playing, Some(_)) => t!(language, "awaited-others"),
    })
}

fn host_buttons(event: &EventView, act: &Callback<ApiCall>, language: Language) -> Html {
    let action = |route: &str, round: Option<usize>| {
        let action = ApiCall::post(format!("events/{}/{route}", event.event)).with(&WhichRound { round });
        act.reform(move |()| action.clone())
    };
    let next = event.round + 1;
    let add_time = ApiCall::post(format!("events/{}/add-time", event.event))
        .with(&AddTime { seconds: ADDED_SECONDS, round: (event.phase == EventPhase::Playing).then_some(event.round) });
    let replay =
        ApiCall::post(format!("events/{}/replay-round", event.event)).with(&ReplayRound { round: event.round });
    html! {
        // Keyed, so that a question about one round does not stay open for the next.
        <div key={event.status(language)} class="buttons turn-buttons">
            if event.phase == EventPhase::Playing {
                <ConfirmButton
                    label={t!(language, "round-end")}
                    question={if event.format == Format::Swiss { t!(language, "round-end-ties") } else { t!(language, "round-end-question") }}
                    on_confirm={action("end-round", Some(event.round))}
                />
            } else if event.phase == EventPhase::Waiting {
                <button type="button" class="button primary large" onclick={action("rounds", Some(next)).reform(drop)}>
                    {t!(language, "round-start", round = next)}{Icon::Send.html()}
                </button>
                <ConfirmButton label={t!(language, "event-end")} question={t!(language, "event-end-question")} on_confirm={action("end", None)} quiet=true />
            }
            if event.left_ms.is_some() {
                <button type="button" class="button" onclick={act.reform(move |_| add_time.clone())}>{t!(language, "add-minute")}</button>
            }
            if event.phase != EventPhase::Playing && event.round > 0 {
                <ConfirmButton
                    label={t!(language, "round-replay", round = event.round)}
                    question={t!(language, "round-replay-question")}
                    on_confirm={act.reform(move |()| replay.clone())}
                    quiet=true
                />
            }
        </div>
    }
}
