//! The daily puzzle's page, its result, and this browser's record of it.

use serde::{Deserialize, Serialize};
use shared::{
    games::{
        GameKind,
        ingstr::{
            Options,
            daily::{Daily, TURNS},
            scoring::score,
        },
    },
    language::Language,
    pages::Page,
    protocol::{NewRoom, Referee, Refusal, RoomCreated, RoomId},
    t,
};
use yew::prelude::*;

use super::{illustration::illustration, view};
use crate::{
    browser::{
        api::{self, use_get},
        calendar::{date, utc_day},
        storage::Scope,
        use_title,
    },
    components::{CopyLink, Icon, Loading, Warning, loaded},
    connection::RoomState,
    context::{use_home_link, use_language, use_server},
    navigation::PageLink,
    room_opener::{create_and_join, default_name, reserve_seat, use_room_opener},
    word_language::{Need, WordLanguage, use_word_language},
};

/// The first attempt at one day's puzzle in one language. A stored format.
#[derive(Clone, Serialize, Deserialize)]
struct Attempt {
    day: u32,
    room: RoomId,
    /// `None` until it is finished.
    score: Option<usize>,
    #[serde(default = "default_dictionary")]
    dictionary: String,
}

fn default_dictionary() -> String {
    Referee::DEFAULT_ID.to_owned()
}

fn attempts() -> Vec<Attempt> {
    Scope::Browser.get("daily").unwrap_or_default()
}

fn attempt_on(day: u32, words: &WordLanguage) -> Option<Attempt> {
    attempts().into_iter().find(|attempt| attempt.day == day && words.dictionary.as_ref() == Some(&attempt.dictionary))
}

fn save_attempt(attempt: Attempt) {
    let mut all = attempts();
    all.retain(|other| (other.day, &other.dictionary) != (attempt.day, &attempt.dictionary));
    all.push(attempt);
    Scope::Browser.set("daily", &all);
}

/// Days in a row with a finished attempt, in any language. Today does not break it by being unplayed so far.
fn streak(attempts: &[Attempt], today: u32) -> usize {
    let is_done = |&day: &u32| attempts.iter().any(|attempt| attempt.day == day && attempt.score.is_some());
    usize::from(is_done(&today)) + (0..today).rev().take_while(is_done).count()
}

/// By this device's clock, which only a line on the home page relies on.
pub fn teaser(language: Language) -> String {
    let today = utc_day();
    let score = attempts().into_iter().rev().filter(|attempt| attempt.day == today).find_map(|attempt| attempt.score);
    match (score, streak(&attempts(), today)) {
        (Some(score), days) => t!(language, "daily-teaser-done", score = score, days = days),
        (None, 0) => t!(language, "daily-pitch"),
        (None, days) => t!(language, "daily-teaser-streak", days = days),
    }
}

async fn first_attempt(day: u32, words: WordLanguage, language: Language) -> Result<RoomId, Refusal> {
    if let Some(attempt) = attempt_on(day, &words) {
        return Ok(attempt.room);
    }
    let path = format!("daily{}", words.query());
    let RoomCreated { room } = api::post(&path, &()).await?;
    // Asked again, since the page may have been open past midnight.
    let Daily { day, .. } = api::get(&path).await?;
    let dictionary = words.dictionary.clone().unwrap_or_else(default_dictionary);
    save_attempt(attempt_on(day, &words).unwrap_or(Attempt { day, room, score: None, dictionary }));
    Ok(reserve_seat(room, default_name(language)))
}

/// The server's languages decide which puzzle it is, so it waits for them.
#[component]
pub fn DailyPage() -> Html {
    let server = use_server();
    if server.info.is_some() {
        html! { <TodaysPuzzle /> }
    } else {
        html! { <Loading error={server.error} /> }
    }
}

#[component]
fn TodaysPuzzle() -> Html {
    let language = use_language();
    let opener = use_room_opener();
    let (words, language_field) = use_word_language(Need::SharedWordList);
    let daily = use_get::<Daily>(format!("daily{}", words.query()));
    use_title(t!(language, "daily-title"));
    let Daily { day, target } = match loaded(daily) {
        Ok(daily) => *daily,
        Err(fallback) => return fallback,
    };
    let attempt = attempt_on(day, &words).map(|attempt| attempt.score);
    let days = streak(&attempts(), day);
    let label = match attempt {
        None => t!(language, "daily-start"),
        Some(None) => t!(language, "continue"),
        Some(Some(_)) => t!(language, "daily-see-result"),
    };
    html! {
        <main class="card lone">
            <span class="emblem" aria-hidden="true">{illustration("X[DAILY]Q")}</span>
            <p class="eyebrow">{date(day)}</p>
            <h1>{t!(language, "daily-title")}</h1>
            <p>{t!(language, "daily-lead", target = target)}</p>
            if let Some(score) = attempt.flatten() { {meter(score, target, language)} }
            if days > 0 { <p class="eyebrow">{t!(language, "daily-streak", days = days)}</p> }
            {language_field}
            <Warning refusal={opener.error()} />
            <button type="button" class="button primary large" onclick={opener.on(move |_| first_attempt(day, words.clone(), language))}>{label}</button>
            <p class="hint">{t!(language, "daily-small-print")}</p>
        </main>
    }
}

fn meter(score: usize, target: usize, language: Language) -> Html {
    html! {
        <div class="meter">
            <span aria-hidden="true">for cell in 0..score.max(target) { <i class={classes!((cell < score).then_some("full"))} /> }</span>
            <b>{t!(language, "daily-score", score = score, target = target)}</b>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct ResultProps {
    pub state: RoomState,
    pub daily: Daily,
}

#[component]
pub fn DailyResult(&ResultProps { ref state, daily: Daily { day, target } }: &ResultProps) -> Html {
    let language = use_language();
    let opener = use_room_opener();
    let home = use_home_link();
    let score = view(&state.room).map_or(0, |view| score(&view.inventories[0]));
    let counted = attempts().into_iter().find(|attempt| attempt.room == state.id);
    if let Some(attempt) = counted.clone().filter(|attempt| attempt.score.is_none()) {
        save_attempt(Attempt { score: Some(score), ..attempt });
    }
    let remark = match score.cmp(&target) {
        std::cmp::Ordering::Less => None,
        std::cmp::Ordering::Equal => Some(t!(language, "daily-matched")),
        std::cmp::Ordering::Greater => Some(t!(language, "daily-beaten")),
    };
    let squares = "🟩".repeat(score) + &"⬜".repeat(target.saturating_sub(score));
    let setup = state.room.setup.clone();
    let tag = setup
        .language
        .iter()
        .filter(|tag| !tag.is_english())
        .map(|tag| format!(" ({})", tag.name()))
        .collect::<String>();
    let line =
        format!("ingStr{tag} {} {score}/{target} {squares} {home}{}", date(day), Page::Game(GameKind::Ingstr).path());
    let field = Options::of(&state.room.setup).and_then(|options| options.field.clone());
    let practise = opener.on(move |_| {
        let mut request = NewRoom::of(GameKind::Ingstr);
        request.dictionary.clone_from(&setup.dictionary);
        request.set("field", field.clone());
        request.set("turns", TURNS);
        request.humans = Some(1);
        create_and_join(request, default_name(language))
    });
    html! {
        <>
            {meter(score, target, language)}
            if let Some(remark) = remark { <p class="note">{remark}</p> }
            if counted.is_some() {
                <p class="eyebrow">{t!(language, "daily-streak", days = streak(&attempts(), day))}</p>
                <CopyLink label={t!(language, "daily-share")} url={line} prominent=true />
            }
            <div class="buttons turn-buttons">
                <PageLink to={Page::Review(state.id)} class="button">{Icon::Bulb.html()}{t!(language, "daily-see-solution")}</PageLink>
                <button type="button" class="button" onclick={practise}>{Icon::Restart.html()}{t!(language, "daily-practise")}</button>
            </div>
            <Warning refusal={opener.error()} />
        </>
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_streak_counts_finished_days_in_a_row() {
        let room = RoomId::draw(|_| 0);
        let days = [(3, Some(4)), (4, None), (5, Some(0)), (6, Some(9))].map(|(day, score)| Attempt {
            day,
            room,
            score,
            dictionary: default_dictionary(),
        });
        assert_eq!([4, 5, 6, 7, 8].map(|today| streak(&days, today)), [1, 1, 2, 2, 0]);
    }
}
