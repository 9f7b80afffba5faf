//! The daily puzzle's page, with the player's history.

mod result;
mod scores;

use std::rc::Rc;

pub use result::DailyResult;
use scores::{comparison, meter};
use shared::{
    games::ingstr::daily::{Daily, DailyRecord, PastPuzzle},
    language::Language,
    protocol::{PlayerName, Refusal, RoomCreated, RoomId},
    t,
};
use yew::prelude::*;

use super::illustration::illustration;
use crate::{
    browser::{
        api::{self, use_get, use_get_again},
        calendar::date,
        use_title,
    },
    components::{Loading, Warning, loaded, row_content},
    context::{use_language, use_server},
    player::{self, use_player},
    room_opener::{RoomOpener, default_name, reserve_seat, use_room_opener},
    word_language::{self, Need, use_word_language},
};

const DAYS_SHOWN_AT_FIRST: usize = 7;

/// A line for the home page.
#[hook]
pub fn use_teaser() -> String {
    let language = use_language();
    let player = use_player();
    let words = word_language::current(Need::SharedWordList, use_server().info.as_deref(), language);
    let record = use_get_again::<DailyRecord>(format!("daily/record{}", words.query()), player.me.is_some());
    let Some(Ok(record)) = record else { return t!(language, "daily-pitch") };
    match (record.on(record.today).and_then(|today| today.score), record.streak) {
        (Some(score), days) => t!(language, "daily-teaser-done", score = score, days = days),
        (None, 0) => t!(language, "daily-pitch"),
        (None, days) => t!(language, "daily-teaser-streak", days = days),
    }
}

/// The server gives a player the same room each time.
async fn attempt(query: String, language: Language) -> Result<RoomId, Refusal> {
    if let Err(refusal) = player::ensure().await
        && !refusal.is_final()
    {
        return Err(refusal);
    }
    enter(format!("daily{query}"), language).await
}

async fn practise(day: u32, query: String, language: Language) -> Result<RoomId, Refusal> {
    enter(format!("daily/{day}/practice{query}"), language).await
}

async fn enter(path: String, language: Language) -> Result<RoomId, Refusal> {
    let RoomCreated { room } = api::post(&path, &PlayerName { name: Some(default_name(language)) }).await?;
    Ok(reserve_seat(room, default_name(language)))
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
    let (words, language_field) = use_word_language(Need::SharedWordList);
    let query = words.query();
    let daily = use_get::<Daily>(format!("daily{query}"));
    let record = use_get::<DailyRecord>(format!("daily/record{query}"));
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
    let rows: Html = earlier.iter().take(shown).map(|past| past_puzzle(past, &query, &opener, language)).collect();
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
                {language_field}
                <Warning refusal={opener.error()} />
                <button type="button" class="button primary large" onclick={opener.on(move |_| attempt(query.clone(), language))}>{label}</button>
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

fn past_puzzle(past: &PastPuzzle, query: &str, opener: &RoomOpener, language: Language) -> Html {
    let Daily { day, target } = past.puzzle;
    let query = query.to_owned();
    let details = match past.score {
        Some(score) => t!(language, "daily-score", score = score, target = target),
        None => t!(language, "daily-unplayed"),
    };
    html! {
        <li key={day}>
            <button type="button" class="room-line" onclick={opener.on(move |_| practise(day, query.clone(), language))}>
                {row_content(date(day), details, t!(language, "daily-practise-past"))}
            </button>
        </li>
    }
}
