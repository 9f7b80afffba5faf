//! What follows an attempt at the daily puzzle.

use std::cmp::Ordering;

use shared::{
    games::{
        GameKind,
        ingstr::{
            daily::{Daily, DailyRecord},
            scoring::score,
        },
    },
    pages::Page,
    t,
};
use yew::prelude::*;

use super::{
    practise,
    scores::{comparison, meter},
};
use crate::{
    browser::{api::use_get, calendar::date},
    components::{CopyLink, Icon, Warning},
    connection::RoomState,
    context::{use_home_link, use_language},
    games::ingstr::view,
    navigation::PageLink,
    room_opener::use_room_opener,
    word_language::query_for,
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
    let words = state.room.setup.language.as_ref();
    let query = query_for(words);
    let record = use_get::<DailyRecord>(format!("daily/record{query}")).and_then(Result::ok);
    let has_counted =
        |record: &DailyRecord| record.on(day).is_some_and(|own| own.room == Some(state.id) && own.score.is_some());
    let record = record.filter(|record| has_counted(record));
    let score = view(&state.room).map_or(0, |view| score(&view.inventories[0]));
    let remark = match score.cmp(&target) {
        Ordering::Less => None,
        Ordering::Equal => Some(t!(language, "daily-matched")),
        Ordering::Greater => Some(t!(language, "daily-beaten")),
    };
    let squares = "🟩".repeat(score) + &"⬜".repeat(target.saturating_sub(score));
    let tag = words.filter(|tag| !tag.is_english()).map(|tag| format!(" ({})", tag.name())).unwrap_or_default();
    let line =
        format!("ingStr{tag} {} {score}/{target} {squares} {home}{}", date(day), Page::Game(GameKind::Ingstr).path());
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
                <button type="button" class="button" onclick={opener.on(move |_| practise(day, query.clone(), language))}>
                    {Icon::Restart.html()}{t!(language, "daily-practise")}
                </button>
            </div>
            <Warning refusal={opener.error()} />
        </>
    }
}
