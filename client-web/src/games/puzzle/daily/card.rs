//! The way to the daily puzzle from the home page.

use shared::{games::puzzle::daily::DailyRecord, language::Language, pages::Page, t};
use yew::prelude::*;

use crate::{
    browser::calendar::use_today,
    games::puzzle::api,
    state::{
        fetch::use_fetch,
        language::use_language,
        player::use_player,
        word_language::{Need, WordLanguage, use_word_language},
    },
    ui::{Icon, PageLink, action_card},
};

#[component]
pub fn DailyCard() -> Html {
    let language = use_language();
    let words = use_word_language(Need::SharedWordList);
    let today = use_today();
    let player = use_player();
    match (player.is_loaded, &player.me) {
        (false, _) => card(None, language),
        (true, None) => html! { <ThemeCard {today} {words} /> },
        (true, Some(_)) => html! { <RecordCard {today} {words} /> },
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    today: u32,
    words: WordLanguage,
}

/// For a stranger, who has no record to fetch.
#[component]
fn ThemeCard(Props { today, words }: &Props) -> Html {
    let language = use_language();
    let theme = use_fetch(api::daily(*today, words.tag.as_ref())).and_then(|daily| daily.ok()?.theme.clone());
    card(theme.map(|theme| t!(language, "daily-teaser-theme", theme = theme)), language)
}

#[component]
fn RecordCard(Props { today, words }: &Props) -> Html {
    let language = use_language();
    let record = use_fetch(api::daily_record(*today, words.tag.as_ref()));
    card(record.and_then(|record| teaser(&*record.ok()?, language)), language)
}

fn card(teaser: Option<String>, language: Language) -> Html {
    html! {
        <PageLink to={Page::Daily} class="action-card">
            {action_card(Icon::Calendar, t!(language, "daily-title"), teaser.unwrap_or_else(|| t!(language, "daily-pitch")))}
        </PageLink>
    }
}

fn teaser(record: &DailyRecord, language: Language) -> Option<String> {
    let today = record.on(record.today)?;
    match (today.score, record.streak) {
        (Some(_), days) => Some(t!(language, "daily-teaser-done", days = days)),
        (None, 0) => today.puzzle.theme.as_ref().map(|theme| t!(language, "daily-teaser-theme", theme = theme)),
        (None, days) => Some(t!(language, "daily-teaser-streak", days = days)),
    }
}
