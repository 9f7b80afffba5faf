//! What the home page leads with: the first level for a stranger, and the next for someone who returns.

use shared::{
    games::puzzle::{
        Deal,
        levels::{self, Chapter, PER_CHAPTER},
    },
    language::Language,
    t,
};
use yew::prelude::*;

use super::{
    PATH, api,
    first_level::FirstLevel,
    path::{difficulty_buttons, play_button, star_total},
    rooms,
};
use crate::{
    state::{
        fetch::use_fetch,
        language::use_language,
        player::use_player,
        room_opener::use_room_opener,
        server::use_server,
        word_language::{Need, WordLanguage, use_word_language},
    },
    ui::{PageLink, Warning},
};

/// As tall while it waits as afterwards, so that nothing below it moves.
#[component]
pub fn HomeCard() -> Html {
    let language = use_language();
    let words = use_word_language(Need::SharedWordList);
    let has_server = use_server().info.is_some();
    let has_player = use_player().is_loaded;
    let key = words.dictionary.clone().unwrap_or_default();
    html! {
        <section class="card home-puzzle" aria-label={t!(language, "puzzle-title")}>
            if has_server && has_player { <NextPuzzle {key} {words} /> }
        </section>
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    words: WordLanguage,
}

#[component]
fn NextPuzzle(Props { words }: &Props) -> Html {
    let language = use_language();
    let player = use_player();
    // Decided once, since the first pull makes a player.
    let is_stranger = *use_state(|| player.me.is_none());
    match levels::first(words.tag.as_ref()).filter(|_| is_stranger) {
        Some(deal) => first_level(deal, words, language),
        None => html! { <NextOnPath words={words.clone()} /> },
    }
}

fn all_levels(language: Language) -> Html {
    html! { <PageLink to={PATH} class="button quiet">{t!(language, "puzzle-all-levels")}</PageLink> }
}

fn first_level(deal: Deal, words: &WordLanguage, language: Language) -> Html {
    html! {
        <>
            <div class="card-head"><h2 dir="auto">{deal.theme.clone()}</h2>{all_levels(language)}</div>
            <FirstLevel {deal} words={words.clone()} />
        </>
    }
}

#[component]
fn NextOnPath(Props { words }: &Props) -> Html {
    let language = use_language();
    let opener = use_room_opener();
    let list = match use_fetch(api::levels(words.tag.as_ref())) {
        Some(Ok(list)) => list,
        unanswered => return html! { <Warning refusal={unanswered.and_then(Result::err)} /> },
    };

    if list.next() == Some(1)
        && let Some(deal) = levels::first(words.tag.as_ref())
    {
        return first_level(deal, words, language);
    }

    let words = words.clone();
    let open = opener.on(move |wanted| rooms::open(wanted, words.clone(), language));
    let (title, offer) = match list.next().and_then(|level| Some((level, Chapter::of(level)?))) {
        Some((level, chapter)) => {
            let chapter_levels = list.levels.chunks(PER_CHAPTER).nth((level - 1) / PER_CHAPTER).unwrap_or_default();
            let offer = html! {
                <>
                    <div class="chapter-progress thread" aria-hidden="true">
                        for other in chapter_levels {
                            <b class={classes!(other.cleared.then_some("behind"), (other.level == level).then_some("coming"))}>{other.level}</b>
                        }
                    </div>
                    {star_total(chapter_levels, language)}
                    {play_button(level, &open, language)}
                </>
            };
            (chapter.title(language), offer)
        }
        None => {
            let offer = html! { <><p>{t!(language, "puzzle-pitch")}</p>{difficulty_buttons(&open, language)}</> };
            (t!(language, "puzzle-dealt"), offer)
        }
    };
    html! {
        <>
            <div class="card-head"><h2>{title}</h2>if !list.levels.is_empty() { {all_levels(language)} }</div>
            <div class="next-puzzle">{offer}<Warning refusal={opener.error()} /></div>
        </>
    }
}
