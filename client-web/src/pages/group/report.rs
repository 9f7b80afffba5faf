//! An event's report: every round of it, for everybody.

use shared::{ids::EventId, pages::Page, protocol::Role, t};
use yew::prelude::*;

use crate::{
    api::{self, ApiCall},
    browser::use_title,
    events::{Report, format_ui},
    state::{
        feed::{use_feed, use_follow_group},
        fetch::{use_fetch, use_fetch_again, use_version},
        language::use_language,
        player::use_player,
        requester::use_requester,
    },
    ui::{Icon, PageLink, Warning, loaded},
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
    let (rulings, on_ruled) = use_version();
    let feed = use_feed();
    let hosts_followed = matches!(&feed.group, Some(Ok(group)) if group.is_host());
    let progress = feed.current_event().filter(|event| event.event == id).map(|event| {
        let is_live = hosts_followed || event.standing_count <= MOST_FOR_LIVE_REPORTS;
        (event.round, event.phase, is_live.then_some(event.finished_count))
    });
    let answer = use_fetch_again(api::events::view(id), (progress, rulings));
    let groups = use_fetch(api::groups::own()).and_then(Result::ok).unwrap_or_default();
    use_follow_group(answer.as_ref().and_then(|answer| Some(answer.as_ref().ok()?.group)));
    use_title(t!(language, "event-report"));
    let event = match loaded(answer) {
        Ok(event) => event,
        Err(page) => return page,
    };
    let group = groups.iter().find(|listing| listing.group == event.group);
    let is_host = group.is_some_and(|group| group.role == Some(Role::Host));
    let format = format_ui(event.format);
    let report = Report { event: event.clone(), you, act: is_host.then(|| requester.on(ApiCall::send, on_ruled)) };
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
                        <a class="button primary" download="" href={api::events::csv_url(id, language)}>
                            {Icon::Download.html()}{t!(language, "report-download")}
                        </a>
                    }
                </div>
                <Warning refusal={requester.error()} />
                {format.report_table(&report, language)}
            </section>
            {format.report_details(&event, language)}
        </main>
    }
}
