//! An event's report: every round of it, for everybody.

use shared::{
    games::GameKind,
    language::Language,
    pages::Page,
    protocol::{EventId, EventPhase, EventView, Format, GroupListing, Role},
    t,
};
use yew::prelude::*;

use super::{
    standings::standings,
    tournament::Crosstable,
    words_found::{planted_words, word_table},
};
use crate::{
    browser::{
        api::{self, ApiCall},
        request::use_requester,
        use_title,
    },
    components::{Icon, Warning, loaded},
    context::use_language,
    feed::{use_feed, use_follow_group},
    navigation::PageLink,
    player::use_player,
};

/// In a larger event, a member's report is read again only when a round starts or ends: everybody reading it after
/// each game would cost as the cube of their number.
const MOST_FOR_LIVE_REPORTS: usize = 40;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub id: EventId,
}

#[component]
pub fn EventReport(&Props { id }: &Props) -> Html {
    let language = use_language();
    let you = use_player().id();
    let requester = use_requester();
    let (rulings, on_ruled) = api::use_version();
    let feed = use_feed();
    let hosts_followed = matches!(&feed.group, Some(Ok(group)) if group.is_host());
    let progress = feed.current_event().filter(|event| event.event == id).map(|event| {
        let is_live = hosts_followed || event.standing_count <= MOST_FOR_LIVE_REPORTS;
        (event.round, event.phase, is_live.then_some(event.finished_count))
    });
    let answer = api::use_get_again::<EventView>(format!("events/{id}"), (progress, rulings));
    let groups = api::use_get::<Vec<GroupListing>>("me/groups".into()).and_then(Result::ok).unwrap_or_default();
    use_follow_group(answer.as_ref().and_then(|answer| Some(answer.as_ref().ok()?.group)));
    use_title(t!(language, "event-report"));
    let event = match loaded(answer) {
        Ok(event) => event,
        Err(page) => return page,
    };
    let group = groups.iter().find(|listing| listing.group == event.group);
    let is_host = group.is_some_and(|group| group.role == Some(Role::Host));
    let act = requester.on(ApiCall::send, on_ruled);
    html! {
        <main class="report">
            <section class="card">
                <div>
                    <p class="eyebrow">{event.format.title(language)}{" · "}{event.game.title(language)}</p>
                    <h1>{event.status(language)}</h1>
                </div>
                <div class="buttons turn-buttons">
                    <PageLink to={Page::Group(event.group)} class="button">{Icon::Back.html()}<bdi>{group.map(|group| group.name.clone())}</bdi></PageLink>
                    if is_host {
                        <a class="button primary" download="" href={api::url(&format!("events/{id}/results.csv?{}", language.code()))}>
                            {Icon::Download.html()}{t!(language, "report-download")}
                        </a>
                    }
                </div>
                <Warning refusal={requester.error()} />
                if event.format == Format::Swiss {
                    <Crosstable event={event.clone()} {you} act={is_host.then_some(act)} />
                } else {
                    {standings(&event, you, usize::MAX, language)}
                }
            </section>
            if event.format == Format::Sprint && event.game == GameKind::Ingstr { {words_by_round(&event, language)} }
        </main>
    }
}

fn words_by_round(event: &EventView, language: Language) -> Html {
    let ended = event.round - usize::from(event.phase == EventPhase::Playing);
    let planted = || event.puzzles.iter().take(ended).flat_map(|puzzle| &puzzle.words);
    let mut missed: Vec<&str> = Vec::new();
    for word in planted().map(|word| word.entry.as_written()) {
        // A short list's words come in several rounds.
        if !missed.contains(&word) && planted().all(|other| other.entry.as_written() != word || other.found_by == 0) {
            missed.push(word);
        }
    }
    html! {
        <>
            if !missed.is_empty() {
                <section class="card">
                    <h2>{t!(language, "nobody-found")}</h2>
                    <ul class="chips">for word in missed { <li><bdi>{word}</bdi></li> }</ul>
                </section>
            }
            for round in 1..=ended {
                <section class="card">
                    <h2>{t!(language, "report-round", round = round)}</h2>
                    {planted_words(event, round, None, language)}
                    {word_table(event, round, language)}
                </section>
            }
        </>
    }
}
