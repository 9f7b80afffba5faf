//! The daily puzzle's page, with the player's history.

mod result;
mod scores;

use std::rc::Rc;

pub use result::DailyResult;
use scores::{comparison, meter};
use shared::{
    games::ingstr::daily::{Daily, DailyRecord, PastPuzzle},
    ids::RoomId,
    language::Language,
    pages::Page,
    protocol::{Import, ImportedAttempt},
    refusal::Refusal,
    registry::GameKind,
    spelling::LanguageTag,
    t,
};
use yew::prelude::*;

use super::{api, illustration::illustration};
use crate::{
    browser::{calendar::date, storage::Stored, use_title},
    state::{
        fetch::{use_fetch, use_fetch_again},
        language::use_language,
        names::default_name,
        player::{self, IMPORTED_AT_ONCE, use_player},
        room_opener::{RoomOpener, create_and_join, use_room_opener},
        server::use_server,
        word_language::{Need, use_word_language},
    },
    ui::{Loading, Warning, WordLanguageField, loaded, row_content},
};

pub const PAGE: Page = Page::Game(GameKind::Ingstr);
const DAYS_SHOWN_AT_FIRST: usize = 7;
/// As releases from before there were players stored them.
const STORED_ATTEMPTS: Stored<Vec<ImportedAttempt>> = Stored::in_browser("daily");

pub fn stored_attempts() -> Vec<Import> {
    let attempts = STORED_ATTEMPTS.get().unwrap_or_default();
    attempts.chunks(IMPORTED_AT_ONCE).map(|some| Import { daily: some.to_vec(), ..Import::default() }).collect()
}

/// A line for the home page.
#[hook]
pub fn use_teaser() -> String {
    let language = use_language();
    let player = use_player();
    let words = use_word_language(Need::SharedWordList);
    let record = use_fetch_again(api::daily_record(words.tag.as_ref()), player.me.is_some());
    let Some(Ok(record)) = record else { return t!(language, "daily-pitch") };
    match (record.on(record.today).and_then(|today| today.score), record.streak) {
        (Some(score), days) => t!(language, "daily-teaser-done", score = score, days = days),
        (None, 0) => t!(language, "daily-pitch"),
        (None, days) => t!(language, "daily-teaser-streak", days = days),
    }
}

async fn attempt(words: Option<LanguageTag>, language: Language) -> Result<RoomId, Refusal> {
    if let Err(refusal) = player::ensure().await
        && !refusal.is_final()
    {
        return Err(refusal);
    }
    let name = default_name(language);
    create_and_join(api::attempt_daily(words.as_ref(), name.clone()), name).await
}

async fn practise(day: u32, words: Option<LanguageTag>, language: Language) -> Result<RoomId, Refusal> {
    let name = default_name(language);
    create_and_join(api::practise_daily(day, words.as_ref(), name.clone()), name).await
}

/// The server's languages decide which puzzle it is, so it waits for them, and for the player.
#[component]
pub fn DailyPage() -> Html {
    let server = use_server();
    let player = use_player();
    if server.info.is_some() && player.is_loaded {
        html! { <TodaysPuzzle /> }
    } else {
        html! { <Loading error={server.error.or(player.error)} /> }
    }
}

#[component]
fn TodaysPuzzle() -> Html {
    let language = use_language();
    let opener = use_room_opener();
    let shows_all_days = use_state(|| false);
    let words = use_word_language(Need::SharedWordList).tag;
    let daily = use_fetch(api::daily(words.as_ref()));
    let record = use_fetch(api::daily_record(words.as_ref()));
    use_title(t!(language, "daily-title"));
    let (Daily { day, target }, record): (_, Rc<DailyRecord>) = match (loaded(daily), loaded(record)) {
        (Ok(daily), Ok(record)) => (*daily, record),
        (Err(fallback), _) | (_, Err(fallback)) => return fallback,
    };
    let (room, score) = record.on(day).map_or((None, None), |today| (today.room, today.score));
    let label = match (room, score) {
        (None, _) => t!(language, "daily-start"),
        (Some(_), None) => t!(language, "continue"),
        (Some(_), Some(_)) => t!(language, "daily-see-result"),
    };
    let earlier: Vec<_> = record.days.iter().filter(|past| past.puzzle.day < day).collect();
    let shown = if *shows_all_days { earlier.len() } else { DAYS_SHOWN_AT_FIRST };
    let rows: Html =
        earlier.iter().take(shown).map(|past| past_puzzle(past, words.clone(), &opener, language)).collect();
    html! {
        <main class="column daily">
            <section class="card lone">
                <span class="emblem" aria-hidden="true">{illustration("X[DAILY]Q")}</span>
                <p class="eyebrow">{date(day)}</p>
                <h1>{t!(language, "daily-title")}</h1>
                <p>{t!(language, "daily-lead", target = target)}</p>
                if let Some(score) = score { {meter(score, target, language)}{comparison(&record.scores, score, language)} }
                if record.streak > 0 { <p class="eyebrow">{t!(language, "daily-streak", days = record.streak)}</p> }
                if record.best_streak > record.streak { <p class="hint">{t!(language, "daily-best-streak", days = record.best_streak)}</p> }
                <WordLanguageField need={Need::SharedWordList} />
                <Warning refusal={opener.error()} />
                <button type="button" class="button primary large" onclick={opener.on(move |_| attempt(words.clone(), language))}>{label}</button>
                <p class="hint">{t!(language, "daily-small-print")}</p>
            </section>
            if !earlier.is_empty() {
                <section class="card listing">
                    <h2>{t!(language, "daily-past")}</h2>
                    <ul>{rows}</ul>
                    if earlier.len() > shown {
                        <button type="button" class="button" onclick={move |_| shows_all_days.set(true)}>{t!(language, "daily-more")}</button>
                    }
                </section>
            }
        </main>
    }
}

fn past_puzzle(past: &PastPuzzle, words: Option<LanguageTag>, opener: &RoomOpener, language: Language) -> Html {
    let Daily { day, target } = past.puzzle;

    let details = match past.score {
        Some(score) => t!(language, "daily-score", score = score, target = target),
        None => t!(language, "daily-unplayed"),
    };
    html! {
        <li key={day}>
            <button type="button" class="room-line" onclick={opener.on(move |_| practise(day, words.clone(), language))}>
                {row_content(date(day), details, t!(language, "daily-practise-past"))}
            </button>
        </li>
    }
}
