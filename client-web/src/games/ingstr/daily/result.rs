//! What follows an attempt at the daily puzzle.

use std::cmp::Ordering;

use shared::{
    games::ingstr::{
        daily::{Daily, DailyRecord},
        scoring::score,
    },
    pages::Page,
    spelling::LanguageTag,
    t,
};
use yew::prelude::*;

use super::{
    PAGE, practise,
    scores::{comparison, meter},
};
use crate::{
    browser::calendar::date,
    games::ingstr::{api, view},
    state::{
        fetch::use_fetch, language::use_language, room::RoomState, room_opener::use_room_opener, server::use_home_link,
    },
    ui::{CopyLink, Icon, PageLink, Warning},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub state: RoomState,
    pub daily: Daily,
}

#[component]
pub fn DailyResult(&Props { ref state, daily: Daily { day, target } }: &Props) -> Html {
    let language = use_language();
    let opener = use_room_opener();
    let home = use_home_link();
    let words = state.room.setup.language.clone();
    let record = use_fetch(api::daily_record(words.as_ref())).and_then(Result::ok);
    let has_counted =
        |record: &DailyRecord| record.on(day).is_some_and(|own| own.room == Some(state.id) && own.score.is_some());
    let record = record.filter(|record| has_counted(record));
    let score = view(&state.room).map_or(0, |view| score(&view.inventories[0]));
    let remark = match score.cmp(&target) {
        Ordering::Less => None,
        Ordering::Equal => Some(t!(language, "daily-matched")),
        Ordering::Greater => Some(t!(language, "daily-beaten")),
    };
    let line = format!("{} {home}{}", share_text(words.as_ref(), &date(day), score, target), PAGE.path());
    html! {
        <>
            {meter(score, target, language)}
            if let Some(remark) = remark { <p class="note">{remark}</p> }
            if let Some(record) = record {
                if record.today == day { {comparison(&record.scores, score, language)} }
                <p class="eyebrow">{t!(language, "daily-streak", days = record.streak)}</p>
                <CopyLink label={t!(language, "daily-share")} url={line} prominent=true />
            }
            <div class="buttons turn-buttons">
                <PageLink to={Page::Review(state.id)} class="button">{Icon::Bulb.html()}{t!(language, "daily-see-solution")}</PageLink>
                <button type="button" class="button" onclick={opener.on(move |_| practise(day, words.clone(), language))}>
                    {Icon::Restart.html()}{t!(language, "daily-practise")}
                </button>
            </div>
            <Warning refusal={opener.error()} />
        </>
    }
}

/// It gives away no word.
fn share_text(words: Option<&LanguageTag>, date: &str, score: usize, target: usize) -> String {
    let squares = "🟩".repeat(score) + &"⬜".repeat(target.saturating_sub(score));
    let tag = words.filter(|tag| !tag.is_english()).map(|tag| format!(" ({})", tag.name())).unwrap_or_default();
    format!("ingStr{tag} {date} {score}/{target} {squares}")
}

#[cfg(test)]
mod tests {
    use super::share_text;

    #[test]
    fn a_shared_result_names_any_language_but_english() {
        assert_eq!(share_text("en".parse().ok().as_ref(), "2026-12-25", 2, 3), "ingStr 2026-12-25 2/3 🟩🟩⬜");
        assert_eq!(
            share_text("ru".parse().ok().as_ref(), "2026-12-25", 3, 2),
            "ingStr (Русский) 2026-12-25 3/2 🟩🟩🟩"
        );
    }
}
